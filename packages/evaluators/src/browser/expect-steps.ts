import { unescape as percentDecoded } from "node:querystring";
import { bullets, defineStep } from "@sparloop/core";
import { z } from "zod";
import { incidentsOf, isMeant } from "../checks/incidents";
import { type Conditions, denies, type Matcher, matcherSchema, mismatch, textMismatch } from "../checks/matcher";
import { relative } from "../checks/origins";
import { isRecord, show } from "../checks/values";
import { timeoutSchema } from "../checks/waiting";
import { expectation, type Look } from "./absence";
import { elementMismatches, otherShowing, textOf, textsOf } from "./element-facts";
import { matchesOf, onlyOne } from "./matches";
import { justOpened } from "./navigation-steps";
import { definePageStep, explainMatches, type PageAtHand } from "./page-step";
import { PageFault } from "./settling";
import { describeTarget, targetSchema } from "./target";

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
  inViewport: matcher,
  attribute: matchers,
  css: matchers,
  timeoutMs: timeoutSchema,
});

async function lookAtTarget(input: z.infer<typeof expectSchema>, hand: PageAtHand, last: boolean): Promise<Look> {
  const { target, timeoutMs: _, visible, count, texts, ...ofOne } = input;
  const { text, value, attribute = {}, css = {} } = ofOne;
  const needsOne = Object.keys(ofOne).length > 0;
  const shown = visible ?? (needsOne || count !== undefined || texts !== undefined ? undefined : true);
  const wantsNone =
    (shown !== undefined && mismatch(shown, true) !== undefined) ||
    (count !== undefined && !textMismatch(count, 0) && textMismatch(count, 1) !== undefined) ||
    (Array.isArray(texts) && texts.length === 0);
  const purpose = wantsNone || denies(texts) ? "deny" : needsOne && shown === undefined ? "read" : "see";
  const found = await matchesOf(hand.page, target, purpose);
  const name = describeTarget(target);
  const intruder = wantsNone ? found.each[0] : undefined;
  // Explaining takes a snapshot of the page, which is worth it only for the failure that is reported.
  const seen = async (): Promise<string> => (last ? explainMatches(hand, target, found) : "");

  if (shown !== undefined && mismatch(shown, found.count > 0)) {
    return { failure: `expected ${name} ${found.count > 0 ? "not " : ""}to be visible, ${await seen()}`, intruder };
  }
  const wrongCount = count === undefined ? undefined : textMismatch(count, found.count);
  if (wrongCount) return { failure: `${name}: count: ${wrongCount.replace(/saw \d+$/, await seen())}`, intruder };
  const allTexts = texts === undefined ? [] : await textsOf(found);
  const wrongTexts = texts === undefined ? undefined : textMismatch(texts, allTexts);
  if (wrongTexts) {
    const failure = `${name}: texts: ${found.count ? wrongTexts : wrongTexts.replace(/saw \[\].*$/, await seen())}`;
    return { failure, intruder: intruder ?? found.each[allTexts.findIndex((one) => isDenied(texts, one))] };
  }
  if (needsOne) {
    const element = await onlyOne(hand.page, target, found);
    if (!element) return { failure: `expected one ${name}, ${await seen()}` };
    const wrong = await elementMismatches(element, ofOne);
    const intrudes = wrong.length > 0 && denies(text) && isDenied(text, await textOf(element));
    if (wrong.length > 0) return { failure: `${name}: ${wrong.join("; ")}`, intruder: intrudes ? element : undefined };
    const part = deniedPart(text);
    const shows = part && (await otherShowing(element, part));
    if (shows) return { failure: `${name}: text: expected no ${show(part)}, saw it ${shows}`, intruder: element };
    if (
      found.widely &&
      text !== undefined &&
      !denies(text) &&
      (await element.locator("sight=drawn").count()) > (await element.locator("sight=seen").count())
    ) {
      return { failure: `${name} has that text, but is transparent or off the page` };
    }
  }
  const isCapped = typeof count === "object" && count !== null && "lte" in count;
  const stated = [count, texts, text, value, ...Object.values(attribute), ...Object.values(css)];
  const isOfState = Object.keys(ofOne).some((fact) => fact !== "text");
  return {
    absence: found.count === 0 || isCapped || stated.some(denies),
    content: isOfState ? undefined : found.each[0],
  };
}

function deniedPart(matcher: Matcher | undefined): string | undefined {
  const denied = isRecord(matcher) ? (matcher as Conditions).not : undefined;
  const part = isRecord(denied) && Object.keys(denied).length === 1 ? (denied as Conditions).contains : undefined;
  return typeof part === "string" ? part : undefined;
}

/** Whether a text is one that a matcher says is not there. To deny any other, such as the empty one, is to await a change. */
function isDenied(matcher: Matcher | undefined, seen: string): boolean {
  if (matcher === "") return seen !== "";
  const denied = isRecord(matcher) ? (matcher as Conditions).not : undefined;
  const isOfAPart = isRecord(denied) && ("contains" in denied || "matches" in denied);
  return isOfAPart && textMismatch(denied, seen) === undefined;
}

/**
 * Waits until every given field holds. With none, the target must be visible. `count` and `texts` are about all
 * matches, in document order, and the other fields are about one element. `text` is the rendered text, trimmed, with
 * white space collapsed. `css` reads computed properties.
 */
const expect = definePageStep({
  description:
    "{target, and any of visible, count, text, texts (of all matches, in order), value, checked, enabled, focused, inViewport, " +
    "attribute: {name: matcher}, css: {property: matcher}, timeoutMs? (5000)} waits until all hold. With none, the " +
    "target must be visible. An absence (visible: false, count: 0, not) means never appears; with timeoutMs, goes away. text is the whole rendered text, trimmed and with white space collapsed, so for a part use contains.",
  input: expectSchema,
  line: ["target", "text"],
  run: (input, hand) => expectation(hand, input.timeoutMs, (last) => lookAtTarget(input, hand, last)),
});

/** A claim holds if it does in either spelling, and a denial if in both. What parts a URL, such as `%2F`, stays encoded. */
function urlMismatch(matcher: Matcher, url: string): string | undefined {
  const plain = url
    .replace(/\?[^#]*/, (query) => query.replaceAll("+", " "))
    .replace(/(?:%(?!2[356bf]|3[df])[\da-f]{2})+/gi, (escapes) => percentDecoded(escapes));
  const [asSent, asRead] = [textMismatch(matcher, url), textMismatch(matcher, plain)];
  return denies(matcher) ? (asSent ?? asRead) : asRead && asSent;
}

/** Waits until the URL's path, query and hash together meet the matcher. Spaces and letters may be written plainly. */
const expectUrl = definePageStep({
  description: "{path: a matcher on path + query + hash}",
  input: z.strictObject({ path: matcherSchema, timeoutMs: timeoutSchema }),
  run: ({ path, timeoutMs }, hand) =>
    expectation(hand, timeoutMs, async () => {
      const failure = urlMismatch(path, relative(hand.page.url(), hand.context.app));
      const exit = hand.refusedExits.at(-1);
      return {
        failure: failure && exit ? `${failure} (it was kept from leaving for ${exit})` : failure,
        // To be where a `goto` led is not to have been sent on.
        absence: denies(path) || justOpened.get(hand.page) === hand.page.url(),
      };
    }),
});

/**
 * Asserts that so far no page has thrown and nothing has answered 5xx, for any user. `except` lists parts of the errors
 * that the check provokes on purpose. Audits ignore those too.
 */
const expectNoErrors = defineStep({
  description:
    "{except?: [text]} holds if so far no page had an uncaught exception and no answer was a 5xx. " +
    "Audits fail on these in any check, so name in except a path or a message that the check provokes on purpose.",
  input: z.strictObject({ except: z.array(z.string().min(1)).optional() }),
  page: "watches",
  async run({ except = [] }, context) {
    const incidents = await incidentsOf(context);
    incidents.meant.push(...except);
    // A page that has frozen cannot come to rest, and has still told what it threw.
    const rested = await Promise.allSettled(incidents.pending.map((rest) => rest()));
    const frozen = rested.flatMap((page) => (page.status === "rejected" ? [page.reason] : []));
    const errors = incidents.errors.filter((line) => !isMeant(incidents, line));
    if (errors.length > 0) return { failure: `expected no errors, saw:\n${bullets(errors.slice(0, 10))}` };
    const [fault] = frozen;
    if (fault === undefined) return {};
    if (fault instanceof PageFault) return { failure: fault.message };
    throw fault;
  },
});

/** The steps that assert something of a page. */
export const expectSteps = { expect, expectUrl, expectNoErrors };
