import { FieldError } from "../rules/validation/errors.ts";
import { type FormatData, type LanguageKey, localize } from "./localization.ts";

type KeyInGroup<Key, Group extends string> = Key extends `${Group}.${infer Rest}` ? Rest : never;

/** A key in the Error group of the language file. */
export type ErrorKey = KeyInGroup<LanguageKey, "Error">;

/** An error that the user can act on. The socket carries `key` and `data`, so each client localizes it. */
export class UserFacingError extends Error {
  override name = "UserFacingError";
  readonly key: ErrorKey;
  readonly data: FormatData;

  constructor(key: ErrorKey, data: FormatData = {}) {
    super(localize(`Error.${key}`, data));
    this.key = key;
    this.data = data;
  }
}

/** Escapes `text`, because Foundry renders a notification as HTML and `text` can quote user input. */
export function notifyUser(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}

/** The localized message of a `FieldError`, without the field's name. */
export function formatFieldError({ messageKey, data, detail }: FieldError): string {
  return messageKey === undefined ? detail : localize(`Validation.${messageKey}`, data);
}

export function getErrorMessage(error: unknown): string {
  if (error instanceof FieldError) return `${error.field}: ${formatFieldError(error)}`;
  return error instanceof Error ? error.message : String(error);
}

/** Shows `error` as a notification. An unexpected error is also logged. */
export function reportError(error: unknown): void {
  const isExpected = error instanceof UserFacingError || error instanceof FieldError;
  if (!isExpected) console.error(error);
  notifyUser(isExpected ? "warn" : "error", getErrorMessage(error));
}

/** Runs `work`, and passes its error to `reportError`. Never rejects. */
export async function runWithErrorNotification(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    reportError(error);
  }
}

/** Awaits `run` for each of `items` in turn, also after one has failed. It then throws the first error. */
export async function runForEach<Item>(items: Iterable<Item>, run: (item: Item) => Promise<unknown>): Promise<void> {
  const errors: unknown[] = [];
  for (const item of items) await run(item).catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
