import { type Contract, type Criterion, isChecked } from "../contract/contract";
import type { CheckResult, CriterionResult, Status } from "../results";

/** One result for each criterion that has checks. It passes only if every one of them has a result, and passed. */
export function resultsOfChecks(contract: Contract, checks: readonly CheckResult[]): CriterionResult[] {
  const byCriterion = new Map<string, CheckResult[]>();
  for (const check of checks) byCriterion.set(check.criterion, [...(byCriterion.get(check.criterion) ?? []), check]);
  return contract.criteria
    .filter(isChecked)
    .map((criterion) => resultOf(criterion, byCriterion.get(criterion.id) ?? []));
}

function resultOf({ id, description, checks: written = [] }: Criterion, results: CheckResult[]): CriterionResult {
  const checks = results.toSorted((a, b) => a.index - b.index);
  const complete = written.every((_, index) => checks.some((check) => check.index === index));
  const failed = checks.filter(({ status }) => status === "failed");
  const status: Status =
    failed.length > 0 ? "failed" : complete && checks.every((check) => check.status === "passed") ? "passed" : "error";
  // Only a check that failed is revealed to the generator, so one that could not be evaluated stays out of a failure's text.
  const telling = status === "failed" ? failed : checks.filter((check) => check.status !== "passed");
  const feedback = telling
    .map((check) => (check.name ? `${check.feedback}\n(in the check "${check.name}")` : check.feedback))
    .join("\n\n");
  return {
    id,
    description,
    kind: "gate",
    status,
    feedback: feedback || (status === "passed" ? "" : "One of its checks has no result."),
    checks,
    ...(checks.some(({ flaky }) => flaky) && { flaky: true }),
  };
}
