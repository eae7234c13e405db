import { clip, renderSpec, type Usage } from "@sparloop/core";
import { brief, cost, counted, duration, moment, tokens } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, table } from "../page/parts";
import { entriesOf, type RunRecord } from "./record";

const MOST_FAULTS = 20;

/** Cost and time by role, against the budget. */
export function spending({ result, journal }: RunRecord): Markup {
  const { usage, budget, roles } = result;
  const figures = (spent: Usage, ms: number): Content[] => [
    cost(spent),
    duration(ms),
    spent.calls,
    tokens(spent.inputTokens),
    tokens(spent.cacheReadTokens),
    tokens(spent.outputTokens),
  ];
  const rows = Object.entries(roles).map(([role, spent]) => {
    const agents = new Set(
      entriesOf(journal, "agent.ended").flatMap((entry) => (entry.role === role ? entry.agent : [])),
    );
    return [
      html`${role} <code class="soft">${brief([...agents].join(", "), 120)}</code>`,
      ...figures(spent, spent.durationMs),
    ];
  });
  const total = ["whole run", ...figures(usage, result.durationMs)].map((cell) => html`<b>${cell}</b>`);
  const limits = [
    budget.usd !== undefined && cost({ usd: budget.usd, unpricedCalls: 0 }),
    budget.tokens !== undefined && `${tokens(budget.tokens)} tokens`,
    budget.minutes !== undefined && duration(budget.minutes * 60_000),
  ].filter(Boolean);
  return chapter(
    "cost",
    "Cost and time",
    `${limits.length > 0 ? `Budget: ${limits.join(", ")}.` : "No budget was set."} The run's time includes installs and checks.`,
    html`<div class="stack">${table("Cost and time by role", ["Role", "Cost", "Time", "Calls", "Tokens in", "Cached", "Tokens out"], [...rows, total])}
      ${usage.subscriptionUsd !== undefined && html`<p>Of this, ${cost({ usd: usage.subscriptionUsd, unpricedCalls: 0 })} ran on a subscription, and is what the API would have charged.</p>`}
      ${usage.unpricedCalls > 0 && html`<p class="warning">${counted(usage.unpricedCalls, "call")} had no known price, so the real cost is higher than any shown.</p>`}</div>`,
  );
}

/** Where the work is, how it ran, and what was asked for in full. */
export function particulars({ result, journal }: RunRecord): Markup {
  const faults = entriesOf(journal, "command.failed");
  const resumes = entriesOf(journal, "run.resumed").length;
  const facts: [string, string | undefined][] = [
    ["Folder", result.workdir],
    ["Branch", result.branch],
    ["Commit", result.commit],
    ["Install", result.app.install],
    ["Seed", result.app.seed],
    ["Start", result.app.start ?? result.app.program],
    ["Isolation", result.isolation === "sandbox" ? "in a sandbox" : "none"],
    ["Hosts contacted", result.network?.flatMap(({ host, refused }) => (refused ? [] : host)).join(", ") || undefined],
    ["Resumed", resumes > 0 ? counted(resumes, "time") : undefined],
  ];
  const text = (id: string, title: string, content: string | undefined): Content =>
    content &&
    html`<details class="entry" id="${id}"><summary>${title}</summary><div><pre>${clip(content, 100_000)}</pre></div></details>`;
  const faultLog = faults
    .slice(-MOST_FAULTS)
    .map(({ at, command, message }) => `${moment(at)}, ${command}: ${clip(message, 2000)}`);
  return chapter(
    "particulars",
    "Details",
    "Where the work is, and what it was built from.",
    html`<div class="stack"><dl class="columns">${facts.map(([name, value]) => value && html`<div><dt>${name}</dt><dd><code>${value}</code></dd></div>`)}</dl>
      <div>${text("prompt", "The prompt", result.prompt)}
      ${text("spec", "The spec", result.spec && renderSpec(result.spec))}
      ${text("interface", "The contract's interface", result.contract.interface)}
      ${text("faults", `${counted(faults.length, "fault")} in the harness or a provider, not counted against the rounds`, faultLog.join("\n"))}</div></div>`,
  );
}
