import { type Check, type Contract, type Criterion, isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import type { RunContext } from "../driver/context";
import { type AuditOutcome, runAudits } from "../evaluation/audits";
import { machineFault } from "../evaluation/machine";
import { causeOf } from "../evaluation/not-started";
import type { JournalEvent, UnprovenCheck } from "../run/events";
import { currentSprint, required } from "../run/state";

type CheckRef = Pick<UnprovenCheck, "criterion" | "index">;

/** Runs the sprint's new checks on its base commit, and takes the audits' baseline there. */
export function prove(context: RunContext): Promise<JournalEvent> {
  const state = context.journal.state();
  const { sprint, negotiation, inherited } = currentSprint(state);
  const { contract } = negotiation.draft;
  const added = { ...contract, criteria: contract.criteria.filter(({ id }) => !inherited.includes(id)) };
  return onBase(context, async (target, { hasFiles, hasApp, failure }) => {
    const tried = await tryOnBase(context, added, target, hasApp);
    const unstarted = failure && causeOf(failure);
    if (unstarted) {
      const message = `The app does not start before the work, so no check can be seen to fail there for want of its feature: ${unstarted}`;
      context.emit({ type: "warning", message });
      tried.untried = unseen(added, tried.unproven);
    }
    const audited = { ...target, contract, pages: required(state.spec, "spec").pages };
    // A project whose server is still to be written can have tests that are red already.
    const outcomes = hasFiles ? await runAudits(context.evaluators, audited, state.settings.limits.evaluatorMs) : [];
    const complaints = [
      failure ?? [],
      ...outcomes.map(({ report }) => report?.problems.map(({ message }) => message) ?? []),
    ].flat();
    const fault = complaints.length > 0 && (await machineFault(complaints, target.shell, target.app));
    // What the machine broke would be excused in every round.
    if (fault) throw new Error(fault);
    const held = Object.fromEntries(
      outcomes.flatMap(({ audit, report }) => (report?.held ? [[audit.id, report.held]] : [])),
    );
    const baseline = oldProblems(context, outcomes, hasApp);
    return { type: "contract.proved", sprint, ...tried, baseline, held, unstarted };
  });
}

/** The checks that a blank page told nothing about: all but those that even it passes. */
function unseen({ criteria }: Contract, unproven: CheckRef[]): CheckRef[] {
  return criteria
    .flatMap(({ id, checks = [] }) => checks.map((_, index) => ({ criterion: id, index })))
    .filter(({ criterion, index }) => !unproven.some((one) => one.criterion === criterion && one.index === index));
}

/**
 * The problems that each audit finds before the work. A gate with no baseline would hold old problems against the
 * generator, so its error fails the step. Only where there is no app yet, which may be the very cause, does the last
 * attempt go on without it.
 */
function oldProblems(
  { journal, emit }: RunContext,
  outcomes: AuditOutcome[],
  hasApp: boolean,
): Record<string, string[]> {
  const { failures, settings } = journal.state();
  const insists = hasApp || failures.length < settings.limits.attempts - 1;
  const baseline: Record<string, string[]> = {};
  for (const { audit, report, error } of outcomes) {
    if (error === undefined) {
      baseline[audit.id] = report?.problems.map(({ key }) => key) ?? [];
      continue;
    }
    const message = `The audit "${audit.id}" could not be run before the work, so old problems cannot be told from new: ${error}`;
    if (audit.gates && insists) throw new Error(message);
    emit({ type: "warning", message });
  }
  return baseline;
}

/** Calls `work` with the app of the sprint's base commit or, while there is no app, with a blank page. `failure` says why a commit that has files did not start. */
export async function onBase<Value>(
  context: RunContext,
  work: (target: CheckTarget, base: { hasFiles: boolean; hasApp: boolean; failure?: string }) => Promise<Value>,
): Promise<Value> {
  const { workspace, signal } = context;
  const state = context.journal.state();
  const { base } = currentSprint(state);
  const checkout = await workspace.checkouts.clean(base);
  const hasFiles = (await workspace.history.files(base)).length > 0;
  const { app: launched, failure } = hasFiles ? await checkout.launch(state.app, signal) : {};
  const app = launched ?? (await workspace.checkouts.blankApp(state.app));
  try {
    return await work(
      { app, workdir: checkout.dir, shell: checkout.shell, signal },
      { hasFiles, hasApp: launched !== undefined, failure },
    );
  } finally {
    await app.stop();
  }
}

/** Finds the new checks that pass before the work, the guards that fail on an app that is there, and what cannot be run. */
export async function tryOnBase(
  { checker, emit }: RunContext,
  contract: Contract,
  target: CheckTarget,
  hasApp: boolean,
): Promise<{ unproven: UnprovenCheck[]; untried: CheckRef[] }> {
  const unproven: UnprovenCheck[] = [];
  const untried: CheckRef[] = [];
  // A guard is expected to pass, so it gets the full waits and the rerun that proving red goes without.
  for (const guards of hasApp ? [false, true] : [false]) {
    const criteria = contract.criteria
      .map((one) => ({ ...one, checks: one.checks?.filter(({ guard = false }) => guard === guards) }))
      .filter(isChecked);
    if (criteria.length === 0) continue;
    for (const result of await checker.run({ ...contract, criteria }, target, { provingRed: !guards })) {
      if (result.status === "error" && hasApp) {
        emit({
          type: "warning",
          message: `A check of "${result.criterion}" could not be run before the work: ${result.feedback}`,
        });
      }
      const { criterion, feedback } = result;
      const check = required(checksOf(criteria, criterion)[result.index], "such check");
      const index = checksOf(contract.criteria, criterion).indexOf(check);
      if (result.status === "error") untried.push({ criterion, index });
      if (result.status === (guards ? "failed" : "passed")) {
        unproven.push({ criterion, index, problem: guards ? "red-guard" : "green", feedback });
      }
    }
  }
  return { unproven, untried };
}

function checksOf(criteria: Criterion[], id: string): Check[] {
  return criteria.find((criterion) => criterion.id === id)?.checks ?? [];
}
