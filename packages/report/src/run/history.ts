import { type CriterionResult, clip, formatScore } from "@sparloop/core";
import { counted } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { tag } from "../page/parts";
import type { Exhibits } from "./exhibits";
import { evidenceOf, type PlacedRound, type RunRecord } from "./record";
import { checkName } from "./steps";

/** The most outcomes of one criterion that are told in full. The grid still has a mark for every round. */
const MOST_TOLD = 8;
const LONGEST_TEXT = 3000;

/** How a criterion went in one round. */
export interface Outcome {
  round: PlacedRound;
  result: CriterionResult;
}

/** Rounds in a row that went the same way, told by the last of them. */
interface Stretch extends Outcome {
  since: PlacedRound;
}

function stretchesOf(outcomes: Outcome[]): Stretch[] {
  const gist = ({ result }: Outcome): string =>
    JSON.stringify([result.status, result.score, result.feedback, result.reasoning, result.flaky, evidenceOf(result)]);
  const stretches: Stretch[] = [];
  for (const outcome of outcomes) {
    const last = stretches.at(-1);
    if (last && gist(last) === gist(outcome)) Object.assign(last, outcome);
    else stretches.push({ ...outcome, since: outcome.round });
  }
  return stretches;
}

function tell({ since, round, result }: Stretch, record: RunRecord, exhibits: Exhibits): Markup {
  const checks = result.checks ?? [];
  const unsaid = checks.filter((check) => !result.feedback.includes(check.feedback));
  const feedback = [result.feedback, ...unsaid.map((check) => `${checkName(check, check.index)}: ${check.feedback}`)];
  const text = clip(feedback.filter(Boolean).join("\n\n"), LONGEST_TEXT);
  const flaky = checks.filter((check) => check.flaky).map((check) => checkName(check, check.index));
  return html`<div class="outcome stack">
    <p><b>${since === round ? `Round ${round.label}` : `Rounds ${since.label} to ${round.label}`}</b>
      <span class="${result.status}">${result.status === "error" ? "could not be evaluated" : result.status}</span>
      ${result.score !== undefined && `with ${formatScore(result.score)}`}
      ${result.brokenIn && tag(`broken in ${record.labelOf(result.brokenIn)}`, "failed")}</p>
    ${flaky.length > 0 && html`<p class="warning">Passed only when run again: ${flaky.join(", ")}.</p>`}
    ${result.reasoning && html`<p class="prose"><span class="label">Reasoning</span> ${clip(result.reasoning, LONGEST_TEXT)}</p>`}
    ${text && (result.kind === "score" ? html`<p class="prose"><span class="label">Feedback</span> ${text}</p>` : html`<pre>${text}</pre>`)}
    ${exhibits.list(`${result.id} ${round.label}`, evidenceOf(result))}
  </div>`;
}

/** What happened to a criterion, latest first. The deciding round is always among those told. */
export function history(outcomes: Outcome[], record: RunRecord, exhibits: Exhibits): Content {
  const { rounds, decisive } = record;
  const deciding = decisive ? rounds.indexOf(decisive) : -1;
  const stretches = stretchesOf(outcomes).reverse();
  const told = stretches.filter(
    ({ since, round }, index) =>
      index < MOST_TOLD || (rounds.indexOf(since) <= deciding && deciding <= rounds.indexOf(round)),
  );
  const untold = stretches.length - told.length;
  return [
    told.map((stretch) => tell(stretch, record, exhibits)),
    untold > 0 && html`<p class="soft">The journal has ${counted(untold, "earlier outcome")}.</p>`,
  ];
}
