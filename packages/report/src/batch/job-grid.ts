import { brief } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { table } from "../page/parts";
import type { BatchRow } from "./compare";
import { failuresOf } from "./failures";

const MOST_NAMED = 3;

/** How a run ended, as a link to its report if it has one. */
export function outcomeOf({ job, configuration, result, error, report }: BatchRow): Markup {
  const word = result?.status ?? (error === undefined ? "not started" : "error");
  const tone = word === "not started" ? "soft" : word;
  if (report === undefined) return html`<span class="${tone}">${word}</span>`;
  const href = report.split("/").filter(Boolean).map(encodeURIComponent).join("/");
  return html`<a class="${tone}" href="${href}" aria-label="${word}: the report of ${job} with ${configuration}">${word}</a>`;
}

function cell(row: BatchRow | undefined): Content {
  if (!row) return false;
  const ids = row.result ? failuresOf(row.result).map(({ id }) => brief(id, 30)) : [];
  const lines = [
    ...ids.slice(0, MOST_NAMED),
    ...(ids.length > MOST_NAMED ? [`and ${ids.length - MOST_NAMED} more`] : []),
  ];
  return [outcomeOf(row), lines.map((line) => html`<p class="soft">${line}</p>`)];
}

/** Every job by every configuration, with the criteria that failed. */
export function jobGrid(rows: BatchRow[]): Markup {
  const configurations = [...new Set(rows.map(({ configuration }) => configuration))];
  const jobs = new Map<string, BatchRow[]>();
  for (const row of rows) jobs.set(row.job, [...(jobs.get(row.job) ?? []), row]);
  const lines = [...jobs].map(([job, runs]) => [
    html`<b>${job}</b>`,
    ...configurations.map((name) => cell(runs.find(({ configuration }) => configuration === name))),
  ]);
  return table("Jobs by configuration", ["Job", ...configurations], lines);
}
