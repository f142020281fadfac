import * as v from "valibot";
import { FieldError, VALIDATION_MESSAGES, createUnknownIdError } from "./errors.ts";
import { MAX_FORMULA_LENGTH, UnsupportedFormulaError, getFormulaNames } from "./formula.ts";

/** The maximum absolute value of any number in a check. */
export const MAX_NUMBER = 10_000;
export const MAX_LABEL_LENGTH = 200;
export const MAX_TEXT_LENGTH = 2_000;
/** The maximum length of a list of modifiers, inputs, outcomes or similar. */
export const MAX_LIST_LENGTH = 100;

export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,79}$/, VALIDATION_MESSAGES.notId));
export const Label = v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH));
export const Text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
export const Flag = v.optional(v.boolean(), false);

export const BoundedNumber = v.pipe(
  v.number(),
  v.check((value) => Math.abs(value) <= MAX_NUMBER, VALIDATION_MESSAGES.tooFar),
);
export const Integer = v.pipe(...BoundedNumber.pipe, v.integer());

export const Formula = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform(String),
  v.maxLength(MAX_FORMULA_LENGTH),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    try {
      getFormulaNames(dataset.value);
    } catch (error) {
      if (error instanceof UnsupportedFormulaError) addIssue({ message: VALIDATION_MESSAGES.notArithmetic });
      else
        addIssue({ message: VALIDATION_MESSAGES.notFormula, received: String((error as { index: number }).index + 1) });
    }
  }),
);

/** Truncates `text` to `MAX_LABEL_LENGTH`. Foundry does not limit the length of names, but a snapshot does. */
export function truncateLabel(text: string): string {
  return text.slice(0, MAX_LABEL_LENGTH);
}

/** Creates the schema of an optional list. The length is validated against `max` before any item is parsed. */
export function createListSchema<Item extends v.GenericSchema>(
  item: Item,
  max: number = MAX_LIST_LENGTH,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>, () => []> {
  const arraySchema = v.custom<v.InferInput<Item>[]>(Array.isArray, "must be a list");
  return v.optional(v.pipe(arraySchema, v.maxLength(max, VALIDATION_MESSAGES.tooMany), v.array(item)), () => []);
}

/** User-facing replacements for valibot's default messages, by issue type. */
const MESSAGES_BY_ISSUE_TYPE: Partial<Record<string, string>> = {
  string: VALIDATION_MESSAGES.notText,
  number: VALIDATION_MESSAGES.notNumber,
  integer: VALIDATION_MESSAGES.notWhole,
  min_value: VALIDATION_MESSAGES.tooLow,
  max_value: VALIDATION_MESSAGES.tooHigh,
  max_length: VALIDATION_MESSAGES.tooLong,
};

function getIssueMessage({ type, expected, input, message }: v.BaseIssue<unknown>): string {
  if (type === "strict_object" && expected === "never") return VALIDATION_MESSAGES.unknownField;
  return input === undefined ? VALIDATION_MESSAGES.missing : (MESSAGES_BY_ISSUE_TYPE[type] ?? message);
}

/**
 * Parses `data`, or throws a `FieldError` for the first issue.
 * @param name The error's field if the issue is with `data` as a whole.
 * @param prefix Prepended to the path of a nested field.
 */
export function parseSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  name: string,
  prefix = "",
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true, message: getIssueMessage });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const limit = typeof issue.requirement === "number" ? issue.requirement : MAX_NUMBER;
  const path = v.getDotPath(issue);
  throw new FieldError(path === null ? name : prefix + path, issue.message, { limit, found: issue.received });
}

/** Returns the item with `id`, or throws a `FieldError` for `field`. */
export function requireById<Item extends { id: string }>(items: readonly Item[], id: string, field: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item)
    throw createUnknownIdError(
      field,
      id,
      items.map((candidate) => candidate.id),
    );
  return item;
}

/** Narrows `text` to one of `ids`, or throws a `FieldError` for `field`. */
export function parseOption<Option extends string>(
  ids: readonly Option[],
  text: string | undefined,
  field: string,
): Option {
  return parseSchema(v.picklist(ids), text, field);
}

/** Reads a record with a user-supplied key. Inherited properties such as "constructor" are ignored. */
export function getOwnProperty<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The entries of `record` that match `schema`. Invalid entries are skipped. */
export function parseValidEntries<Schema extends v.GenericSchema>(
  schema: Schema,
  record: object,
): Record<string, v.InferOutput<Schema>> {
  const results = Object.entries(record).map(([key, entry]) => ({ key, result: v.safeParse(schema, entry) }));
  return Object.fromEntries(results.flatMap(({ key, result }) => (result.success ? [[key, result.output]] : [])));
}
