import type { Check, Criterion } from "@sparloop/core";
import { brief, counted } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter } from "../page/parts";
import { entriesOf, type RunRecord } from "./record";

/** A fact that bears on the verdict. `rest` goes on from `lead`, with its own space or comma. */
export interface Statement {
  lead: string;
  rest: string;
  /** The id of the chapter that says more. */
  see?: string;
}

function stated(statements: (Statement | false)[]): Statement[] {
  return statements.filter((statement) => statement !== false);
}

const keyOf = (criterion: Criterion, check: Check): string => JSON.stringify([criterion.id, check.steps]);

/**
 * The checks that failed before the work, in the very words they were tried in. Only a sprint's new criteria are tried,
 * so a check that was inherited, or came from a finding, a ruling or a superseding, is not among them.
 */
function provedRed({ journal, started: { settings }, findings }: RunRecord): Set<string> {
  const red = new Set<string>();
  const known = new Set([...findings, ...(settings.project?.contract.criteria ?? []).map(({ id }) => id)]);
  // A model's check that passed too early was made a guard. The user's own contract is left as it was written.
  const isUsers = settings.contract !== undefined;
  for (const { sprint, contract } of entriesOf(journal, "contract.settled")) {
    const proof = entriesOf(journal, "contract.proved").findLast((entry) => entry.sprint === sprint);
    const notRed = [...((isUsers && proof?.unproven) || []), ...(proof?.untried ?? [])];
    for (const criterion of contract.criteria.filter(({ id }) => !known.has(id))) {
      known.add(criterion.id);
      for (const [index, check] of (criterion.checks ?? []).entries()) {
        const isRed = !check.guard && !notRed.some((item) => item.criterion === criterion.id && item.index === index);
        if (isRed) red.add(keyOf(criterion, check));
      }
    }
  }
  return red;
}

/** What speaks for the verdict. */
export function observations(record: RunRecord): Statement[] {
  const { decisive, rounds, criteria, findings } = record;
  if (!decisive) return [{ lead: "No round has been evaluated.", rest: "" }];
  const red = provedRed(record);
  const results = decisive.criteria.flatMap((criterion) => criterion.checks ?? []);
  const checks = results.flatMap((result) => {
    const criterion = criteria.get(result.criterion);
    const check = criterion?.checks?.[result.index];
    return criterion && check ? [{ ...result, hidden: check.hidden, red: red.has(keyOf(criterion, check)) }] : [];
  });
  const passed = (items: { status: string }[]): number => items.filter(({ status }) => status === "passed").length;
  const proved = checks.filter((check) => check.red).length;
  const hidden = checks.filter((check) => check.hidden);
  const mended = passed(decisive.criteria.filter(({ id }) => findings.has(id)));
  const broken = new Set(rounds.flatMap((round) => round.criteria.filter((item) => item.brokenIn).map(({ id }) => id)));
  return stated([
    results.length > 0 && {
      lead: `${passed(results)} of ${counted(results.length, "check")} passed`,
      rest: ` on a clean checkout of ${decisive.commit.slice(0, 7)}, with no model involved.`,
    },
    proved > 0 && { lead: `${counted(proved, "check")} failed before the work`, rest: ", as a new check must." },
    hidden.length > 0 && {
      lead: `${passed(hidden)} of ${counted(hidden.length, "hidden check")} passed.`,
      rest: " The generator sees a hidden check only after it has failed.",
    },
    findings.size > 0 && {
      lead: counted(findings.size, "finding"),
      rest: ` from the judge could be reproduced and joined the gates, with ${mended} fixed.`,
    },
    broken.size > 0 && {
      lead: counted(broken.size, "regression"),
      rest: " showed up when earlier checks were replayed.",
    },
  ]);
}

/** What weakens the verdict. */
export function reservations({ result, journal, decisive, sprints }: RunRecord): Statement[] {
  const results = decisive?.criteria ?? [];
  const scored = results.filter((item) => item.score !== undefined).length;
  const flaky = results.flatMap((item) => item.checks ?? []).filter((check) => check.flaky);
  const unstarted = entriesOf(journal, "contract.proved").findLast((entry) => entry.unstarted)?.unstarted;
  const unknown = results.filter(({ status }) => status === "error" || status === "skipped").length;
  const notes = results.filter(({ kind, status }) => kind === "note" && status === "failed").map(({ id }) => id);
  const { gaps = [] } = result;
  const amended = result.amendments.filter(({ upheld }) => upheld).length;
  const escaped = [...new Set(entriesOf(journal, "isolation.lost").map(({ agent }) => agent))];
  return stated([
    decisive !== undefined &&
      !results.some((item) => item.checks?.length) && { lead: "No check was run", rest: " in the deciding round." },
    unknown > 0 && {
      lead: `${counted(unknown, "criterion", "criteria")} could not be evaluated`,
      rest: ", which does not count as a pass.",
    },
    flaky.length > 0 && {
      lead: `${counted(flaky.length, "check")} passed only when run again`,
      rest: `, at a person's pace: ${brief([...new Set(flaky.map(({ criterion }) => criterion))].join(", "), 300)}.`,
    },
    unstarted !== undefined && {
      lead: "The app did not start before the work",
      rest: `, so the new checks could not be shown to fail without their features: ${brief(unstarted, 300)}`,
    },
    ...sprints.map(
      ({ agreed, title }) =>
        !agreed && {
          lead: `The contract for “${brief(title, 90)}” was not agreed.`,
          rest: " The evaluator's version stood.",
        },
    ),
    gaps.length > 0 && {
      lead: counted(gaps.length, "gap"),
      rest: ", where the app could break without any check failing.",
      see: "gaps",
    },
    amended > 0 && { lead: counted(amended, "amendment"), rest: " changed what was asked.", see: "amendments" },
    notes.length > 0 && {
      lead: counted(notes.length, "audit"),
      rest: ` found problems that do not fail the run: ${brief(notes.join(", "), 300)}.`,
    },
    scored > 0 && {
      lead: `${counted(scored, "score is", "scores are")} an evaluator's judgement`,
      rest: ", and may differ next time.",
    },
    ...(result.network ?? [])
      .filter(({ refused }) => refused)
      .map(({ host, refused }) => ({
        lead: `The network policy refused ${host}`,
        rest: `, because ${refused}. If the app needs it, add it to network.allow.`,
      })),
    result.isolation === "none" && {
      lead: "Generated code ran outside a sandbox",
      rest: `${escaped.length > 0 ? ` (through ${escaped.join(", ")})` : ""}, so it could have read the hidden checks.`,
    },
  ]);
}

/** Why one should believe the verdict, and what speaks against it. Each statement is counted from the journal. */
export function grounds(record: RunRecord): Markup {
  const line = ({ lead, rest, see }: Statement): Markup =>
    html`<li><b>${lead}</b>${rest}${see && html` <a href="#${see}">See why</a>.`}</li>`;
  const column = (title: string, statements: Statement[]): Content =>
    statements.length > 0 && html`<div><h3 class="label">${title}</h3><ul>${statements.map(line)}</ul></div>`;
  return chapter(
    "grounds",
    "Why believe it",
    "Counted from the journal. No model states the verdict.",
    html`<div class="columns">${column("Observed", observations(record))}${column("Bear in mind", reservations(record))}</div>`,
  );
}
