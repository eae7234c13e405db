import type { Declaration, Passage } from "../map/facts";

const MAX_LINES = 40;
/** BM25 makes little of a word's third occurrence, and leaving the rest out keeps the index small. */
const MAX_REPEATS = 2;
const ABOVE = /^\s*(\/\/|\/?\*|#|@|\[)/;
/** An import names what the code then uses, and the use is the better answer. */
const IMPORT = /^\s*(import\b|from \S+ import\b|(global )?using [\w.]+;|package |use [\w\\:]+)/;

/** Cuts a file into runs of lines that belong to one declaration, with the comments above it, or to none. */
export function passagesOf(lines: string[], declarations: Declaration[], isCode: boolean): Passage[] {
  const owners = new Int32Array(lines.length).fill(-1);
  // Members come after what holds them, and so take their lines from it.
  for (const [owner, { line, end }] of declarations.entries()) {
    let start = line - 1;
    while (isCode && ABOVE.test(lines[start - 1] ?? "")) start--;
    owners.fill(owner, start, end);
  }
  const passages: Passage[] = [];
  for (let start = 0, end = 1; start < lines.length; end++) {
    if (end < lines.length && owners[end] === owners[start] && end - start < MAX_LINES) continue;
    const words = wordsIn(lines.slice(start, end).filter((line) => !isCode || !IMPORT.test(line)));
    if (words) passages.push({ line: start + 1, end, owner: owners[start] ?? -1, words });
    start = end;
  }
  // A declaration that shares its line with another is still found by its name.
  const covered = new Set(passages.map(({ owner }) => owner));
  const rest = declarations.flatMap(({ line }, owner) =>
    covered.has(owner) ? [] : { line, end: line, owner, words: "" },
  );
  return [...passages, ...rest];
}

function wordsIn(lines: string[]): string {
  const counts = new Map<string, number>();
  const words = lines.join("\n").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words
    .filter((word) => (counts.set(word, (counts.get(word) ?? 0) + 1).get(word) ?? 0) <= MAX_REPEATS)
    .join(" ");
}
