import { clip, formatScore, renderSpec, type Store } from "@sparloop/core";
import { renderDocument } from "../page/document";
import { brief, counted, moment } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, headlines, pictureRule, thumbnail } from "../page/parts";
import type { RunRecord } from "../run/record";
import { outcomeOf } from "../run/verdict";
import { type CustomerCriterion, type CustomerEvent, customerView } from "./customer-view";

const MOST_PICTURES = 12;
const OUTCOMES = { passed: "passed", failed: "not met", error: "not known", skipped: "not known" };

type Evaluated = Extract<CustomerEvent, { type: "round.evaluated" }>;

/** The report for a customer. All of its text comes from the customer's view of the journal. */
export async function customerReport(store: Store, { journal, started, decisive, result }: RunRecord): Promise<string> {
  const view = await customerView(store, started);
  const events = journal.flatMap((entry) => view(entry) ?? []);
  const prompt = events.find((event) => event.type === "run.started")?.prompt ?? "";
  const spec = events.flatMap((event) => ("spec" in event && event.spec) || []).at(-1);
  const deciding = events
    .filter((event) => event.type === "round.evaluated")
    .findLast(({ sprint, round }) => sprint === decisive?.sprint.sprint && round === decisive.round);
  const criteria = deciding?.criteria.filter(({ kind }) => kind !== "note") ?? [];
  const title = brief(spec?.title ?? "The app", 90);
  const outcome = outcomeOf(result);
  const met = criteria.filter(({ status }) => status === "passed").length;
  const pictures = await loadPictures(store, result.runId, deciding);
  const rounds = events.filter((event) => event.type === "round.started").length;
  const main = [
    html`<header id="verdict">
      <p class="masthead"><span>Test record</span><span>${counted(rounds, "round")} · ${moment(result.startedAt)}</span></p>
      <div class="lead"><div>
        <h1 class="${title.length > 30 && "long"}">${title}: <span class="${result.status}">${outcome}.</span></h1>
        <p class="soft">“${brief(prompt, 400)}”</p>
        ${events.map((event) => event.type === "message.received" && html`<p class="soft">Then: “${brief(event.text, 400)}”</p>`)}
      </div>${deciding && headlines([["Criteria met", `${met}/${criteria.length}`]])}</div>
    </header>`,
    criteria.length > 0 &&
      chapter(
        "criteria",
        "What was tested",
        "Each was tried on the running app. A score, from 0 to 10, is a judgement.",
        html`<ul>${criteria.map(criterionLine)}</ul>`,
      ),
    pictures.shots.length > 0 &&
      chapter(
        "screenshots",
        "How it looks",
        "Choose a picture to see it whole.",
        html`<div class="shots">${pictures.shots}</div>`,
      ),
    spec &&
      chapter(
        "spec",
        "The spec",
        "What was to be built.",
        html`<p class="prose">${clip(renderSpec(spec), 100_000)}</p>`,
      ),
  ];
  return renderDocument({ title: `${title}: ${outcome}`, main, css: pictures.css });
}

function criterionLine({ description, status, score: value }: CustomerCriterion): Markup {
  return html`<li class="entry outcome-line"><span>${brief(description, 600)}</span>
    <span class="${status}">${value !== undefined && `${formatScore(value)}, `}${OUTCOMES[status]}</span></li>`;
}

async function loadPictures(
  store: Store,
  runId: string,
  round?: Evaluated,
): Promise<{ shots: Content[]; css: string }> {
  const [shots, rules]: [Content[], string[]] = [[], []];
  for (const [index, { name, label }] of (round?.screenshots ?? []).slice(0, MOST_PICTURES).entries()) {
    const data = await store.get(runId, name);
    if (!data) continue;
    rules.push(pictureRule(`picture-${index}`, name, data));
    shots.push(thumbnail(`shot-${index}`, `picture-${index}`, label, brief(label, 200)));
  }
  return { shots, css: rules.join("\n") };
}
