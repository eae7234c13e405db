import type { Locator } from "playwright-core";
import { z } from "zod";
import { patternSchema } from "../checks/matcher";
import { relative } from "../checks/origins";
import { timeBoxed } from "../checks/time-box";
import { show } from "../checks/values";
import { variableNameSchema } from "../checks/variable-name";
import { timeoutSchema } from "../checks/waiting";
import { definePageStep } from "./page-step";
import { describeTarget, targetSchema } from "./target";

const saveSchema = z
  .strictObject({
    variable: variableNameSchema,
    target: targetSchema.optional(),
    attribute: z.string().min(1).optional(),
    matches: patternSchema.optional(),
    timeoutMs: timeoutSchema,
  })
  .refine(({ target, attribute }) => target || !attribute, {
    path: ["attribute"],
    message: 'it goes only with "target"',
  });

/** The `save` step. */
export const save = definePageStep({
  description:
    "{variable, target?, attribute?, matches? (keeps its first group)} saves a target's text or value, or the URL.",
  input: saveSchema,
  asserts: false,
  saves: ({ variable }) => [variable],
  async run({ variable, target, attribute, matches }, { page, context, find, until, rest, answered, timeout }) {
    if (page.url() === "about:blank") return { failure: 'no page is open: start with a "goto" for this user' };
    // There is no expected value to wait for, so what a page shows on its way must not be taken for the result.
    await rest();
    const element = target && (await find(target));
    const source = target ? `${attribute ? `the attribute ${attribute} of ` : ""}${describeTarget(target)}` : "the URL";

    return until(async () => {
      const whole = element ? await answered(read(element, attribute, timeout)) : relative(page.url(), context.app);
      const value = matches === undefined ? whole : firstGroup(matches, whole);
      if (!value) {
        const wanted = matches === undefined ? "some text" : `text that matches /${matches}/`;
        return { failure: `${source}: expected ${wanted} to save as "${variable}", saw ${show(whole)}` };
      }
      context.save(variable, value);
      return { observed: `${variable} is ${show(value)}` };
    });
  },
});

function read(element: Locator, attribute: string | undefined, timeout: number): Promise<string> {
  return element.evaluate(
    (node: HTMLInputElement, name) => {
      if (name) return node.getAttribute(name) ?? "";
      if (node.matches("input, textarea, select")) return node.value;
      // biome-ignore lint/performance/useDomNodeTextContent: a check is about the text that a person sees.
      return (node.innerText ?? node.textContent).replace(/\s+/g, " ").trim();
    },
    attribute,
    { timeout },
  );
}

/** The first group of a match, or all of it if the pattern has none. */
function firstGroup(pattern: string, text: string): string | undefined {
  const match = timeBoxed(`the regular expression ${show(pattern)}`, () => new RegExp(pattern).exec(text));
  return match?.[match.length > 1 ? 1 : 0];
}
