import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a an and are as at be but by can did do does for from had has have how i if in into is it its of on or our so that
   the their them then there they this to was we were what when where which who why will with you`.split(/\s+/),
);
/** A whole spec may come as a query. */
const MAX_QUERY_TERMS = 64;

/** What is searched in an item. */
export interface Searchable {
  title: string;
  body: string;
}

/** Ranks items by the words that they share with a query. */
export interface KeywordIndex<Item> {
  add(item: Item): void;
  remove(item: Item): void;
  search(query: string, limit: number): Item[];
}

/**
 * Splits prose and identifiers alike: `parseHTTPHeader` gives its three words, and itself.
 * Chinese and Japanese, which have no spaces, are split into characters.
 */
export function wordsOf(text: string): string[] {
  const words = text
    .normalize("NFKC")
    .match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{P}\p{S}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu);
  return (words ?? []).flatMap((word) => {
    const parts = word.split(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u);
    return parts.length > 1 ? [word, ...parts] : word;
  });
}

/** A BM25 index over stemmed words. `weigh` scales an item's score. */
export function keywordIndex<Item extends object>(
  describe: (item: Item) => Searchable,
  weigh?: (item: Item) => number,
): KeywordIndex<Item> {
  const stems = new Map<string, string>();
  const termOf = (word: string): string => {
    let term = stems.get(word);
    if (term === undefined) {
      term = STOP_WORDS.has(word.toLowerCase()) ? "" : stemmer(word);
      stems.set(word, term);
    }
    return term;
  };
  const index = new MiniSearch({ fields: ["title", "body"], tokenize: wordsOf, processTerm: termOf });
  const ids = new Map<Item, number>();
  const items = new Map<number, { item: Item; weight: number }>();
  let next = 0;

  return {
    add(item) {
      const id = next++;
      ids.set(item, id);
      items.set(id, { item, weight: weigh?.(item) ?? 1 });
      index.add({ id, ...describe(item) });
    },
    remove(item) {
      const id = ids.get(item) as number;
      index.remove({ id, ...describe(item) });
      ids.delete(item);
      items.delete(id);
    },
    search(query, limit) {
      const terms = [...new Set(wordsOf(query).map(termOf))].filter(Boolean).slice(0, MAX_QUERY_TERMS);
      const hits = index.search(query, {
        tokenize: () => terms,
        processTerm: (term) => term,
        prefix: (term) => terms.length === 1 && term.length >= 4,
        // A word or two are most likely a name, and a sentence most likely a description.
        boost: { title: terms.length <= 2 ? 3 : 1 },
        boostDocument: (id) => items.get(id)?.weight ?? 1,
      });
      return hits.slice(0, limit).flatMap(({ id }) => items.get(id)?.item ?? []);
    },
  };
}
