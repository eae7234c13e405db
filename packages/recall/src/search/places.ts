import { posix } from "node:path";
import { type CodeSymbol, type FileFacts, isHistory, isTest, type Passage } from "../map/facts";
import type { Searchable } from "./keywords";

/** A passage, with the symbol that a search gives for it. */
export interface Place {
  symbol: CodeSymbol;
  passage: Passage;
  weight: number;
}

/** A file's symbols, and its passages. Those outside any declaration belong to a symbol that stands for the file. */
export function placesOf(file: string, facts: FileFacts): { symbols: CodeSymbol[]; places: Place[] } {
  const symbols = facts.declarations.map((declaration) => ({ ...declaration, file }));
  const name = posix.basename(file);
  const weight = (isTest(file) || isHistory(file) ? 0.4 : 1) * (facts.kind === "code" ? 1 : 0.7);
  const places = facts.passages.map((passage) => {
    const { line, end, owner } = passage;
    const symbol = symbols[owner] ?? { name, kind: "file" as const, file, line, end, signature: name };
    return { symbol, passage, weight };
  });
  return { symbols, places };
}

/** What is searched of a place. */
export function describePlace({ symbol: { name, kind, parent = "", file }, passage }: Place): Searchable {
  const path = file
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(-3)
    .join(" ");
  return { title: kind === "file" ? "" : name, body: passage.words, context: `${parent} ${path}` };
}
