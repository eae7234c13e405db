// Measures how many false claims about third-party software pass, and how many true ones fail.
// Usage: tsx error-rate/claims.ts [APP | APP/CLAIM]...
import { loadavg } from "node:os";
import type { CheckResult } from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { thirdPartyApps, withInstalled } from "../corpus/third-party/apps";
import type { Claim } from "../corpus/third-party/claim";

process.setSourceMapsEnabled(false);

const evaluators = defaultEvaluators();
const checker = createChecker(evaluators);
const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));

for (const subject of thirdPartyApps(process.argv.slice(2))) {
  const { name, claims, exclusive, enter } = subject;
  const stepsOf = (claim: Claim): Claim["steps"] => [...(enter?.steps ?? []), ...claim.steps];
  const criteria = claims.map((claim) => ({
    id: claim.id,
    description: claim.id,
    checks: [{ exclusive, steps: stepsOf(claim) }],
  }));
  const counts = { true: { right: 0, wrong: 0 }, false: { right: 0, wrong: 0 } };

  const onCheck = ({ result: { criterion, status, flaky, feedback, firstFailure } }: { result: CheckResult }): void => {
    const claim = claims.find(({ id }) => id === criterion) as Claim;
    // A false claim that fails on the way to its last step has failed for the wrong reason.
    const isRefuted = status === "failed" && feedback.startsWith(`step ${stepsOf(claim).length} `);
    const verdict = (claim.isTrue ? status === "passed" : isRefuted) ? "right" : "WRONG";
    counts[`${claim.isTrue}`][verdict === "right" ? "right" : "wrong"]++;
    console.log(
      `${verdict} ${name}/${criterion} (${claim.isTrue}): ${flaky ? "flaky" : status} ${(firstFailure ?? feedback).split("\n", 1)}`,
    );
  };
  await withInstalled(subject, (target) => checker.run({ criteria }, target, { onCheck }));
  console.log(`= ${name}, load ${loadavg()[0]?.toFixed(1)}: ${JSON.stringify(counts)}`);
}
for (const release of releases) await release?.();
