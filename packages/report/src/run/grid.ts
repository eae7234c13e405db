import { type CriterionResult, clip, formatScore } from "@sparloop/core";
import { fingerprint } from "../page/document";
import { brief } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, tag } from "../page/parts";
import type { Exhibits } from "./exhibits";
import { history, type Outcome } from "./history";
import type { PlacedRound, RunRecord } from "./record";
import { checkList, stepList } from "./steps";

const GROUPS = {
  gate: "Gates: all must pass",
  score: "Scores: judged from 0 to 10",
  note: "Notes: for information only",
};

/** Each mark has a shape of its own, so that none depends on colour. */
const MARKS = {
  passed: "passed",
  failed: "failed",
  "failed broken": "regression",
  "passed flaky": "passed when run again",
  error: "could not be evaluated",
  skipped: "skipped",
};

type Row = Pick<CriterionResult, "id" | "description" | "kind"> & { outcomes: Outcome[] };

function rowsOf({ rounds, result }: RunRecord): Row[] {
  const rows = new Map<string, Row>();
  for (const { id, description, checks } of result.contract.criteria) {
    rows.set(id, { id, description, kind: checks?.length ? "gate" : "score", outcomes: [] });
  }
  for (const round of rounds) {
    for (const item of round.criteria) {
      const outcomes = [...(rows.get(item.id)?.outcomes ?? []), { round, result: item }];
      rows.set(item.id, { id: item.id, description: item.description, kind: item.kind, outcomes });
    }
  }
  return [...rows.values()];
}

function markOf({ status, brokenIn, flaky }: CriterionResult): keyof typeof MARKS {
  if (status === "failed" && brokenIn) return "failed broken";
  return status === "passed" && flaky ? "passed flaky" : status;
}

function columnOf(round: PlacedRound): string {
  return [round.best && "best", round.round === 1 && "first"].filter(Boolean).join(" ");
}

function cell(round: PlacedRound, result: CriterionResult | undefined): Markup {
  if (!result) return html`<span class="${columnOf(round)}"></span>`;
  const mark = markOf(result);
  const value = result.score !== undefined && formatScore(result.score);
  return html`<span class="${columnOf(round)} ${mark} ${!value && "mark"}" role="img" aria-label="Round ${round.label}: ${MARKS[mark]}${value && `, ${value}`}">${value}</span>`;
}

function row({ id, description, outcomes }: Row, record: RunRecord, exhibits: Exhibits): Markup {
  const criterion = record.criteria.get(id);
  const results = outcomes.map(({ result }) => result);
  const { weight, threshold } = results.at(-1) ?? {};
  const amended = record.result.amendments.some((amendment) => amendment.id === id && amendment.upheld);
  // The steps shown are the last version's, and a step's number in an earlier version may mean another step.
  const failures = amended ? [] : results.flatMap(({ checks }) => checks ?? []).filter((check) => check.failedStep);
  const tags = [
    record.findings.has(id) && tag("finding", "warning"),
    results.some((result) => result.brokenIn) && tag("regression", "failed"),
    results.some((result) => result.flaky) && tag("flaky", "warning"),
    criterion?.checks?.some((check) => check.hidden) && tag("hidden"),
    amended && tag("amended"),
  ];
  const cells = record.rounds.map((round) => cell(round, outcomes.find((outcome) => outcome.round === round)?.result));
  return html`<details class="entry" id="criterion-${fingerprint(id)}">
    <summary class="row"><span class="name">${brief(description, 110)}${tags}</span><span class="cells">${cells}</span></summary>
    <div class="stack">
      <p class="soft"><code>${id}</code>${weight !== undefined && ` · weight ${weight}`}${threshold !== undefined && ` · needs ${threshold}`}
        ${failures.length > 0 && " · a shaded step is where its check last failed"}</p>
      ${description.length > 110 && html`<p class="prose">${clip(description, 3000)}</p>`}
      ${checkList(criterion, new Map(failures.map((check) => [check.index, check.failedStep])))}
      ${history(outcomes, record, exhibits)}
    </div>
  </details>`;
}

/** Every criterion by every round. A row opens onto its steps and what was seen. */
export function grid(record: RunRecord, exhibits: Exhibits): Content {
  const rows = rowsOf(record);
  if (rows.length === 0) return false;
  const { rounds, result } = record;
  const labels = rounds.map((round) => html`<span class="${columnOf(round)}">${round.label}</span>`);
  const groups = Object.entries(GROUPS).map(([kind, title]) => {
    const members = rows.filter((item) => item.kind === kind);
    return (
      members.length > 0 &&
      html`<h3 class="row"><span class="name">${title}</span><span class="cells" aria-hidden="true">${labels}</span></h3>
        ${members.map((item) => row(item, record, exhibits))}`
    );
  });
  const legend = Object.entries(MARKS).map(
    ([mark, meaning]) => html`<li><span class="mark ${mark}"></span> ${meaning}</li>`,
  );
  const flows = Object.entries(result.contract.flows ?? {}).map(
    ([name, steps]) =>
      html`<details id="flow-${fingerprint(name)}"><summary>The shared flow <code>${name}</code></summary>${stepList(steps)}</details>`,
  );
  return chapter(
    "criteria",
    "Criteria by round",
    "Open a row for its steps and evidence. A shaded column is a sprint's best round.",
    html`<div class="stack"><div id="grid" class="grid scroll ${rounds.length > 10 && "crowded"}">${groups}</div>
      <ul class="legend">${legend}</ul>${flows}</div>`,
  );
}
