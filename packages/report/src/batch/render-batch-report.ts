import { renderDocument } from "../page/document";
import { brief, cost, counted, duration, percent } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, headlines, table } from "../page/parts";
import { type BatchRow, type ConfigurationSummary, compareConfigurations, roundsOf } from "./compare";

const NONE = "–";

function passRate({ passRate: rate, passRateRange: [low, high] }: ConfigurationSummary): Content {
  if (rate === null) return NONE;
  return html`<svg class="range" role="img" aria-label="Likely between ${percent(low)} and ${percent(high)}">
    <line x1="0" x2="100%" y1="50%" y2="50%"/><line class="likely" x1="${percent(low)}" x2="${percent(high)}" y1="50%" y2="50%"/>
    <circle cx="${percent(rate)}" cy="50%" r="4"/></svg><b class="rate">${percent(rate)}</b>`;
}

function configurationRow(summary: ConfigurationSummary): Content[] {
  const { usd, meanUsd, meanDurationMs, passed, unpricedCalls } = summary;
  return [
    html`<b>${summary.configuration}</b>`,
    passRate(summary),
    `${passed} of ${summary.runs}`,
    summary.stopped + summary.errors,
    summary.meanRounds?.toFixed(1) ?? NONE,
    meanUsd === null ? NONE : cost({ usd: meanUsd, unpricedCalls }),
    passed === 0 ? NONE : cost({ usd: usd / passed, unpricedCalls }),
    meanDurationMs === null ? NONE : duration(meanDurationMs),
  ];
}

function runRow({ job, configuration, prompt, result, error }: BatchRow): Content[] {
  const remark = result ? (result.message ?? result.reason) : error;
  const name = html`<b>${job}</b> · ${configuration} <code class="soft">${result?.runId}</code>
    <p class="soft">${brief(prompt, 200)}</p>${remark && html`<p>${brief(remark, 600)}</p>`}`;
  if (!result)
    return [name, error === undefined ? "not started" : html`<span class="error">error</span>`, NONE, NONE, NONE];
  const status = html`<span class="${result.status}">${result.status}</span>`;
  return [name, status, roundsOf(result), cost(result.usage), duration(result.durationMs)];
}

/** A batch as one HTML file that needs no network: its configurations compared, and then each run. */
export function renderBatchReport(rows: BatchRow[]): string {
  const summaries = compareConfigurations(rows);
  const total = (key: "passed" | "runs" | "usd" | "unpricedCalls"): number =>
    summaries.reduce((sum, item) => sum + item[key], 0);
  const title = `${total("passed")} of ${counted(total("runs"), "run")} passed`;
  const head: Markup = html`<header>
    <p class="masthead"><span>Sparloop · record of a batch</span><span>${counted(summaries.length, "configuration")}</span></p>
    <div class="lead"><h1>${title}.</h1>${headlines([
      ["Cost", cost({ usd: total("usd"), unpricedCalls: total("unpricedCalls") })],
      ["Working time", duration(rows.reduce((sum, row) => sum + (row.result?.durationMs ?? 0), 0))],
    ])}</div></header>`;
  const headings = ["Configuration", "Pass rate", "Passed", "No verdict", "Rounds", "A run", "A pass", "Time"];
  return renderDocument({
    title: `${title} · Sparloop`,
    main: [
      head,
      chapter(
        "configurations",
        "Compared",
        "The band is the 95% interval of the pass rate: few runs make it wide. Rounds and time are means; dollars are for a run, and for a pass.",
        table("Configurations", headings, summaries.map(configurationRow)),
      ),
      chapter(
        "runs",
        "Each run",
        "A cost with ≥ leaves out calls that have no known price.",
        table("Runs", ["Job", "Outcome", "Rounds", "Cost", "Time"], rows.map(runRow)),
      ),
    ],
  });
}
