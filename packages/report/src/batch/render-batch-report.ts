import { renderDocument } from "../page/document";
import { brief, cost, counted, duration, percent } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, headlines, table } from "../page/parts";
import { type BatchRow, type ConfigurationSummary, compareConfigurations, roundsOf } from "./compare";
import { failuresOf } from "./failures";
import { jobGrid, outcomeOf } from "./job-grid";

const NONE = "–";
const MOST_FAILURES = 8;

function passRate({ passRate: rate, passRateRange: [low, high] }: ConfigurationSummary): Content {
  if (rate === null) return NONE;
  return html`<svg class="range" role="img" aria-label="Likely between ${percent(low)} and ${percent(high)}">
    <line x1="0" x2="100%" y1="50%" y2="50%"/><line class="likely" x1="${percent(low)}" x2="${percent(high)}" y1="50%" y2="50%"/>
    <circle cx="${percent(rate)}" cy="50%" r="4"/></svg><b class="rate">${percent(rate)}</b>`;
}

function configurationRow(summary: ConfigurationSummary): Content[] {
  const { meanUsd, meanDurationMs, passed, failed, unpricedCalls } = summary;
  return [
    html`<b>${summary.configuration}</b>`,
    passRate(summary),
    `${passed} of ${passed + failed}`,
    summary.stopped + summary.errors,
    summary.meanRounds?.toFixed(1) ?? NONE,
    meanUsd === null ? NONE : cost({ usd: meanUsd, unpricedCalls }),
    meanUsd === null || passed === 0 ? NONE : cost({ usd: (meanUsd * (passed + failed)) / passed, unpricedCalls }),
    meanDurationMs === null ? NONE : duration(meanDurationMs),
  ];
}

function runRow(row: BatchRow): Content[] {
  const { job, configuration, prompt, result, error } = row;
  const remark = result ? (result.message ?? result.reason) : error;
  const failures = result ? failuresOf(result) : [];
  const told = failures
    .slice(0, MOST_FAILURES)
    .map(
      ({ id, description, feedback }) =>
        html`<p><code class="failed">${brief(id, 60)}</code> ${brief(feedback || description, 240)}</p>`,
    );
  const name = html`<b>${job}</b> · ${configuration} <code class="soft">${result?.runId}</code>
    <p class="soft">${brief(prompt, 200)}</p>${remark && html`<p>${brief(remark, 600)}</p>`}${told}
    ${failures.length > MOST_FAILURES && html`<p class="soft">and ${failures.length - MOST_FAILURES} more</p>`}`;
  if (!result) return [name, outcomeOf(row), NONE, NONE, NONE];
  return [name, outcomeOf(row), roundsOf(result), cost(result.usage), duration(result.durationMs)];
}

/** A batch as one HTML file that needs no network: its configurations compared, a grid of its jobs, and each run. */
export function renderBatchReport(rows: BatchRow[]): string {
  const summaries = compareConfigurations(rows);
  const total = (key: "passed" | "failed" | "usd" | "unpricedCalls"): number =>
    summaries.reduce((sum, item) => sum + item[key], 0);
  const decided = total("passed") + total("failed");
  const open = rows.length - decided;
  const rest = open > 0 ? `, and ${open} more ${open === 1 ? "has" : "have"} no verdict` : "";
  const title = `${total("passed")} of ${counted(decided, "run")} passed${rest}`;
  const head: Markup = html`<header>
    <p class="masthead"><span>Sparloop · record of a batch</span><span>${counted(summaries.length, "configuration")}</span></p>
    <div class="lead"><h1>${title}.</h1>${headlines([
      [
        rows.some(({ result }) => result?.usage.subscriptionUsd) ? "At API prices" : "Cost",
        cost({ usd: total("usd"), unpricedCalls: total("unpricedCalls") }),
      ],
      ["Working time", duration(rows.reduce((sum, row) => sum + (row.result?.durationMs ?? 0), 0))],
    ])}</div></header>`;
  const headings = ["Configuration", "Pass rate", "Passed", "No verdict", "Rounds", "Per run", "Per pass", "Time"];
  return renderDocument({
    title: `${title} · Sparloop`,
    main: [
      head,
      chapter(
        "configurations",
        "Compared",
        "Only runs that passed or failed count here. The band is the 95% interval of the pass rate: few runs make it wide. Rounds, cost and time are averages.",
        table("Configurations", headings, summaries.map(configurationRow)),
      ),
      chapter(
        "jobs",
        "Job by job",
        "An outcome links to its run's report. Below it are the criteria that failed.",
        jobGrid(rows),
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
