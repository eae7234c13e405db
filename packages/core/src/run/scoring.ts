import type { CriterionResult } from "../results";
import type { Scoring } from "./settings";

/** Sums of weighted tenths are not exact, and an average of 7.999999999999999 is an 8. */
const TOLERANCE = 1e-9;

/** Whether a round passed, and its weighted average. */
interface Verdict {
  passed: boolean;
  score: number | null;
}

/** The least score that a criterion with this threshold must reach. */
export function leastScore(threshold: number | undefined, scoring: Scoring): number {
  return Math.max(threshold ?? scoring.threshold, scoring.floor);
}

/** The results that count, and could not be evaluated. */
export function unevaluated(results: readonly CriterionResult[]): CriterionResult[] {
  return results.filter(({ kind, status }) => kind !== "note" && status === "error");
}

/** The verdict on a set of results. Every id in `expected` needs one, and with no result at all nothing has passed. */
export function verdictOn(results: readonly CriterionResult[], expected: readonly string[], scoring: Scoring): Verdict {
  const counted = results.filter(({ kind }) => kind !== "note");
  const score = weightedAverage(counted);
  const answered = new Set(counted.map(({ id }) => id));
  const passed =
    counted.length > 0 &&
    expected.every((id) => answered.has(id)) &&
    counted.every(({ status }) => status === "passed") &&
    (score === null || score + TOLERANCE >= scoring.average);
  return { passed, score };
}

function weightedAverage(results: readonly CriterionResult[]): number | null {
  let [sum, weights] = [0, 0];
  for (const { score, weight = 1 } of results) {
    if (score === undefined) continue;
    sum += score * weight;
    weights += weight;
  }
  return weights > 0 ? sum / weights : null;
}

/** A score to one decimal. It is cut and not rounded, so that 7.96 does not read as the 8.0 that it missed. */
export function formatScore(value: number): string {
  return (Math.floor(value * 10 + TOLERANCE) / 10).toFixed(1);
}
