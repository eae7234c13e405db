import type { Locator } from "playwright-core";
import { waitOf } from "../checks/waiting";
import { textOf } from "./element-facts";
import type { Probed } from "./in-page";
import type { PageAtHand } from "./page-step";

/** One look at the page. */
export interface Look {
  failure?: string;
  /** It held thanks to something that is not there. */
  absence?: boolean;
  /** It failed because this is there. */
  intruder?: Locator;
  /** It held thanks to this being there, or to its text. */
  content?: Locator;
}

/**
 * How long something that is denied may show. What has just come, by an action or with its document, may for less than
 * it takes to read, and an alert not at all. What was there before the action gets the time to leave.
 */
const GRACE_MS = { alert: 0, new: 600, loaded: 600, old: 2000 };
const NO_PAGE = 'no page is open, so nothing can be expected of it: start with a "goto" for this user';
const WHY_NOT_WAIT = '\nIf it may show for a while and then go, say how long with "timeoutMs".';

/**
 * Waits for an expectation. One that rests on an absence counts only if the page was at rest before it was read.
 * With no `timeoutMs`, an absence means that the thing does not appear, so it is not waited out.
 */
export async function expectation(
  hand: PageAtHand,
  timeoutMs: number | undefined,
  look: (last: boolean) => Promise<Look>,
): Promise<{ failure?: string }> {
  let [shownMs, seenAt] = [0, 0];
  let stayed: string | undefined;

  async function stays(intruder: Locator): Promise<boolean> {
    const now = performance.now();
    const [age, isWaiting] = await Promise.all([hand.answered(ageOf(intruder)), hand.isWaiting()]);
    // What a page shows until its answer comes is no verdict on that answer.
    if (seenAt && (age === "new" || !isWaiting)) shownMs += now - seenAt;
    seenAt = now;
    return shownMs >= GRACE_MS[age];
  }

  const { failure } = await hand.until(async (last): Promise<{ failure?: string }> => {
    if (hand.isBlank()) return { failure: NO_PAGE };
    const isEarly = !last && (await hand.isYetToReact());
    const { failure, absence, intruder, content } = await hand.answered(look(last));
    if (!intruder) seenAt = 0;
    else if (timeoutMs === undefined && (await stays(intruder))) {
      const explained = await hand.answered(look(true));
      stayed = (explained.intruder ? explained.failure : `${failure}saw it for a while`) + WHY_NOT_WAIT;
      return {};
    }
    // That a text is still there before the page has reacted says nothing of whether it stays.
    if (isEarly && content && (await hand.answered(textOf(content)))) return { failure: "the page has yet to react" };
    if (!absence || failure) return { failure };
    const unrest = await hand.unrest(waitOf(timeoutMs, { hurried: false }), last);
    if (unrest) return { failure: `the page has not settled, so an absence proves nothing: ${unrest}` };
    return { failure: (await hand.answered(look(last))).failure };
  });
  return { failure: stayed ?? failure };
}

/** Whether an element's text was on the page before the last click or key, if its document has had one. */
function ageOf(element: Locator): Promise<keyof typeof GRACE_MS> {
  return element.evaluateAll(([node]) => {
    const probe = (window as Probed).__probe;
    const before = probe?.textBeforeAction();
    // It has left since it was seen, which is no reason to allow it less time.
    if (!node) return "old";
    if (!probe || before === undefined) return "loaded";
    if (before.replace(/\s+/g, "").includes(probe.shownText(node).replace(/\s+/g, ""))) return "old";
    return node.closest("[role=alert]") ? "alert" : "new";
  });
}
