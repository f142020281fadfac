/**
 * Messages for invalid user input. Each is displayed after the field's name, and the build adds them to the language
 * file. Errors that only a macro can cause have their messages at the throw site.
 */
export const VALIDATION_MESSAGES = {
  missing: "is required",
  unknownField: "is not a known field",
  notText: "must be text",
  tooLong: "is over {limit} characters",
  tooMany: "must be a list of at most {limit}",
  notNumber: "must be a finite number",
  tooFar: "must be a finite number within ±{limit}",
  notWhole: "must be a whole number",
  tooLow: "must be at least {limit}",
  tooHigh: "must be at most {limit}",
  notId: "must be lower-case letters, digits and hyphens",
  notName: "must be one word in camelCase",
  notDice: "must be dice, whole numbers and names in braces",
  notDiceSum: "must be a sum of at most 999 dice and whole numbers, such as 2d6 + 3",
  damageOrHealing: "takes damage or healing, and not both",
  tooManyDice: "must roll at most {limit} dice",
  notFormula: "is not a formula: something is missing or out of place at character {found}",
  notArithmetic: "is not a formula: only + - * /, comparisons, floor, ceil, min and max are allowed",
  notAmong: '"{found}" is not one of: {known}',
  repeated: '"{found}" is used twice',
  reserved: "is a name that formulas already have",
  noValue: "{found} has no value",
  noDice: "is needed to heal or to gain gear",
  skillOrSave: "needs a skill or a save, and not both",
  notRising: "must start with a band that has no lowest total, and rise from there",
  contradictsWhen: "is a result under which its When formula never holds",
  failureAboveSuccess: "cannot be a failure above a band of success",
  cannotDecide: "needs a degree of success or failure, and a When formula that does not read the result",
  overStacked: "cannot stack past {limit} steps",
  newer: "is that of a newer version of Aptitude",
  hugePaste: "is over 1 MB",
  noStatBlock: "has no abilities, skills or other parts of a stat block",
} as const;

export type MessageData = Record<string, string | number>;

/** Invalid input to the rules. The message starts with `field`. */
export class FieldError extends Error {
  override name = "FieldError";
  readonly field: string;
  readonly detail: string;
  /** The message's key in `VALIDATION_MESSAGES`, used to localize it with `data`. */
  readonly messageKey: keyof typeof VALIDATION_MESSAGES | undefined;
  readonly data: MessageData;

  constructor(field: string, template: string, data: MessageData = {}) {
    const messageKey = Object.entries(VALIDATION_MESSAGES).find(([, message]) => message === template)?.[0];
    const detail = messageKey ? template.replace(/\{(\w+)\}/g, (_, name: string) => String(data[name])) : template;
    super(`${field}: ${detail}`);
    this.field = field;
    this.detail = detail;
    this.messageKey = messageKey as FieldError["messageKey"];
    this.data = data;
  }
}

export function createUnknownIdError(field: string, id: string, validIds: readonly string[]): FieldError {
  return new FieldError(field, VALIDATION_MESSAGES.notAmong, { found: id, known: validIds.join(", ") });
}
