import { setImmediate } from "node:timers/promises";
import { messageOf } from "@sparloop/core";
import { type CodeSymbol, type FileFacts, type Files, fullName, isTest } from "../map/facts";
import type { RepoMap } from "../map/repo-map";
import type { MemoryEntry } from "../memory/entry";
import { type FoundSymbol, withMatch } from "./excerpts";
import { keywordIndex, wordsOf } from "./keywords";
import type { MeaningIndex } from "./meaning";
import { describePlace, type Place, placesOf } from "./places";

/** How many symbols are searched by meaning. All are searched by keyword. */
const MEANING_SYMBOLS = 10_000;
/** How many symbols one search may embed before it answers. */
const SYMBOLS_A_SEARCH = 128;
/** How far down each ranking is read before the two are merged. */
const DEPTH = 50;

/** What a search found, the best first. */
export interface SearchResults {
  entries: MemoryEntry[];
  /** Declarations, sections of documents and other parts of files, in one ranking. */
  symbols: FoundSymbol[];
  /** Whether meaning was used as well as keywords. */
  byMeaning: boolean;
  /** What the user should know, such as a line of the memory that could not be read. */
  notices: string[];
}

/** What is searched. An object that is the same as last time is taken to be unchanged. */
export interface Corpus {
  entries: MemoryEntry[];
  map: RepoMap;
}

/** Searches memory and symbols. Calls must not overlap. */
interface Searcher {
  search(corpus: Corpus, query: string, limit: number): Promise<SearchResults>;
  /** Embeds all that searches would otherwise embed bit by bit, and resolves to notices. */
  prepare(corpus: Corpus): Promise<string[]>;
}

/** Keeps its indexes in step with each corpus that it is given, by what has changed. */
export function searcher(dir: string, meaning: MeaningIndex | undefined): Searcher {
  const entryWords = keywordIndex<MemoryEntry>((entry) => ({ title: "", body: entryText(entry) }));
  const placeWords = keywordIndex(describePlace, ({ weight }) => weight);
  const byFile = new Map<string, { facts: FileFacts; symbols: CodeSymbol[]; places: Place[] }>();
  let indexed: { entries: MemoryEntry[]; files?: Files; leading?: CodeSymbol[] } = { entries: [] };

  async function catchUp({ entries, map: { files } }: Corpus): Promise<void> {
    if (entries !== indexed.entries) {
      const [before, now] = [new Set(indexed.entries), new Set(entries)];
      for (const entry of before) if (!now.has(entry)) entryWords.remove(entry);
      for (const entry of now) if (!before.has(entry)) entryWords.add(entry);
      indexed.entries = entries;
    }
    if (files === indexed.files) return;
    for (const [file, { facts, places }] of byFile) {
      if (files.get(file) === facts) continue;
      places.forEach(placeWords.remove);
      byFile.delete(file);
    }
    for (const [file, facts] of files) {
      if (byFile.has(file)) continue;
      const { symbols, places } = placesOf(file, facts);
      places.forEach(placeWords.add);
      if (byFile.set(file, { facts, symbols, places }).size % 100 === 0) await setImmediate();
    }
    indexed = { entries, files };
  }

  async function learn(index: MeaningIndex, { entries, map }: Corpus, allowance: number) {
    indexed.leading ??= leadingSymbols(map.ranking().flatMap((file) => byFile.get(file)?.symbols ?? []));
    await index.learn(entries, entryText, Infinity);
    return { symbols: indexed.leading, left: await index.learn(indexed.leading, symbolText, allowance) };
  }

  return {
    async search(corpus, query, limit) {
      await catchUp(corpus);
      const depth = Math.max(DEPTH, limit);
      const [entries, places] = [entryWords.search(query, depth), placeWords.search(query, depth * 2)];
      const symbols = [...new Set(places.map(({ symbol }) => symbol))];
      const named = symbols.filter((symbol) => [symbol.name, fullName(symbol)].includes(query.trim()));
      const top = (rest: CodeSymbol[]): FoundSymbol[] =>
        withoutOverloads([...named, ...spread(rest)])
          .slice(0, limit)
          .map((symbol) => withMatch(dir, places.find((place) => place.symbol === symbol) ?? { symbol }, query));
      const plain = { entries: entries.slice(0, limit), symbols: top(symbols), byMeaning: false, notices: [] };
      if (!meaning || corpus.entries.length + byFile.size === 0) return plain;
      try {
        const learned = await learn(meaning, corpus, SYMBOLS_A_SEARCH);
        const nearest = await meaning.near(query);
        const behind = `${learned.left} symbols are not yet searched by meaning. \`sparloop recall init\` embeds them.`;
        return {
          entries: fuse(entries, nearest(corpus.entries, depth)).slice(0, limit),
          symbols: top(fuse(symbols, nearest(learned.symbols, depth))),
          byMeaning: true,
          notices: learned.left > 0 ? [behind] : [],
        };
      } catch (error) {
        return { ...plain, notices: [withoutMeaning(error)] };
      }
    },
    async prepare(corpus) {
      if (!meaning) return [];
      await catchUp(corpus);
      return learn(meaning, corpus, Infinity).then(
        () => [],
        (error) => [withoutMeaning(error)],
      );
    },
  };
}

/** Top-level symbols come before members, or the methods of a few large classes would take every place. */
function leadingSymbols(ranked: CodeSymbol[]): CodeSymbol[] {
  const tiers: CodeSymbol[][] = [[], [], [], []];
  for (const symbol of ranked) tiers[isTest(symbol.file) ? 3 : !symbol.parent ? 0 : symbol.doc ? 1 : 2]?.push(symbol);
  return tiers.flat().slice(0, MEANING_SYMBOLS);
}

/** Each further symbol of a file drops further down, since whoever opens the file will see them all. */
function spread(symbols: CodeSymbol[]): CodeSymbol[] {
  const counts = new Map<string, number>();
  const placed = symbols.map((symbol, index) => {
    const earlier = counts.get(symbol.file) ?? 0;
    counts.set(symbol.file, earlier + 1);
    return { symbol, place: (index + 1) * (2 * earlier + 1) };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ symbol }) => symbol);
}

function withoutOverloads(symbols: CodeSymbol[]): CodeSymbol[] {
  const seen = new Set<string>();
  return symbols.filter((symbol) => seen.size < seen.add(`${symbol.file} ${fullName(symbol)}`).size);
}

function withoutMeaning(error: unknown): string {
  return `Search is by keyword alone: ${messageOf(error)}.`;
}

/** Reciprocal rank fusion. Its constant is small, so that the top of either ranking beats the middle of both. */
function fuse<Item>(...rankings: Item[][]): Item[] {
  const scores = new Map<Item, number>();
  for (const ranking of rankings) {
    for (const [rank, item] of ranking.entries()) scores.set(item, (scores.get(item) ?? 0) + 1 / (rank + 2));
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

function entryText({ kind, text, fix = "", files = [] }: MemoryEntry): string {
  return [`${kind}:`, text, fix, ...files].join(" ");
}

function symbolText(symbol: CodeSymbol): string {
  return `${wordsOf(fullName(symbol)).join(" ")}. ${symbol.doc ?? ""}`;
}
