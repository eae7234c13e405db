import { stripVTControlCharacters } from "node:util";
import { defineStep, messageOf, type StepContext, type StepDefinition, type StepOutcome } from "@sparloop/core";
import type { Locator } from "playwright-core";
import { incidentsOf } from "../checks/incidents";
import { shorten } from "../checks/values";
import { retry, timeoutOf, waitOf } from "../checks/waiting";
import { type Matches, matchesOf, onlyOne, type Purpose } from "./matches";
import { explainNoMatch, listMatches } from "./near-misses";
import { wasInterrupted } from "./page-activity";
import { type PageSession, pageOf } from "./page-session";
import { PageFault } from "./settling";
import { describeTarget, type Target } from "./target";

/** A user's page in the hands of one step. */
export interface PageAtHand extends PageSession {
  context: StepContext;
  /** How long an action may take once its element is there. */
  timeout: number;
  /** Repeats a look at the page until it has no failure, the time is over, or the page can no longer change. */
  until<Look extends { failure?: string }>(look: (last: boolean) => Promise<Look>): Promise<Look | { failure: string }>;
  /** Waits for the one element that a target means. It throws a `PageFault` if there is none, or are several. */
  find(target: Target, purpose?: Purpose): Promise<Locator>;
}

/** A page with nothing left to run gets this long to prove otherwise, and twice as long in a rerun. */
const IDLE_MS = 1000;

/**
 * Defines a step that uses its user's page, which needs `browser()` among the evaluators. What goes wrong in the page
 * is a failure, and what goes wrong with the browser is not.
 */
export function definePageStep<Input extends object>(
  // biome-ignore lint/suspicious/noConfusingVoidType: a step that passes need not return anything.
  step: Omit<StepDefinition<Input>, "run"> & { run(input: Input, page: PageAtHand): Promise<StepOutcome | void> },
): StepDefinition {
  return defineStep<Input>({
    needs: "server",
    page: "uses",
    timeLimitMs: 120_000,
    ...step,
    async run(input, context) {
      const session = await pageOf(context);
      const outcome = await step.run(input, atHand(session, context, timeoutOf(input))).catch((error: unknown) => {
        context.signal.throwIfAborted();
        if (!session.page.context().browser()?.isConnected()) throw new Error("the browser has died", { cause: error });
        if (isTheChecksFault(error)) throw new Error(summary(error), { cause: error });
        return { failure: error instanceof PageFault ? error.message : summary(error) };
      });
      if (outcome?.failure !== undefined && session.hasOpenRequests()) (await incidentsOf(context)).unanswered = true;
      return outcome;
    },
  });
}

/** Why a target does not give one element, for a message. */
export async function explainMatches(
  { page, answered }: PageSession,
  target: Target,
  matches: Matches,
): Promise<string> {
  const { count } = matches;
  const explaining =
    count === 0
      ? explainNoMatch(page, target).then((nearest) => `saw none. ${nearest}`)
      : listMatches(matches).then((list) => `saw ${count}: ${list}`);
  return answered(explaining.catch(() => `saw ${count || "none"}`));
}

function atHand(session: PageSession, context: StepContext, timeoutMs: number | undefined): PageAtHand {
  const ms = waitOf(timeoutMs, context);
  const idleMs = context.patient ? 2 * IDLE_MS : IDLE_MS;
  const hopeless = async (waitedMs: number): Promise<boolean> =>
    timeoutMs === undefined && waitedMs >= idleMs && session.isIdle(idleMs);

  const until: PageAtHand["until"] = (look) =>
    retry(
      (last) =>
        look(last).catch((error: unknown) => {
          // Between two calls, the element or the document went away, or one match became several.
          const hasChanged = (error as Error).name === "TimeoutError" || /strict mode violation/.test(messageOf(error));
          if (!hasChanged && !wasInterrupted(error) && !session.lostTab(error)) throw error;
          return { failure: "the page kept changing while it was being read" };
        }),
      { ms, signal: context.signal, hopeless },
    );

  return {
    ...session,
    get page() {
      return session.page;
    },
    context,
    timeout: Math.max(ms, 1000) * (context.patient ? 2 : 1),
    until,
    async find(target, purpose = "act") {
      const found = await until(async (last) => {
        const matches = await session.answered(matchesOf(session.page, target, purpose));
        const element = await session.answered(onlyOne(session.page, target, matches));
        if (element) return { element, failure: undefined };
        const seen = last ? await explainMatches(session, target, matches) : "";
        return { failure: `expected one ${describeTarget(target)}, ${seen}` };
      });
      if ("element" in found && found.element) return found.element;
      throw new PageFault(found.failure);
    },
  };
}

/** A selector that cannot be parsed, a key that does not exist, or a fault in this code. */
function isTheChecksFault(error: unknown): boolean {
  const isBug = error instanceof TypeError || error instanceof RangeError;
  const firstLine = messageOf(error).split("\n", 1).join();
  const fromPlaywright = /^\w+\.\w+: /.test(firstLine);
  const isMisuse = /while parsing|not a valid selector|Unknown key|Unknown engine/.test(firstLine);
  return !(error instanceof PageFault) && (isBug || isMisuse || !fromPlaywright);
}

/** Playwright's message without its call's name, and from its log only the last reason for waiting. */
function summary(error: unknown): string {
  const [first = "", ...log] = stripVTControlCharacters(messageOf(error)).split("\n");
  const reason = log.findLast((line) => /intercepts pointer|element is (not|outside)|did not find/.test(line));
  const message = first
    .replace(/^\w+\.\w+: (Error: )?/, "")
    .replace(/^Timeout (\d+)ms exceeded\./, "gave up after $1 ms");
  return shorten(reason ? `${message}: ${reason.replace(/^[\s-]*(\d+ × )?/, "")}` : message, 500);
}
