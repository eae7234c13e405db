import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a an and are as at be but by can did do does for from had has have how i if in into is it its of on or our so that
   the their them then there they this to was we were what when where which who why will with you`.split(/\s+/),
);
/** Code abbreviates what a question spells out, so both are searched as the long form. */
const ABBREVIATIONS = new Map(
  `admin:administrator app:application arg:argument auth:authentication btn:button cfg:configuration conf:configuration
   config:configuration conn:connection db:database dir:directory env:environment err:error img:image init:initialize
   mail:email msg:message num:number param:parameter pwd:password repo:repository req:request resp:response`
    .split(/\s+/)
    .map((pair) => pair.split(":").map((word) => stemmer(word)) as [string, string]),
);
/** A whole spec may come as a query. */
const MAX_QUERY_TERMS = 64;
const MAX_REMEMBERED = 200_000;

/** What is searched in an item. */
export interface Searchable {
  title: string;
  body: string;
  /** Where it is, such as its path. */
  context?: string;
}

/** Ranks items by the words that they share with a query. */
interface KeywordIndex<Item> {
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

const termsOfToken = new Map<string, string[]>();

/** The stems of a text's words, without those that say nothing. */
export function termsOf(text: string): string[] {
  if (termsOfToken.size > MAX_REMEMBERED) termsOfToken.clear();
  const terms: string[] = [];
  for (const token of text.split(" ")) {
    let known = termsOfToken.get(token);
    if (!known) {
      known = wordsOf(token).flatMap((word) => (STOP_WORDS.has(word.toLowerCase()) ? [] : stemOf(word)));
      termsOfToken.set(token, known);
    }
    for (const term of known) terms.push(term);
  }
  return terms;
}

function stemOf(word: string): string {
  const stem = stemmer(word);
  return ABBREVIATIONS.get(stem) ?? stem;
}

/** A query's terms, and each verb joined to its particle as code writes it: "logging out" also seeks `logout`. */
export function termsOfQuery(query: string): string[] {
  const verbs = [...query.matchAll(/\b([a-z]{1,20})[ -](in|out|up|off)\b/gi)];
  const joined = verbs.map(([, verb = "", particle]) => stemmer(stemmer(verb) + particle));
  return [...new Set([...termsOf(query), ...joined])].slice(0, MAX_QUERY_TERMS);
}

/** A BM25 index over stemmed words. `weigh` scales an item's score. */
export function keywordIndex<Item extends object>(
  describe: (item: Item) => Searchable,
  weigh?: (item: Item) => number,
): KeywordIndex<Item> {
  const index = new MiniSearch({
    fields: ["title", "body", "context"],
    tokenize: termsOf,
    processTerm: (term) => term,
  });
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
      const terms = termsOfQuery(query);
      const hits = index.search(query, {
        tokenize: () => terms,
        prefix: (term) => terms.length === 1 && term.length >= 4,
        // A word or two are most likely a name, and a sentence most likely a description.
        boost: { title: terms.length <= 2 ? 3 : 1 },
        boostDocument: (id) => items.get(id)?.weight ?? 1,
      });
      return hits.slice(0, limit).flatMap(({ id }) => items.get(id)?.item ?? []);
    },
  };
}
