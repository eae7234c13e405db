import { clip } from "./text";

/** How test runners, compilers and runtimes mark a failure, and then the words that may mean one. */
const SIGNS = [
  /\b(FAIL(ED|URE)?|ERROR|ERR!|FATAL|Traceback|panic(ked)?|not ok)(?!\w)|(Error|Exception)\b|\berror(:| TS|\[)|^failed: |[✗✘✖×●]/,
  /\b(fail|error|exception|expected|cannot|refused|denied|timed out)/i,
];
/** What was expected and what was seen usually follow the line that says that something failed. */
const LINES_AFTER = 3;
const LONGEST_LINE = 400;
/** A warning that repeats a thousand times must not crowd out the one line that matters. */
const MOST_ALIKE = 3;

/** Like {@link clip}, for output in which something may have failed: such lines are kept from the middle too. */
export function clipLog(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const edge = Math.ceil(limit / 4);
  const from = Math.max(text.lastIndexOf("\n", edge) + 1, edge - LONGEST_LINE / 2, 0);
  const lines = text.slice(from, -edge).split("\n");
  const kept = new Map<number, string>();
  const seen = new Map<string, number>();
  let room = limit / 2;

  for (const sign of SIGNS) {
    for (const [index, line] of lines.entries()) {
      const at = room > 0 ? line.search(sign) : -1;
      if (at < 0) continue;
      const shape = line.replace(/\d+/g, "");
      const count = (seen.get(shape) ?? 0) + 1;
      seen.set(shape, count);
      if (count > MOST_ALIKE) continue;
      const start = Math.max(0, at - LONGEST_LINE / 4);
      for (const [offset, next] of [line.slice(start), ...lines.slice(index + 1, index + 1 + LINES_AFTER)].entries()) {
        if (room <= 0 || kept.has(index + offset)) continue;
        const part = next.slice(0, Math.min(LONGEST_LINE, Math.ceil(room)));
        kept.set(index + offset, part);
        room -= part.length + "\n[...]\n".length;
      }
    }
  }
  if (kept.size === 0) return clip(text, limit);

  const middle = [...kept]
    .sort(([a], [b]) => a - b)
    .map(([index, line], place) => (place === 0 || kept.has(index - 1) ? line : `[...]\n${line}`));
  const note = `[... of the next ${text.length - from - edge} characters, only lines that look like failures are shown ...]`;
  return [text.slice(0, from).trimEnd(), note, ...middle, "[...]", text.slice(-edge)].join("\n");
}
