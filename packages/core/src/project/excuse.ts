import { type Contract, checkKey } from "../contract/contract";
import type { CheckResult, CriterionResult } from "../results";
import type { RunState } from "../run/state";

/**
 * Results in which an inherited check that failed on the base commit counts against nobody. A criterion that fails only
 * by such checks becomes a note, and its other checks go on guarding.
 */
export function excused(results: CriterionResult[], contract: Contract, { survey }: RunState): CriterionResult[] {
  if (!survey?.failing.length) return results;
  const old = new Set(survey.failing.map(({ criterion, key }) => `${criterion}\n${key}`));
  const written = new Map(contract.criteria.map(({ id, checks }) => [id, checks]));
  const isExcused = ({ criterion, index, status }: CheckResult): boolean => {
    const check = written.get(criterion)?.[index];
    return status === "failed" && check !== undefined && old.has(`${criterion}\n${checkKey(check)}`);
  };

  return results.map((result) => {
    if (!result.checks?.some(isExcused)) return result;
    const checks = result.checks.filter((check) => !isExcused(check));
    const failed = checks.filter(({ status }) => status === "failed");
    const telling = failed.length > 0 ? failed : checks.filter(({ status }) => status !== "passed");
    if (telling.length === 0) {
      const feedback = `It failed before this run began, and is not held against it.\n${result.feedback}`;
      return { ...result, kind: "note", feedback };
    }
    const feedback = telling.map((check) => check.feedback).join("\n\n");
    return { ...result, status: failed.length > 0 ? "failed" : "error", checks, feedback };
  });
}
