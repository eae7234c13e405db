import { diffArrays } from "diff";
import { shorten } from "../checks/values";

const LINE_LIMIT = 240;
const RECORD = /^ *(listitem|row|article|paragraph)\b/;
const RECORD_LIMIT = 400;
const LONGEST_RUN = 12;
/** Past this many edits the page is simply another page, and comparing further would only take time. */
const MAX_EDITS = 300;

/** Playwright's accessibility snapshot without its YAML: a line an element, one space a level, a link's URL beside it. */
export function outlineOf(snapshot: string, lineLimit = LINE_LIMIT): string[] {
  const lines: string[] = [];
  for (const raw of snapshot.split("\n")) {
    const [, indent = "", item = ""] = /^( *)(?:- )?(.*)$/s.exec(raw) ?? [];
    const text = item.replace(/^'((?:[^']|'')*)'/, (_, key: string) => key.replaceAll("''", "'")).replace(/:$/, "");
    const [, property, value] = /^\/(url|placeholder): (.*)$/s.exec(text) ?? [];
    if (property) lines.push(`${lines.pop() ?? ""} [${property}=${shorten(value ?? "", 80)}]`);
    else if (text) lines.push(" ".repeat(indent.length / 2) + shorten(text, lineLimit));
  }
  return foldRecords(lines);
}

/** Puts each short row or item on one line, so that a change to it says which one changed. */
function foldRecords(lines: string[]): string[] {
  const folded: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    let end = index + 1;
    while (RECORD.test(line) && end < lines.length && depthOf(lines[end] ?? "") > depthOf(line)) end++;
    const parts = lines.slice(index + 1, end).map((part) => part.trim().replace(/^text: /, ""));
    // A row's name only repeats its cells.
    const record = `${line.replace(/^( *row) ".*"/, "$1")}: ${parts.join(" | ")}`;
    const folds = parts.length > 0 && record.length <= RECORD_LIMIT;
    folded.push(folds ? record : line);
    if (folds) index = end - 1;
  }
  return folded;
}

/**
 * The lines that went (`-`) and came (`+`), each run of them after the elements that hold it.
 * It is undefined where the new outline is the shorter thing to read.
 */
export function changesBetween(before: string[], after: string[]): string[] | undefined {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return undefined;
  const changes: string[] = [];
  let holders: string[] = [];
  for (const { added, removed, value } of parts) {
    for (const line of value) {
      holders = holders.filter((holder) => depthOf(holder) < depthOf(line));
      if (added || removed) {
        changes.push(...holders.splice(0).map((holder) => ` ${holder}`), (added ? "+" : "-") + line);
      } else holders.push(line);
    }
  }
  return changes.join("\n").length < after.join("\n").length || changes.length === 0 ? changes : undefined;
}

function depthOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Shortens each long run of similar lines to its first few and its last. A line that differs in state ends a run. */
export function collapseRuns(lines: string[]): string[] {
  const runs: { shape: string; lines: string[] }[] = [];
  for (const line of lines) {
    const shape = shapeOf(line);
    const run = runs.at(-1);
    if (run?.shape === shape) run.lines.push(line);
    else runs.push({ shape, lines: [line] });
  }
  return runs.flatMap(({ lines: run }) => {
    if (run.length <= LONGEST_RUN) return run;
    const margin = /^[+-]? */.exec(run[0] ?? "")?.[0];
    return [...run.slice(0, 4), `${margin}… ${run.length - 6} more like these`, ...run.slice(-2)];
  });
}

/** Records are alike if they have the same parts and states, and other lines if they differ only in numbers. */
function shapeOf(line: string): string {
  const record = /^[+-]? *(listitem|row|article|option)\b/.exec(line)?.[0];
  if (!record) return line.replace(/\d+/g, "#");
  return [record, ...(line.match(/ \| |\[\w+\]|\b(undefined|null|NaN)\b/g) ?? [])].join();
}
