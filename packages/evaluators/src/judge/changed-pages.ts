import type { CriterionResult, EvaluationContext, Evidence } from "@sparloop/core";

/** Pages, by their paths, that the audits photographed in this round. */
export interface PageChanges {
  changed: string[];
  same: string[];
}

/** Compares the audits' screenshots with those of the round before. A page that had none then counts as changed. */
export async function changedPages({
  previous,
  results,
  evidence,
}: Pick<EvaluationContext, "previous" | "results" | "evidence">): Promise<PageChanges> {
  if (!previous) return { changed: [], same: [] };
  const earlier = screenshotsIn(previous.results);
  const [seen, changed] = [new Set<string>(), new Set<string>()];
  for (const [label, shot] of screenshotsIn(results)) {
    const path = label.replace(/ at \d+x\d+$/, "");
    const old = earlier.get(label);
    const [now, before] = await Promise.all([evidence.load(shot), old && evidence.load(old)]);
    seen.add(path);
    if (!now || !before || Buffer.compare(now, before) !== 0) changed.add(path);
  }
  return { changed: [...changed], same: [...seen].filter((path) => !changed.has(path)) };
}

/** A page that is visited signed out and again signed in has one label twice, and the later visit stands for it. */
function screenshotsIn(results: CriterionResult[]): Map<string, Evidence> {
  const shots = results.find(({ id }) => id === "overflow")?.evidence ?? [];
  return new Map(shots.map((shot) => [shot.label, shot]));
}
