import { readInside } from "@sparloop/system";
import { oneLine } from "../languages/syntax";
import type { CodeSymbol } from "../map/facts";
import { stripSecrets } from "../memory/secrets";
import { termsOf, termsOfQuery } from "./keywords";
import type { Place } from "./places";

/** A symbol that a search found. */
export interface FoundSymbol extends CodeSymbol {
  /** The line of it that has the most of the query's words, without secrets. */
  match?: { line: number; text: string };
}

/** The lines of a file from `line` to `end`. The index keeps only words, so they are read when they are shown. */
export function linesOf(dir: string, file: string, { line, end }: { line: number; end: number }): string[] {
  return (readInside(dir, file) ?? "").split(/\r\n?|\n/, end).slice(line - 1);
}

/** A place's symbol, with the line that shows why it was found. */
export function withMatch(
  dir: string,
  { symbol, passage }: Pick<Place, "symbol"> & Partial<Place>,
  query: string,
): FoundSymbol {
  if (!passage) return symbol;
  const wanted = new Set(termsOfQuery(query));
  const lines = linesOf(dir, symbol.file, passage);
  const scores = lines.map((text) => new Set(termsOf(text.slice(0, 1000)).filter((term) => wanted.has(term))).size);
  const best = scores.indexOf(Math.max(1, ...scores));
  if (best < 0) return symbol;
  return {
    ...symbol,
    match: { line: passage.line + best, text: oneLine(stripSecrets(lines[best]?.trim() ?? ""), 160) },
  };
}
