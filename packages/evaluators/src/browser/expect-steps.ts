import { bullets, defineStep } from "@sparloop/core";
import { z } from "zod";
import { incidentsOf } from "../checks/incidents";
import { denies, matcherSchema, mismatch, textMismatch } from "../checks/matcher";
import { relative } from "../checks/origins";
import { timeoutSchema, waitOf } from "../checks/waiting";
import { elementMismatches, textsOf } from "./element-facts";
import { definePageStep, explainMatches, type PageAtHand } from "./page-step";
import { PageFault } from "./settling";
import { describeTarget, locate, resolveTarget, targetSchema } from "./target";

const matcher = matcherSchema.optional();
const matchers = z
  .record(z.string().min(1), matcherSchema)
  .refine((named) => Object.keys(named).length > 0, "it is empty, so it cannot fail")
  .optional();

const expectSchema = z.strictObject({
  target: targetSchema,
  visible: matcher,
  count: matcher,
  text: matcher,
  texts: matcher,
  value: matcher,
  checked: matcher,
  enabled: matcher,
  focused: matcher,
  attribute: matchers,
  css: matchers,
  timeoutMs: timeoutSchema,
});

/** One look at the page. `absence` means that it held thanks to something that is not there. */
interface Look {
  failure?: string;
  absence?: boolean;
}

const NO_PAGE = 'no page is open, so nothing can be expected of it: start with a "goto" for this user';

/** Waits for an expectation. One that rests on an absence counts only if the page was at rest before it was read. */
function expectation(hand: PageAtHand, timeoutMs: number | undefined, look: (last: boolean) => Promise<Look>) {
  return hand.until(async (last): Promise<{ failure?: string }> => {
    if (hand.page.url() === "about:blank") return { failure: NO_PAGE };
    const { failure, absence } = await hand.answered(look(last));
    if (!absence || failure) return { failure };
    const unrest = await hand.unrest(waitOf(timeoutMs, { hurried: false }), last);
    if (unrest) return { failure: `the page has not settled, so an absence proves nothing: ${unrest}` };
    return { failure: (await hand.answered(look(last))).failure };
  });
}

async function lookAtTarget(input: z.infer<typeof expectSchema>, hand: PageAtHand, last: boolean): Promise<Look> {
  const { target, timeoutMs: _, visible, count, texts, ...ofOne } = input;
  const needsOne = Object.keys(ofOne).length > 0;
  const all = locate(hand.page, target);
  const found = needsOne ? await resolveTarget(hand.page, target) : { count: await all.count(), element: undefined };
  const name = describeTarget(target);
  // Explaining takes a snapshot of the page, which is worth it only for the failure that is reported.
  const seen = async (): Promise<string> => (last ? explainMatches(hand, target, found.count) : "");

  const shown = visible ?? (needsOne || count !== undefined || texts !== undefined ? undefined : true);
  if (shown !== undefined && mismatch(shown, found.count > 0)) {
    return { failure: `expected ${name} ${found.count > 0 ? "not " : ""}to be visible, ${await seen()}` };
  }
  const wrongCount = count === undefined ? undefined : textMismatch(count, found.count);
  if (wrongCount) return { failure: `${name}: count: ${wrongCount.replace(/saw \d+$/, await seen())}` };
  const wrongTexts = texts === undefined ? undefined : textMismatch(texts, await textsOf(all, found.count));
  if (wrongTexts) {
    return { failure: `${name}: texts: ${found.count ? wrongTexts : wrongTexts.replace(/saw \[\].*$/, await seen())}` };
  }
  if (needsOne) {
    if (!found.element) return { failure: `expected one ${name}, ${await seen()}` };
    const wrong = await elementMismatches(found.element, ofOne);
    if (wrong.length > 0) return { failure: `${name}: ${wrong.join("; ")}` };
  }
  const { text, value, attribute = {}, css = {} } = ofOne;
  const isCapped = typeof count === "object" && count !== null && "lte" in count;
  const stated = [count, texts, text, value, ...Object.values(attribute), ...Object.values(css)];
  return { absence: found.count === 0 || isCapped || stated.some(denies) };
}

const expect = definePageStep({
  description:
    "{target, and any of visible, count, text, texts (of all matches, in order), value, checked, enabled, focused, " +
    "attribute: {name: matcher}, css: {property: matcher}, timeoutMs? (5000)} waits until all hold. With none, the " +
    "target must be visible. visible: false holds if nothing matches. text is the whole rendered text, trimmed and with white space collapsed, so for a part use contains.",
  input: expectSchema,
  run: (input, hand) => expectation(hand, input.timeoutMs, (last) => lookAtTarget(input, hand, last)),
});

const expectUrl = definePageStep({
  description: "{path: a matcher on path + query + hash}",
  input: z.strictObject({ path: matcherSchema, timeoutMs: timeoutSchema }),
  run: ({ path, timeoutMs }, hand) =>
    expectation(hand, timeoutMs, async () => {
      const failure = textMismatch(path, relative(hand.page.url(), hand.context.app));
      const exit = hand.refusedExits.at(-1);
      return {
        failure: failure && exit ? `${failure} (it was kept from leaving for ${exit})` : failure,
        absence: denies(path),
      };
    }),
});

const expectNoErrors = defineStep({
  description: "holds if so far no page had an uncaught exception and no answer was a 5xx.",
  input: z.strictObject({}),
  page: "watches",
  async run(_, context) {
    const { errors, pending } = await incidentsOf(context);
    // A page that has frozen cannot come to rest, and has still told what it threw.
    const rested = await Promise.allSettled(pending.map((rest) => rest()));
    const frozen = rested.flatMap((page) => (page.status === "rejected" ? [page.reason] : []));
    if (errors.length > 0) return { failure: `expected no errors, saw:\n${bullets(errors.slice(0, 10))}` };
    const [fault] = frozen;
    if (fault === undefined) return {};
    if (fault instanceof PageFault) return { failure: fault.message };
    throw fault;
  },
});

/** The steps that assert something of a page. */
export const expectSteps = { expect, expectUrl, expectNoErrors };
