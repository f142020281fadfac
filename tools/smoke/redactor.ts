const PLACEHOLDER = "[redacted]";
/** A session id in a socket's URL, and a line of a recovery code. */
const PATTERNS = [/(?<=\b(?:session|sid)=)[\w-]+/g, /(?:[0-9A-Z]{5}-){10,}[0-9A-Z]+/g];

/** Removes passwords and keys from the text of a report. */
export class Redactor {
  readonly #values = new Set<string>();

  /** Also adds the forms that each value has in JSON and in a URL. */
  addValues(values: readonly string[]): void {
    for (const value of values.filter(Boolean))
      for (const form of [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value)]) this.#values.add(form);
  }

  redact(text: string): string {
    return [...this.#values, ...PATTERNS].reduce<string>(
      (result, value) => result.replaceAll(value, PLACEHOLDER),
      text,
    );
  }
}
