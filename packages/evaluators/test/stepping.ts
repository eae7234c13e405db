import type { RequestListener } from "node:http";
import type { Step } from "@sparloop/core";
import { api } from "../src/api";
import { browser } from "../src/browser";
import { createChecker } from "../src/checks/checker";
import { pages, startTarget } from "./target";

/** A step, or one that must fail with a message that matches. */
export type Claim = Step | [Step, RegExp];

/** Opens `/` of a site and takes steps there, with no rerun. It resolves to those that did not go as claimed. */
export async function surprises(html: Record<string, string>, claims: Claim[], rest?: RequestListener) {
  const session = createChecker([browser(), api()]).open(await startTarget(pages(html, rest)));
  const found: string[] = [];
  for (const claim of [{ do: "goto", path: "/" }, ...claims]) {
    const [step, wanted] = Array.isArray(claim) ? claim : [claim];
    const { failure } = await session.run(step);
    const isRight = wanted ? wanted.test(failure ?? "") : failure === undefined;
    if (!isRight) found.push(`${JSON.stringify(step)}: ${failure ?? "passed"}`);
  }
  await session.close();
  return found;
}

/** An `expect` step. */
export const see = (target: object, more?: object): Step => ({ do: "expect", target, ...more });
/** A click on the button with this name. */
export const click = (name: string, more?: object): Step => ({
  do: "click",
  target: { role: "button", name },
  ...more,
});
/** Expects the text of the page's `output`. */
export const out = (text: unknown): Step => see({ css: "output" }, { text });
/** An `output`, and a function `say` that writes to it. */
export const OUTPUT =
  '<output>-</output><script>say = (text) => { document.querySelector("output").textContent = text }</script>';
