import { unescape as percentDecoded } from "node:querystring";
import type { Locator } from "playwright-core";
import { z } from "zod";
import { patternSchema } from "../checks/matcher";
import { relative } from "../checks/origins";
import { savedPart } from "../checks/saved-part";
import { show } from "../checks/values";
import { variableNameSchema } from "../checks/variable-name";
import { timeoutSchema } from "../checks/waiting";
import { textOf } from "./element-facts";
import { definePageStep } from "./page-step";
import { describeTarget, targetSchema } from "./target";

const saveSchema = z
  .strictObject({
    variable: variableNameSchema,
    target: targetSchema.optional(),
    attribute: z.string().min(1).optional(),
    cookie: z.string().min(1).optional(),
    matches: patternSchema.optional(),
    timeoutMs: timeoutSchema,
  })
  .refine(({ target, attribute }) => target || !attribute, {
    path: ["attribute"],
    message: 'it goes only with "target"',
  })
  .refine(({ target, cookie }) => !target || !cookie, 'give either "target" or "cookie", not both');

/**
 * Saves a string as `{{variable}}`: the target's `attribute`, value or text, a `cookie`, or with neither the URL's
 * path, query and hash. `matches` keeps its first group, or else the whole match. Finding nothing is a failure.
 */
export const save = definePageStep({
  description:
    "{variable, target?, attribute?, cookie?, matches? (keeps its first group)} saves a target's text or value (of a hidden field too), a cookie, or the URL.",
  input: saveSchema,
  line: ["variable", "target"],
  asserts: false,
  saves: ({ variable }) => [variable],
  async run({ variable, target, attribute, cookie, matches }, hand) {
    const { context, find, until, rest, answered, timeout } = hand;
    if (!cookie && hand.isBlank()) return { failure: 'no page is open: start with a "goto" for this user' };
    // There is no expected value to wait for, so what a page shows on its way must not be taken for the result.
    await rest();
    const element = target && (await find(target, "read"));
    const part = attribute ? `the attribute ${attribute} of ` : "";
    const source = target ? part + describeTarget(target) : cookie ? `the cookie ${cookie}` : "the URL";
    const isUrl = target ? /^(href|src|action)$/i.test(attribute ?? "") : !cookie;
    const readWhole = async (): Promise<string> => {
      if (element) return read(element, attribute, timeout);
      if (!cookie) return relative(hand.page.url(), context.app);
      // Frameworks that keep a token in a cookie encode it there, and want it back decoded.
      return percentDecoded((await hand.page.context().cookies()).find(({ name }) => name === cookie)?.value ?? "");
    };

    return until(async () => {
      const whole = await answered(readWhole());
      const value = matches === undefined ? whole : savedPart(matches, whole, isUrl);
      if (!value) {
        const wanted = matches === undefined ? "some text" : `text that matches /${matches}/`;
        return { failure: `${source}: expected ${wanted} to save as "${variable}", saw ${show(whole)}` };
      }
      context.save(variable, value);
      return { observed: `${variable} is ${show(value)}` };
    });
  },
});

async function read(element: Locator, attribute: string | undefined, timeout: number): Promise<string> {
  const own = await element.evaluate(
    (node: HTMLInputElement, name) => {
      if (name || node.matches("meta")) return node.getAttribute(name ?? "content") ?? "";
      return node.matches("input, textarea, select") ? node.value : undefined;
    },
    attribute,
    { timeout },
  );
  return own ?? textOf(element);
}
