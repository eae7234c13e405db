import type { RunResult } from "sparloop";

/** How each round ended when the run was recorded: two rounds in each sprint, then the integration. */
export const RECORDED_VERDICTS = [
  { passed: false, score: "7.79", gates: 22, failed: ["bug-1"] },
  { passed: true, score: "8.36", gates: 22, failed: [] },
  { passed: false, score: "7.67", gates: 31, failed: ["bug-2"] },
  { passed: true, score: "8.33", gates: 31, failed: [] },
  { passed: true, score: "8.43", gates: 31, failed: [] },
];

/** A run's rounds, in the form of {@link RECORDED_VERDICTS}. */
export function verdictsOf({ sprints, integration }: RunResult): object[] {
  const rounds = [...sprints.flatMap((sprint) => sprint.rounds), ...(integration?.rounds ?? [])];
  return rounds.map(({ passed, score, criteria }) => {
    const gates = criteria.filter(({ kind }) => kind === "gate");
    const failed = gates.filter(({ status }) => status !== "passed").map(({ id }) => id);
    return { passed, score: score?.toFixed(2), gates: gates.length, failed };
  });
}
