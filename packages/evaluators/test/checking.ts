import type { Check, CheckOptions, CheckResult, CheckTarget, Contract, Evaluator, Step } from "@sparloop/core";
import { api } from "../src/api";
import { browser } from "../src/browser";
import { createChecker } from "../src/checks/checker";

/** A contract with one criterion for each check. A list of steps stands for a check with no flags. */
export function contractOf(checks: (Check | Step[])[], flows?: Contract["flows"]): Contract {
  const criteria = checks.map((check, index) => ({
    id: `c${index + 1}`,
    description: "It works.",
    checks: [Array.isArray(check) ? { steps: check } : check],
  }));
  return { criteria, flows };
}

/** Parses checks and runs them, with `browser()` and `api()` unless other evaluators are given. */
export function runChecks(
  target: CheckTarget,
  checks: (Check | Step[])[],
  options: CheckOptions & { evaluators?: Evaluator[]; flows?: Contract["flows"] } = {},
): Promise<CheckResult[]> {
  const checker = createChecker(options.evaluators ?? [browser(), api()]);
  const { contract, problems } = checker.parse(contractOf(checks, options.flows));
  if (!contract) throw new Error(problems.map(({ message }) => message).join("\n"));
  return checker.run(contract, target, options);
}

/** `passed`, `flaky`, or the status with its feedback: one string a check, so that a test's diff tells why. */
export function verdicts(results: CheckResult[]): string[] {
  return results.map(({ status, flaky, feedback }) => (flaky ? "flaky" : feedback ? `${status}: ${feedback}` : status));
}
