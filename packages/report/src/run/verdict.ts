import { formatScore, type RunResult } from "@sparloop/core";
import { brief, cost, counted, duration, moment } from "../page/figures";
import { html, type Markup } from "../page/markup";
import { headlines } from "../page/parts";
import type { RunRecord } from "./record";

/** What the run built, in a few words. */
export function titleOf(result: RunResult): string {
  const titles = [result.spec?.title, result.contract.title, result.prompt];
  return titles.find((title) => title && title.length <= 90) ?? "The run";
}

/** How it ended, in a word. */
export function outcomeOf(result: RunResult): string {
  return result.reason === "unfinished" ? "unfinished" : result.status;
}

function explain({ result, journal, decisive, labelOf }: RunRecord): string {
  if (result.reason === "unfinished") {
    const latest = journal.findLast((entry) => entry.type === "round.started" || entry.type === "sprint.started");
    const place = latest && ("round" in latest ? `round ${labelOf(latest)}` : `sprint ${latest.sprint}`);
    return `The run is still going, or was killed. It was last active in ${place ?? "planning"}, at ${moment(journal.at(-1)?.at ?? 0)}.`;
  }
  const unmet = (decisive?.criteria ?? []).filter(
    ({ kind, status, blocked }) => kind !== "note" && status !== "passed" && !blocked,
  );
  const ids = brief(unmet.map(({ id }) => id).join(", "), 300);
  const sentences = [
    brief(result.message ?? "", 2000),
    unmet.length > 0 && `Not met in round ${decisive?.label}: ${ids}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The head of the report: what was asked for, and how it ended. */
export function verdict(record: RunRecord): Markup {
  const { result, decisive, rounds } = record;
  const title = titleOf(result);
  const explanation = explain(record);
  const gates = decisive?.criteria.filter(({ kind }) => kind === "gate") ?? [];
  const figures: [string, string][] = [];
  if (gates.length > 0)
    figures.push(["Gates", `${gates.filter(({ status }) => status === "passed").length}/${gates.length}`]);
  if (typeof decisive?.score === "number") figures.push(["Score", formatScore(decisive.score)]);
  figures.push(
    [result.usage.subscriptionUsd ? "At API prices" : "Cost", cost(result.usage)],
    ["Time", duration(result.durationMs)],
  );
  return html`<header id="verdict">
    <p class="masthead"><span>Sparloop · record of run <code>${result.runId}</code></span>
      <span>${result.mode} mode · ${counted(rounds.length, "round")} · ${moment(result.startedAt)}</span></p>
    <div class="lead"><div>
      <h1 class="${title.length > 30 && "long"}">${title}: <span class="${result.status}">${outcomeOf(result)}.</span></h1>
      ${title !== result.prompt && html`<p class="soft">“${brief(result.prompt, 400)}”</p>`}
      ${result.messages?.map((text) => html`<p class="soft">Then: “${brief(text, 400)}”</p>`)}
      ${explanation && html`<p>${explanation}</p>`}
    </div>${headlines(figures)}</div>
  </header>`;
}
