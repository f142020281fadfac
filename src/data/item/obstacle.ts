import { ObstacleEntry, type ObstacleLog } from "../../rules/obstacles/progress.ts";
import { OBSTACLE_STATES } from "../../rules/schemas/obstacle-state.ts";
import { MAX_OBSTACLE_GOAL, Obstacle } from "../../rules/schemas/obstacle.ts";
import { FieldError, VALIDATION_MESSAGES } from "../../rules/validation/errors.ts";
import { parseSchema, parseValidEntries } from "../../rules/validation/fields.ts";
import { isJsonObject } from "../chat-message/patch.ts";
import { createFormatField, createIntegerField, createTextField } from "../fields.ts";
import { DATA_FORMAT } from "../format.ts";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineObstacleSchema() {
  const { BooleanField, ObjectField, StringField } = foundry.data.fields;
  return {
    format: createFormatField(),
    /** Shown to players unless the obstacle is hidden. */
    description: createTextField(),
    /** Shown only to GMs. */
    notes: createTextField(),
    state: new StringField({ required: true, choices: [...OBSTACLE_STATES], initial: "found" }),
    successes: createIntegerField(1, 1, MAX_OBSTACLE_GOAL),
    failures: createIntegerField(0, 0, MAX_OBSTACLE_GOAL),
    challenge: new BooleanField(),
    /** `Approach` objects by id. */
    approaches: new ObjectField(),
    /** One `ObstacleLog` for the Item itself, and one for each placement. */
    logs: new ObjectField(),
  };
}

type ObstacleSchema = ReturnType<typeof defineObstacleSchema>;

export class ObstacleData extends foundry.abstract.TypeDataModel<ObstacleSchema, Item.Implementation> {
  static override defineSchema(): ObstacleSchema {
    return defineObstacleSchema();
  }

  declare private cachedDefinition: Obstacle | FieldError | undefined;

  /** The parsed definition, or its first error. */
  get parsed(): Obstacle | FieldError {
    if (this.format > DATA_FORMAT) return new FieldError("format", VALIDATION_MESSAGES.newer);
    try {
      return (this.cachedDefinition ??= parseSchema(Obstacle, this._source, "system"));
    } catch (error) {
      if (error instanceof FieldError) return (this.cachedDefinition = error);
      throw error;
    }
  }

  /** The valid entries of the log with `key`. */
  getLog(key: string): ObstacleLog {
    const log = this.logs[key];
    return isJsonObject(log) ? parseValidEntries(ObstacleEntry, log) : {};
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.cachedDefinition = undefined;
  }
}
