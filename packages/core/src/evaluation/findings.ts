import type { App } from "../app";
import type { GapSurvey } from "../contract/checker";
import type { Contract, Criterion } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import type { Finding } from "../evaluator";
import type { CheckResult } from "../results";
import { bullets, paragraphs } from "../text";
import { resultsOfChecks } from "./check-results";
import type { Evaluation, Observed } from "./evaluation";
import { surveyed, WHOLE_APP, wordGap } from "./gaps";
import { checksThatPassed } from "./picked";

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
  survey: GapSurvey;
}

/**
 * Tries a finding on an app with empty data, so that it cannot lean on what its reporter left behind.
 * If it reproduces, it joins `observed` as a failed gate.
 */
export async function reproduce(finding: Finding, trying: Trying): Promise<Outcome> {
  const { evaluation, observed } = trying;
  const { criterion, contract, refusal } = propose(finding, "bug", trying);
  if (!contract) return refuse(refusal);
  return onEmptyData(trying, async (target) => {
    const checks = await evaluation.checker.run(contract, target);
    const outcome = outcomeOf(checks[0], finding, criterion.id);
    if (outcome.reproduced) {
      observed.findings.push(criterion);
      observed.criteria.push(...resultsOfChecks(contract, checks));
    }
    return outcome;
  });
}

/** Tries a check on an app with empty data. If it passes and closes a gap, it joins `observed` as a gate. */
export async function keep(finding: Finding, trying: Trying): Promise<{ kept: boolean; message: string }> {
  const { evaluation, observed, survey } = trying;
  const before = observed.gaps ?? [];
  if (before.length === 0) return { kept: false, message: "There is no gap to close." };
  const { criterion, contract, refusal } = propose(finding, "guard", trying);
  if (!contract) return { kept: false, message: refusal };
  return onEmptyData(trying, async (target) => {
    const checks = await evaluation.checker.run(contract, target);
    const results = resultsOfChecks(contract, checks);
    const passed = checksThatPassed(contract, results);
    if (passed.length === 0) {
      const why = checks[0]?.feedback || checks[0]?.firstFailure;
      return {
        kept: false,
        message: `It did not pass. Mend the steps or, if the app is wrong, report the bug.\n${why}`,
      };
    }
    const after = await surveyed(evaluation, survey, passed, target);
    // Without the survey's word, nothing is known to be closed.
    if (after.some(({ subject }) => subject === WHOLE_APP))
      return { kept: false, message: after.map(wordGap).join("\n") };
    // What was unexamined may go only because this search had more time.
    const closed = before.filter(
      (gap) =>
        gap.kind !== "unexamined" && !after.some(({ kind, subject }) => kind === gap.kind && subject === gap.subject),
    );
    if (closed.length === 0) return { kept: false, message: "It passed and closed no gap, so it is not kept." };
    const opened = after.filter(
      (gap) => !before.some(({ kind, subject }) => kind === gap.kind && subject === gap.subject),
    );
    observed.gaps = after;
    observed.findings.push(criterion);
    observed.criteria.push(...results);
    const message = paragraphs(
      `Kept, and now a gate ("${criterion.id}"). It closed:\n${bullets(closed.map(({ kind, subject }) => `${kind} ${subject}`))}`,
      opened.length > 0 && `It brought to light:\n${bullets(opened.slice(0, 10).map(wordGap))}`,
    );
    return { kept: true, message };
  });
}

/** A finding as a criterion, in a contract of its own. */
function propose(
  { title, description, steps, fresh }: Finding,
  kind: "bug" | "guard",
  { evaluation, observed }: Trying,
): { criterion: Criterion; contract?: Contract; refusal: string } {
  const criterion: Criterion = {
    id: freeId(kind, evaluation, observed),
    description: `${title}: ${description}`,
    checks: [{ steps, ...(fresh && { fresh: true }), ...(kind === "guard" && { guard: true }) }],
  };
  if (observed.findings.filter(({ id }) => id.startsWith(kind)).length >= MAX_FINDINGS) {
    return { criterion, refusal: `${MAX_FINDINGS} ${kind}s are enough for one round.` };
  }
  const { contract, problems = [] } = evaluation.checker.parse({
    flows: evaluation.contract.flows,
    criteria: [criterion],
  });
  return {
    criterion,
    contract,
    refusal: `The steps are not valid:\n${bullets(problems.map(({ message }) => message))}`,
  };
}

/** Some apps hold a lock or a fixed port, so that no second instance starts. Their bugs count all the same. */
async function onEmptyData<Told extends { message: string }>(
  { evaluation, reportersApp }: Trying,
  work: (target: CheckTarget) => Promise<Told>,
): Promise<Told> {
  const { checkout, evidence, signal } = evaluation;
  const workOn = (app: App): Promise<Told> =>
    work({ app, workdir: checkout.dir, shell: checkout.shell, evidence, signal });

  const { app } = await checkout.launch(evaluation.app, signal);
  if (app) return workOn(app).finally(() => app.stop());
  // How it failed is left out, since the app's log may quote the source.
  if (!reportersApp.restart || (await reportersApp.restart("empty")) !== undefined) {
    throw new Error("The bug could not be tried, because the app did not start with empty data.");
  }
  const told = await workOn(reportersApp);
  const notice = "The app cannot run twice at once, so yours was used, and the data that you made is gone.";
  return { ...told, message: paragraphs(notice, told.message) };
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

function freeId(kind: string, { contract, takenIds = [] }: Evaluation, { findings, criteria }: Observed): string {
  const taken = new Set([...takenIds, ...[...contract.criteria, ...criteria, ...findings].map(({ id }) => id)]);
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  return `${kind}-${number}`;
}
