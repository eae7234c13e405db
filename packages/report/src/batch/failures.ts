import type { CriterionResult, RunResult } from "@sparloop/core";

/** The criteria that kept a failed run from passing, in the best round of each sprint that failed. */
export function failuresOf({ status, sprints, integration }: RunResult): CriterionResult[] {
  if (status !== "failed") return [];
  const failing = (integration ? [integration] : sprints)
    .filter((sprint) => sprint.status !== "passed")
    .flatMap(({ rounds, best }) => rounds.find(({ round }) => round === best)?.criteria ?? [])
    .filter(({ kind, status, blocked }) => kind !== "note" && status !== "passed" && !blocked);
  return [...new Map(failing.map((criterion) => [criterion.id, criterion])).values()];
}
