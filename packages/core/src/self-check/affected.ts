import { type Contract, type Criterion, stepsReached } from "../contract/contract";

/** A word that more than this share of the criteria have tells none of them apart. */
const COMMON = 0.25;

/** The criteria whose checks have a rare word, such as a path or a label, in common with the lines that a diff changes. */
export function affectedBy(diff: string, { criteria, flows }: Contract): Criterion[] {
  const changed = wordsOf(diff.match(/^[+-].*/gm)?.join("\n") ?? "");
  const shared = criteria.map(({ checks = [] }) => {
    const steps = checks.flatMap((check) => stepsReached(check, flows));
    // The names of steps and of their fields are the checker's words, and not the app's.
    const text = JSON.stringify(steps).replace(/"do":"\w+"|"\w+":/g, " ");
    return [...wordsOf(text)].filter((word) => changed.has(word));
  });
  const counts = new Map<string, number>();
  for (const word of shared.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return criteria.filter((_, index) =>
    shared[index]?.some((word) => (counts.get(word) ?? 0) <= criteria.length * COMMON),
  );
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
}
