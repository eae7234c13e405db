import type { Check, Criterion, Step } from "@sparloop/core";
import { brief } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { tag } from "../page/parts";

/** Steps as a numbered list. `failedStep` counts from 1. */
export function stepList(steps: Step[], failedStep?: number): Markup {
  const item = ({ do: action, ...fields }: Step, index: number): Markup =>
    html`<li class="${index + 1 === failedStep && "broke"}"><b>${action}</b>${Object.entries(fields).map(
      ([key, value]) => html` <span class="soft">${key}</span> ${brief(JSON.stringify(value) ?? "", 600)}`,
    )}</li>`;
  return html`<ol class="steps">${steps.map(item)}</ol>`;
}

/** What a check is called. */
export function checkName(check: Pick<Check, "name">, index: number): string {
  return brief(check.name || `Check ${index + 1}`, 200);
}

/** A criterion's checks, step by step. `failedSteps` maps the index of a check to the step to mark. */
export function checkList(
  criterion: Criterion | undefined,
  failedSteps = new Map<number, number | undefined>(),
): Content {
  return criterion?.checks?.map((check, index) => {
    const flags = (["hidden", "guard", "fresh", "exclusive"] as const).filter((flag) => check[flag]);
    return html`<div><p><b>${checkName(check, index)}</b>${flags.map((flag) => tag(flag))}
      ${check.as && html`<span class="soft">as ${check.as}</span>`}
      ${check.each && html`<span class="soft">for each of</span> <code>${brief(JSON.stringify(check.each), 600)}</code>`}</p>
      ${stepList(check.steps, failedSteps.get(index))}</div>`;
  });
}
