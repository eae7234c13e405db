import { type Amendment, type Criterion, clip } from "@sparloop/core";
import { brief } from "../page/figures";
import { type Content, html } from "../page/markup";
import { chapter, tag } from "../page/parts";
import { entriesOf, type RunRecord } from "./record";
import { checkList } from "./steps";

const KINDS: Record<Amendment["kind"], string> = {
  dispute: "dispute upheld",
  superseded: "superseded",
  guard: "kept as a guard",
  dropped: "dropped",
};

/** What an amendment amounts to, in a few words. */
export function amendmentKind({ kind, upheld }: Pick<Amendment, "kind" | "upheld">): string {
  return upheld ? KINDS[kind] : "dispute turned down";
}

function quote(speaker: string, text: string | undefined): Content {
  return text && html`<p class="prose"><span class="label">${speaker}</span> ${clip(text, 3000)}</p>`;
}

function version(title: string, criterion: Criterion | undefined): Content {
  return criterion && html`<div class="stack">${quote(title, criterion.description)}${checkList(criterion)}</div>`;
}

/** Every change to what was agreed, every refusal of one, and the contracts that were never agreed. */
export function amendments({ result, journal, sprints, labelOf }: RunRecord): Content {
  const unagreed = sprints
    .filter(({ agreed }) => !agreed)
    .map(({ sprint, title }) => {
      const review = entriesOf(journal, "contract.reviewed").findLast((entry) => entry.sprint === sprint);
      return html`<li class="entry stack"><p><b>${brief(title, 90)}</b>${tag("not agreed", "warning")}</p>
        ${quote("The evaluator's last word", review?.feedback)}</li>`;
    });
  const amended = result.amendments.map(
    ({ id, kind, upheld, sprint, round, claim, reason, before, after }, index) =>
      html`<li class="entry stack">
        <p><b>${id}</b>${tag(amendmentKind({ kind, upheld }), upheld ? "warning" : "plain")}
          <span class="soft">in ${round === undefined ? `sprint ${sprint}` : `round ${labelOf({ sprint, round })}`}</span></p>
        ${quote("The generator's case", claim)}${quote(kind === "dispute" ? "The ruling" : "Why", reason)}
        ${
          (before || after) &&
          html`<details id="amendment-${index}"><summary>The criterion</summary>
            <div class="columns">${version("Before", before)}${version("After", after)}</div></details>`
        }</li>`,
  );
  const items = [...unagreed, ...amended];
  const note = "Checks can be wrong. Every change to an agreed contract is listed here.";
  return items.length > 0 && chapter("amendments", "Amendments", note, html`<ul>${items}</ul>`);
}
