/** A shorter value is no key, and replacing it would damage ordinary text. */
const MIN_SECRET_LENGTH = 8;

/** Takes known secrets out of a text, or out of every string in a JSON value. */
export type Redact = <Value>(value: Value) => Value;

/** A {@link Redact} for these secrets. */
export function redactor(secrets: readonly string[]): Redact {
  const known = secrets.filter(({ length }) => length >= MIN_SECRET_LENGTH).sort((a, b) => b.length - a.length);
  if (known.length === 0) return (value) => value;
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? known.reduce((text, secret) => text.replaceAll(secret, "[redacted]"), value) : value;
  return (value) => JSON.parse(JSON.stringify(value, clean));
}
