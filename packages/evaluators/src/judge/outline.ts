import { diffArrays } from "diff";
import { shorten } from "../checks/values";

const LINE_LIMIT = 240;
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
  return lines;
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
