import { type Contract, type Criterion, isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import type { RunContext } from "../driver/context";
import { resultsOfAudits, runAudits } from "../evaluation/audits";
import { resultsOfChecks } from "../evaluation/check-results";
import { deliveryResults } from "../evaluation/delivery";
import { baselineOf } from "../evaluation/held";
import type { VisibleContract } from "../firewall";
import { excused } from "../project/excuse";
import type { CriterionResult } from "../results";
import { currentRound, currentSprint, roundBefore } from "../run/state";
import { paragraphs } from "../text";
import type { ToolResult } from "../tool";
import { affectedBy } from "./affected";

const MAX_LISTED = 50;
/** With fewer criteria than this left to run, stopping early saves less than the further call costs. */
const WORTH_PUTTING_OFF = 10;

/** Runs the visible checks of the criteria in `ids` or, with none, all of them and the audits. It says what it ran. */
type RunChecks = (ids: string[], signal: AbortSignal) => Promise<ToolResult>;

/** What is known of one version of the files. */
interface Known {
  commit: string;
  /** What made it from the version that was checked before. */
  diff: string;
  results: Map<string, CriterionResult>;
  audited?: { results: CriterionResult[]; names: string[] };
  delivery?: CriterionResult[];
}

/**
 * The self-check of one build. It runs nothing twice on the same files. After a change, it begins with the criteria that
 * failed or that the change may affect, and stops there if one of them fails.
 */
export function checkRunner(context: RunContext, whole: VisibleContract): RunChecks {
  const { journal, checker, evaluators, workspace } = context;
  const state = journal.state();
  const { round, commit } = currentRound(state);
  const before = roundBefore(state, round)?.criteria.filter(({ status }) => status === "passed");
  /** The criteria that held when they were last run. */
  const trusted = new Set(before?.map(({ id }) => id) ?? currentSprint(state).inherited);
  let known: Known = { commit, diff: "", results: new Map() };

  async function check(criteria: Criterion[], target: CheckTarget): Promise<boolean> {
    const contract: Contract = { ...whole, criteria };
    const ran = criteria.length > 0 ? await checker.run(contract, target) : [];
    const results = excused(resultsOfChecks(contract, ran), contract, state);
    for (const result of results) {
      known.results.set(result.id, result);
      trusted[holds(result) ? "add" : "delete"](result.id);
    }
    return results.every(holds);
  }

  /** Resolves to whether it ran them all. */
  async function checkInOrder(due: Criterion[], target: CheckTarget): Promise<boolean> {
    const affected = new Set(affectedBy(known.diff, { ...whole, criteria: due }));
    // A second call on the same files asks for the rest.
    const first = known.results.size > 0 ? [] : due.filter((one) => !trusted.has(one.id) || affected.has(one));
    const rest = due.filter((one) => !first.includes(one));
    const isStaged = rest.length >= WORTH_PUTTING_OFF;
    if (isStaged && !(await check(first, target))) return false;
    await check(isStaged ? rest : due, target);
    return true;
  }

  async function audit(target: CheckTarget): Promise<Known["audited"]> {
    const subject = { ...target, contract: whole, pages: state.spec?.pages ?? false };
    const outcomes = await runAudits(evaluators, subject, state.settings.limits.evaluatorMs);
    const names = outcomes.flatMap(({ audit: { id }, report, error }) => {
      if (!report && error === undefined) return [];
      return report?.summary ? `${id} (${report.summary})` : id;
    });
    return { results: resultsOfAudits(outcomes, baselineOf(state)), names };
  }

  return async (ids, signal) => {
    const unknown = ids.find((id) => !whole.criteria.some((criterion) => criterion.id === id && isChecked(criterion)));
    if (unknown !== undefined)
      return { text: `There is no criterion "${unknown}" with visible checks.`, isError: true };
    const isWhole = ids.length === 0;
    const asked = whole.criteria.filter(({ id }) => isWhole || ids.includes(id));

    const { commit, dir: workdir, shell, launch } = await workspace.checkouts.draft();
    const diff = await workspace.history.diff(known.commit, commit);
    if (diff !== "") known = { commit, diff, results: new Map() };
    const isSettled = (result?: CriterionResult): boolean => result !== undefined && result.status !== "error";
    const due = asked.filter((criterion) => isChecked(criterion) && !isSettled(known.results.get(criterion.id)));
    const auditsAreDue = isWhole && !known.audited?.results.every(isSettled);
    if (due.length > 0 || auditsAreDue) {
      const { app, failure } = await launch(state.app, signal);
      if (!app) return { text: failure, isError: true };
      const target = { app, workdir, shell, signal };
      try {
        if (!isWhole) await check(due, target);
        else if ((await checkInOrder(due, target)) && auditsAreDue) known.audited = await audit(target);
      } finally {
        await app.stop();
      }
    }

    const checked = asked.flatMap(({ id }) => known.results.get(id) ?? []);
    const audited = isWhole ? known.audited : undefined;
    const results = [...checked, ...(audited?.results ?? [])];
    if (audited && results.every(holds)) {
      const evaluation = { app: state.app, contract: whole, checker, signal };
      if (!known.delivery?.every(isSettled))
        known.delivery = await deliveryResults(context, evaluation, results, { commit, isDraft: true });
      results.push(...known.delivery);
    }
    const gates = results.filter(({ kind }) => kind === "gate");
    const unchecked = asked.filter((criterion) => !isChecked(criterion)).map(({ id }) => id);
    const putOff = asked.length - unchecked.length - checked.length;
    const reused = checked.filter(({ id }) => !due.some((criterion) => criterion.id === id)).length;
    const account = [
      `${gates.filter(holds).length} of ${gates.length} passed, counting criteria and the audits that gate.`,
      `Criteria run: ${listed(checked.map(({ id }) => id))}`,
      `Audits run: ${listed(audited?.names ?? [])}`,
      unchecked.length > 0 && `Not run, having no visible checks: ${listed(unchecked)}`,
      reused > 0 && `No file has changed since ${reused} of the criteria were run, so those results stand.`,
      putOff > 0 &&
        `Not run yet: ${putOff} criteria that passed before, and the audits. They follow once these pass, or if you call again with nothing changed.`,
    ];
    const problems = results.filter(({ status }) => status !== "passed").map(renderProblem);
    return { text: paragraphs(account.filter(Boolean).join("\n"), ...problems) };
  };
}

function holds({ kind, status }: CriterionResult): boolean {
  return kind === "note" || status === "passed";
}

function listed(items: string[]): string {
  const more = items.length - MAX_LISTED;
  return (items.slice(0, MAX_LISTED).join(", ") || "none") + (more > 0 ? ` and ${more} more` : "");
}

function renderProblem({ id, kind, status, feedback }: CriterionResult): string {
  return `${kind === "note" ? "note (fails nothing)" : status}: ${id}\n${feedback}`;
}
