import { isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import type { RunContext } from "../driver/context";
import { resultsOfAudits, runAudits } from "../evaluation/audits";
import { resultsOfChecks } from "../evaluation/check-results";
import { baselineOf } from "../evaluation/held";
import type { VisibleContract } from "../firewall";
import { excused } from "../project/excuse";
import type { CriterionResult } from "../results";
import { paragraphs } from "../text";
import type { ToolResult } from "../tool";

const MAX_LISTED = 50;

/** Runs the visible checks of the criteria in `ids` or, with none, all of them and the audits. It says what it ran. */
export async function runChecks(
  { journal, checker, evaluators }: RunContext,
  whole: VisibleContract,
  target: CheckTarget,
  ids: string[],
): Promise<ToolResult> {
  const unknown = ids.find((id) => !whole.criteria.some((criterion) => criterion.id === id && isChecked(criterion)));
  if (unknown !== undefined) return { text: `There is no criterion "${unknown}" with visible checks.`, isError: true };

  const state = journal.state();
  const { spec, settings } = state;
  const isWhole = ids.length === 0;
  const contract = { ...whole, criteria: whole.criteria.filter(({ id }) => isWhole || ids.includes(id)) };
  const checked = excused(resultsOfChecks(contract, await checker.run(contract, target)), contract, journal.state());
  const subject = { ...target, contract, pages: spec?.pages ?? false };
  const outcomes = isWhole ? await runAudits(evaluators, subject, settings.limits.evaluatorMs) : [];
  const audited = resultsOfAudits(outcomes, baselineOf(state));

  const results = [...checked, ...audited];
  const gates = results.filter(({ kind }) => kind === "gate");
  const audits = outcomes.flatMap(({ audit: { id }, report, error }) => {
    if (!report && error === undefined) return [];
    return report?.summary ? `${id} (${report.summary})` : id;
  });
  const unchecked = contract.criteria.filter((criterion) => !isChecked(criterion)).map(({ id }) => id);
  const account = [
    `${gates.filter(({ status }) => status === "passed").length} of ${gates.length} passed, counting criteria and the audits that gate.`,
    `Criteria run: ${listed(checked.map(({ id }) => id))}`,
    `Audits run: ${listed(audits)}`,
    ...(unchecked.length > 0 ? [`Not run, having no visible checks: ${listed(unchecked)}`] : []),
  ];
  const problems = results.filter(({ status }) => status !== "passed").map(renderProblem);
  return { text: paragraphs(account.join("\n"), ...problems) };
}

function listed(items: string[]): string {
  const more = items.length - MAX_LISTED;
  return (items.slice(0, MAX_LISTED).join(", ") || "none") + (more > 0 ? ` and ${more} more` : "");
}

function renderProblem({ id, kind, status, feedback }: CriterionResult): string {
  return `${kind === "note" ? "note (fails nothing)" : status}: ${id}\n${feedback}`;
}
