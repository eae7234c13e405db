/** Whether a value is a JSON object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value as it is written into a text: a string as it is, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The start of a text, on one line. Spaces within a line stay, since they may be what is wrong with it. */
export function shorten(text: string, limit: number): string {
  const line = text.slice(0, limit * 20).replace(/\s+/g, (run) => (/[^ ]/.test(run) ? " " : run));
  return line.length > limit ? `${line.slice(0, limit)}…` : line;
}

/** A value for a message: JSON, cut short. */
export function show(value: unknown, limit = 300): string {
  if (value === undefined) return "nothing";
  const json = JSON.stringify(value);
  return json.length > limit ? `${json.slice(0, limit)}… (${json.length} characters)` : json;
}

/** A text for a message. Of a long one it shows the start, the end, and what is around the place that matters. */
export function excerpt(text: string, at = 0, limit = 300): string {
  if (text.length <= limit) return JSON.stringify(text);
  const half = limit / 2;
  const [from, to] = [Math.max(half, at - half), Math.min(at && at + half, text.length - half)];
  const middle = from < to ? `${from > half ? "…" : ""}${text.slice(from, to)}` : "";
  const end = `${to < text.length - half ? "…" : ""}${text.slice(-half)}`;
  return `${JSON.stringify(text.slice(0, half) + middle + end)} (${text.length} characters)`;
}

/** The quote that is open at the end of some code, in a language where a backslash escapes. */
export function openQuote(code: string): string | undefined {
  let open: string | undefined;
  for (const [token] of code.matchAll(/\\.|["']/gs)) {
    if (token === open) open = undefined;
    else if (!open && token.length === 1) open = token;
  }
  return open;
}

/** Makes a text match only itself in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
