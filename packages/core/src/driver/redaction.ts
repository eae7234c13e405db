/** A shorter value is no key, and replacing it would damage ordinary text. */
const MIN_SECRET_LENGTH = 8;
/** Values that turn up in any project: one word, a small number, or an address with no path and no password. */
const ORDINARY = /^(\p{Lu}?\p{Ll}{1,12}|\p{Lu}{1,12}|[\d.]{1,10}|[a-z]+:\/\/[\w.-]+(:\d+)?\/?)$/u;
/** The fields that a run reads back and acts on. */
const ACTED_ON = new Set(["prompt", "spec", "contract", "app", "findings", "id", "criterion"]);

/** Changes every string in a text or a JSON value. */
export type Redact = <Value>(value: Value) => Value;

/** The texts whose presence gives one of these secrets away: each value as it is, and as JSON, a URL or base64 has it. */
export function telltales(secrets: readonly string[]): string[] {
  const forms = secrets.filter(isDistinctive).flatMap((secret) => {
    const bytes = Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte));
    const base64 = btoa(bytes.join("")).replace(/=+$/, "");
    return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
  });
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}

/**
 * Replaces these secrets with `[redacted]`. A value as ordinary as "password" is replaced only where it stands as a
 * secret: after `NAME=`, or as the password of a URL.
 */
export function redactor(secrets: readonly string[]): Redact {
  const ordinary = secrets.filter((secret) => secret.length >= MIN_SECRET_LENGTH && ORDINARY.test(secret));
  const asSecret = ordinary
    .map((word) => word.replaceAll(".", "\\."))
    .map((word) => new RegExp(`(?<=\\b[A-Z][A-Z\\d_]*=["']?)${word}(?![\\w/-])|(?<=:)${word}(?=@)`, "g"));
  const patterns = [...telltales(secrets), ...asSecret];
  if (patterns.length === 0) return (value) => value;
  return inStrings((text) => patterns.reduce<string>((rest, pattern) => rest.replaceAll(pattern, "[redacted]"), text));
}

/**
 * Keeps the values of `secrets` out of what is stored, without changing what the run does. In a prompt, a spec, a
 * check or a command, `seal` writes `[redacted:NAME]` for a value, and `unseal` puts the value back.
 */
export function sealer(secrets: Record<string, string> = {}): { seal: Redact; unseal: Redact } {
  const known = Object.entries(secrets)
    .filter(([, value]) => value.length >= MIN_SECRET_LENGTH)
    .map(([name, value]) => ({ value, mark: `[redacted:${name}]` }))
    .sort((a, b) => b.value.length - a.value.length);
  const swapping = (pairs: [from: string, to: string][]): Redact => {
    if (pairs.length === 0) return (value) => value;
    const swap = inStrings((text) => pairs.reduce((rest, [from, to]) => rest.replaceAll(from, () => to), text));
    return (whole) => JSON.parse(JSON.stringify(whole, (key, value) => (ACTED_ON.has(key) ? swap(value) : value)));
  };
  return {
    seal: swapping(known.filter(({ value }) => isDistinctive(value)).map(({ value, mark }) => [value, mark])),
    unseal: swapping(known.map(({ value, mark }) => [mark, value])),
  };
}

/**
 * Replaces {@link telltales} in a text that arrives in pieces. It gives back what is safe to show, and keeps an end that could be the start of a
 * secret until the next piece. Called with no piece, it gives what it has kept.
 */
export function streamRedactor(texts: readonly string[]): (piece?: string) => string {
  let kept = "";
  return (piece) => {
    const all = kept + (piece ?? "");
    const safe = texts.reduce((rest, text) => rest.replaceAll(text, "[redacted]"), all);
    let cut = piece === undefined ? safe.length : Math.max(0, safe.length - (texts[0]?.length ?? 0));
    while (cut < safe.length && !texts.some((text) => text.startsWith(safe.slice(cut)))) cut++;
    kept = safe.slice(cut);
    return safe.slice(0, cut);
  };
}

function isDistinctive(secret: string): boolean {
  return secret.length >= MIN_SECRET_LENGTH && !ORDINARY.test(secret);
}

function inStrings(change: (text: string) => string): Redact {
  return (whole) =>
    whole && JSON.parse(JSON.stringify(whole, (_key, value) => (typeof value === "string" ? change(value) : value)));
}
