import type { App } from "../app";
import type { Contract, Criterion } from "../contract/contract";
import type { Finding } from "../evaluator";
import type { CheckResult } from "../results";
import { bullets, paragraphs } from "../text";
import { resultsOfChecks } from "./check-results";
import type { Evaluation, Observed } from "./evaluation";

/** More would bury the generator, and each is replayed in every later round. */
const MAX_FINDINGS = 10;

interface Outcome {
  reproduced: boolean;
  message: string;
}

interface Trying {
  evaluation: Evaluation;
  observed: Observed;
  /** The instance on which the bug was found. */
  reportersApp: App;
}

/**
 * Tries a finding on an app with empty data, so that it cannot lean on what its reporter left behind.
 * If it reproduces, it joins `observed` as a failed gate.
 */
export async function reproduce(finding: Finding, trying: Trying): Promise<Outcome> {
  const { evaluation, observed } = trying;
  if (observed.findings.length >= MAX_FINDINGS) return refuse(`${MAX_FINDINGS} bugs are enough for one round.`);

  const check = { steps: finding.steps, ...(finding.fresh && { fresh: true }) };
  const criterion: Criterion = {
    id: freeId(evaluation, observed),
    description: `${finding.title}: ${finding.description}`,
    checks: [check],
  };
  const { contract, problems } = evaluation.checker.parse({ flows: evaluation.contract.flows, criteria: [criterion] });
  if (problems) return refuse(`The steps are not valid:\n${bullets(problems.map(({ message }) => message))}`);

  const { checks, tookOver } = await runOnEmptyData(contract, trying);
  const { reproduced, message } = outcomeOf(checks[0], finding, criterion.id);
  if (reproduced) {
    observed.findings.push(criterion);
    observed.criteria.push(...resultsOfChecks(contract, checks));
  }
  const notice = tookOver && "The app cannot run twice at once, so yours was used, and the data that you made is gone.";
  return { reproduced, message: paragraphs(notice, message) };
}

/** Some apps hold a lock or a fixed port, so that no second instance starts. Their bugs count all the same. */
async function runOnEmptyData(
  contract: Contract,
  { evaluation, reportersApp }: Trying,
): Promise<{ checks: CheckResult[]; tookOver: boolean }> {
  const { checker, checkout, evidence, signal } = evaluation;
  const runOn = (app: App): Promise<CheckResult[]> =>
    checker.run(contract, { app, workdir: checkout.dir, shell: checkout.shell, evidence, signal });

  const { app } = await checkout.launch(evaluation.app, signal);
  if (app) return { checks: await runOn(app).finally(() => app.stop()), tookOver: false };
  // How it failed is left out, since the app's log may quote the source.
  if (!reportersApp.restart || (await reportersApp.restart("empty")) !== undefined) {
    throw new Error("The bug could not be tried, because the app did not start with empty data.");
  }
  return { checks: await runOn(reportersApp), tookOver: true };
}

function outcomeOf(result: CheckResult | undefined, finding: Finding, id: string): Outcome {
  if (result?.status === "passed")
    return refuse("Not reproduced: every step passed. The steps must assert the right behaviour, and so fail today.");
  if (result?.status !== "failed") return refuse(`The steps could not be evaluated: ${result?.feedback}`);
  if (result.failedStep !== finding.steps.length) {
    return refuse(
      `Not reproduced: only the last step may fail, and the steps start on empty data. What happened:\n${result.feedback}`,
    );
  }
  return { reproduced: true, message: `Reproduced, and now a gate ("${id}"):\n${result.feedback}` };
}

function refuse(message: string): Outcome {
  return { reproduced: false, message };
}

function freeId({ contract, takenIds = [] }: Evaluation, { findings, criteria }: Observed): string {
  const taken = new Set([...takenIds, ...[...contract.criteria, ...criteria, ...findings].map(({ id }) => id)]);
  let number = 1;
  while (taken.has(`bug-${number}`)) number++;
  return `bug-${number}`;
}
