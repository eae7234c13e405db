import type { Criterion } from "../contract/contract";
import type { Finding } from "../evaluator";
import { bullets } from "../text";
import { resultsOfChecks } from "./check-results";
import type { Evaluation, Observed } from "./evaluation";

/** More would bury the generator, and each is replayed in every later round. */
const MAX_FINDINGS = 10;

/**
 * Tries a finding on an instance of its own with empty data, so that it cannot lean on what its reporter left behind.
 * If it reproduces, it joins `observed` as a failed gate.
 */
export async function reproduce(
  evaluation: Evaluation,
  observed: Observed,
  finding: Finding,
): Promise<{ reproduced: boolean; message: string }> {
  const { checker, checkout, evidence, signal } = evaluation;
  const refuse = (message: string): { reproduced: false; message: string } => ({ reproduced: false, message });
  if (observed.findings.length >= MAX_FINDINGS) return refuse(`${MAX_FINDINGS} bugs are enough for one round.`);

  const check = { steps: finding.steps, ...(finding.fresh && { fresh: true }) };
  const criterion: Criterion = {
    id: freeId(evaluation, observed),
    description: `${finding.title}: ${finding.description}`,
    checks: [check],
  };
  const { contract, problems } = checker.parse({ flows: evaluation.contract.flows, criteria: [criterion] });
  if (problems) return refuse(`The steps are not valid:\n${bullets(problems.map(({ message }) => message))}`);

  const { app, failure } = await checkout.launch(evaluation.app, signal);
  if (!app) return refuse(`No second instance of the app could be started to try it on: ${failure}`);
  const target = { app, workdir: checkout.dir, shell: checkout.shell, evidence, signal };
  const checks = await checker.run(contract, target).finally(() => app.stop());
  const [result] = checks;
  if (result?.status === "passed")
    return refuse("Not reproduced: every step passed. The steps must assert the right behaviour, and so fail today.");
  if (result?.status !== "failed") return refuse(`The steps could not be evaluated: ${result?.feedback}`);
  if (result.failedStep !== finding.steps.length) {
    return refuse(
      `Not reproduced: only the last step may fail, and the steps start on empty data. What happened:\n${result.feedback}`,
    );
  }
  observed.findings.push(criterion);
  observed.criteria.push(...resultsOfChecks(contract, checks));
  return { reproduced: true, message: `Reproduced, and now a gate ("${criterion.id}"):\n${result.feedback}` };
}

function freeId({ contract, takenIds = [] }: Evaluation, { findings, criteria }: Observed): string {
  const taken = new Set([...takenIds, ...[...contract.criteria, ...criteria, ...findings].map(({ id }) => id)]);
  let number = 1;
  while (taken.has(`bug-${number}`)) number++;
  return `bug-${number}`;
}
