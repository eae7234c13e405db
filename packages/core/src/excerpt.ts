/** Words are compared by their first letters, so that "wishlists" finds "wishlist". */
const STEM = 6;

/** The items that fit in `room` characters, in their order. If some must go, it is those that share least with `topic`. */
export function excerpt<Item>(items: Item[], textOf: (item: Item) => string, topic: string, room: number): Item[] {
  const texts = items.map(textOf);
  if (texts.reduce((sum, { length }) => sum + length + 1, 0) <= room) return items;
  const scores = relevance(texts, topic);
  const chosen = new Set<number>();
  let left = room;
  for (const index of [...texts.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || b - a)) {
    const size = (texts[index]?.length ?? 0) + 1;
    if (size > left) continue;
    left -= size;
    chosen.add(index);
  }
  return items.filter((_, index) => chosen.has(index));
}

/** How much each text shares with `topic`: 0 for nothing. A word counts for more, the fewer texts have it. */
export function relevance(texts: string[], topic: string): number[] {
  const wanted = wordsOf(topic);
  const shared = texts.map((text) => [...wordsOf(text)].filter((word) => wanted.has(word)));
  const counts = new Map<string, number>();
  for (const word of shared.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const weightOf = (word: string): number => Math.log(1 + texts.length / (counts.get(word) ?? 1));
  return shared.map((words) => words.reduce((sum, word) => sum + weightOf(word), 0));
}

function wordsOf(text: string): Set<string> {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return new Set(words.map((word) => word.replace(/s$/, "").slice(0, STEM)));
}
