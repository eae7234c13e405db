import { distance } from "fastest-levenshtein";
import { show } from "./values";

/** What follows a name that is not known: the nearest known one, or all of them if none is near. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 100).toLowerCase();
  const letters = (word: string): string => [...word].sort().join("");
  const [nearest] = known
    .map((candidate) => {
      const word = candidate.slice(0, 100).toLowerCase();
      const swapped = word !== typed && letters(word) === letters(typed);
      return { candidate, edits: swapped ? 1 : distance(typed, word) };
    })
    .filter(({ edits }) => edits <= Math.max(1, Math.floor(typed.length / 3)))
    .sort((a, b) => a.edits - b.edits);
  if (nearest) return ` (did you mean ${show(nearest.candidate)}?)`;
  return known.length > 0 && known.length <= 100 ? ` (known: ${known.join(", ")})` : "";
}
