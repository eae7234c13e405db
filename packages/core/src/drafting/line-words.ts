// The words of a step that is written as a line. Nothing is guessed: a bare word is text, unless it is exactly how
// JSON writes a number, a boolean or null.

const QUOTED = /^(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")/s;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", "'": "'", '"': '"' };

/** Splits a text wherever `separator` matches a character outside quotes and brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    // A quote opens only where a value can start, so that an apostrophe in a word is a letter.
    if (/['"]/.test(character) && /(^|[\s:=~,[{(])$/.test(text.charAt(at - 1))) {
      const quoted = QUOTED.exec(text.slice(at))?.[0];
      if (!quoted) throw new Error(`a quote is not closed: ${text.slice(at, at + 40)}`);
      at += quoted.length - 1;
    } else if ("[{".includes(character)) depth++;
    else if ("]}".includes(character)) depth--;
    else if (depth === 0 && separator.test(character)) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  if (depth !== 0) throw new Error("its brackets do not match. Put a text that has brackets in quotes");
  return [...parts, text.slice(start)];
}

/** A word as text. In quotes, a backslash that starts no escape stays, as a regular expression needs. */
export function textOfWord(word: string): string {
  const [whole, single, double] = QUOTED.exec(word) ?? [];
  if (whole === undefined) return word;
  if (whole !== word)
    throw new Error(`something follows the closing quote in ${word}. Write \\' for a quote in a text`);
  return (single ?? double ?? "").replace(/\\(u[\da-fA-F]{4}|.)/gs, (all, what: string) =>
    what.length > 1 ? String.fromCharCode(Number.parseInt(what.slice(1), 16)) : (ESCAPES[what] ?? all),
  );
}

/** A word as a JSON value. `~text` is the matcher `{ contains: text }`. */
export function valueOfWord(word: string): unknown {
  if (/^~./.test(word)) return { contains: textOfWord(word.slice(1)) };
  if (/^(true|false|null)$/.test(word) || (Number.isFinite(Number(word)) && String(Number(word)) === word)) {
    return JSON.parse(word);
  }
  const isList = /^\[.*\]$/s.test(word);
  if (!isList && !/^\{(?!\{).*\}$/s.test(word)) return textOfWord(word);
  const items = splitOutside(word.slice(1, -1), /,/).flatMap((item) => item.trim() || []);
  if (isList) return items.map(valueOfWord);
  return Object.fromEntries(
    items.map((item) => {
      const [key = "", ...rest] = splitOutside(item, /:/);
      if (rest.length === 0)
        throw new Error(`${item} needs a colon and a value. Put a text that has a comma in quotes`);
      return [textOfWord(key.trim()), valueOfWord(rest.join(":").trim())];
    }),
  );
}

/** The word for a text: bare where it can be read in only one way, and otherwise in quotes. */
export function wordOfText(text: string): string {
  const plain = text.replace(/\{\{[\w.:]+\}\}|(?<=.)\[[\d*]+\]/g, "x");
  const isBare = /^([\p{L}\d_$.@#*+-]+|\/[\w/.?&=%#-]*)$/u.test(plain) && valueOfWord(text) === text;
  return isBare ? text : `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/** The word that {@link valueOfWord} reads as this JSON value. */
export function wordOfValue(value: unknown): string {
  if (typeof value === "string") return wordOfText(value);
  if (Array.isArray(value)) return `[${value.map(wordOfValue).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value);
  if (entries.length === 1 && typeof value.contains === "string") return `~${wordOfText(value.contains)}`;
  return `{${entries.map(([key, inner]) => `${wordOfText(key)}:${wordOfValue(inner)}`).join(",")}}`;
}

/** Whether a JSON value is an object with keys. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
