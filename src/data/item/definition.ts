import { DEFAULT_RULESET } from "../../rules/rulesets/index.ts";
import { FieldError, VALIDATION_MESSAGES } from "../../rules/validation/errors.ts";
import { createFormatField, createTextField } from "../fields.ts";
import { DATA_FORMAT } from "../format.ts";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineDefinitionSchema() {
  return {
    format: createFormatField(),
    ruleset: createTextField(DEFAULT_RULESET),
    /** The definition without the keys that are the Item's own, such as `name`. */
    definition: new foundry.data.fields.ObjectField(),
  };
}

type DefinitionSchema = ReturnType<typeof defineDefinitionSchema>;

/** A skill or a condition. */
export interface Definition {
  id: string;
  name: string;
}

/** The model of an Item that holds one definition in the vocabulary of the packs. */
export abstract class DefinitionData<Parsed extends Definition = Definition> extends foundry.abstract.TypeDataModel<
  DefinitionSchema,
  Item.Implementation
> {
  static override defineSchema(): DefinitionSchema {
    return defineDefinitionSchema();
  }

  /** `definition`, with defaults for the required keys. */
  get definitionWithDefaults(): Record<string, unknown> {
    return { id: `homebrew-${this.parent.id?.toLowerCase() ?? ""}`, ...this.definition };
  }

  /** Parses and validates `source`. Returns or throws the first `FieldError`. */
  protected abstract parseSource(source: object): Parsed | FieldError;

  /** Validates `source` as this Item's definition. Returns the first error instead of throwing it. */
  parseDefinition(source: object): Parsed | FieldError {
    try {
      return this.format > DATA_FORMAT ? new FieldError("format", VALIDATION_MESSAGES.newer) : this.parseSource(source);
    } catch (error) {
      if (error instanceof FieldError) return error;
      throw error;
    }
  }

  /** The parsed definition, or its error. The world omits an invalid definition. */
  get parsed(): Parsed | FieldError {
    return (this.cachedResult ??= this.parseDefinition(this.definitionWithDefaults));
  }

  declare private cachedResult: Parsed | FieldError | undefined;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.cachedResult = undefined;
  }
}
