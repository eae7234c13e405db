import { type App, pause } from "@sparloop/core";
import type { Page, Request } from "playwright-core";
import { relative } from "../checks/origins";
import { within } from "../checks/waiting";
import type { Probed } from "./in-page";
import type { Activity } from "./in-page/activity";
import { isForeign } from "./other-hosts";
import { activityOf } from "./page-activity";
import type { Traffic } from "./traffic";

/** The page cannot be used any more, through the app's fault. */
export class PageFault extends Error {}

/** Tells when a page has finished what it was set off to do. */
export interface Settling {
  /** Call it after an action. It resolves once the requests that the action set off have been answered. */
  settle(): Promise<void>;
  /** Waits until the page is at rest, for `ms` at most. */
  rest(ms?: number): Promise<void>;
  /**
   * Why the page is not at rest, so that it proves no absence. An answer may take `extraMs` longer than usual.
   * When the time `isOver`, a page that merely keeps changing, as one with a clock does, counts as at rest.
   */
  unrest(extraMs?: number, isOver?: boolean): Promise<string | undefined>;
  /** Whether the page shows nothing yet of the last typing, and has work in hand, as a search that waits for a pause has. */
  isYetToReact(): Promise<boolean>;
  /** Whether the page is waiting for an answer that is worth waiting for. */
  isWaiting(): Promise<boolean>;
  /** Whether the page is waiting for an answer of any kind. */
  hasOpenRequests(): boolean;
  /** Whether nothing has changed for this long, and nothing is left that could change the page. */
  isIdle(forMs: number): Promise<boolean>;
  /** Awaits a call into the page. It rejects with a fault of the app if the page's own code blocks it. */
  answered<Result>(call: Promise<Result>): Promise<Result>;
}

/** After an action, timers that are due this soon are part of it. */
const ACTION_TIMERS_MS = 60;
/** For this long after an action, a timer or a changing DOM means that more is to come. */
const REST_MS = 2000;
/** How long a socket or a worker gets to reply, and how long it must be silent to have said all. */
const REPLY_MS = 3000;
const NEWS_MS = { usual: 1000, forAbsence: 2000 };
const QUIET_DOM_MS = 50;
/** A page that always has a request under way is polling, and gets no longer than this. */
const BUSY_MS = 3000;
const LOADING_MS = 15_000;
const FROZEN_MS = 20_000;

/** Starts to follow what a page is doing. */
export function watchSettling(
  page: Page,
  traffic: Traffic,
  { app, signal }: { app: App; signal: AbortSignal },
): Settling {
  let actedAt = performance.now();
  let hasMoreInHand = false;

  const answered: Settling["answered"] = (call) =>
    within(call, {
      ms: FROZEN_MS,
      signal,
      late() {
        throw new PageFault(`the page has not responded for ${FROZEN_MS / 1000} s: a script or a page load blocks it`);
      },
    });

  const activity = (): Promise<Activity> => answered(activityOf(page, (frame) => !isForeign(frame.url(), app)));

  /** What the page is waiting for from outside. */
  function awaited({ loading, reading, askedMs }: Activity, extraMs = 0, isOver = false): string | undefined {
    const name = (request: Request): string => `${request.method()} ${relative(request.url(), app)}`;
    const [request] = traffic.awaited(isOver ? 0 : extraMs);
    if (request) return `${name(request)} has not been answered`;
    // In the end, a GET that goes on and on is taken for a feed.
    const stream = traffic.arriving(reading).find((one) => !isOver || one.method() !== "GET");
    if (stream) return `the answer to ${name(stream)} is still arriving`;
    if (loading) return "its document is still loading";
    return !isOver && askedMs < REPLY_MS ? "a socket or a worker has not replied" : undefined;
  }

  const unrest: Settling["unrest"] = async (extraMs, isOver) => {
    const before = traffic.changes();
    const now = await activity();
    const waiting = awaited(now, extraMs, isOver);
    if (waiting) return waiting;
    // A load that never ends looks like a long poll or a feed, except that the page says so.
    const isOwed = traffic.unanswered() || traffic.arriving(now.reading).length > 0 || Number.isFinite(now.askedMs);
    if (isOwed && (await answered(saysLoading(page)))) return "it says that it is loading";
    if (isOver) return undefined;
    const sinceMs = performance.now() - actedAt;
    const newsMs = NEWS_MS[extraMs === undefined ? "usual" : "forAbsence"];
    const mayHear = Number.isFinite(now.heardMs) && Math.min(now.heardMs, sinceMs) < newsMs;
    if (mayHear && sinceMs < REPLY_MS) return "a socket or a worker may have more to say";
    const leftMs = REST_MS - sinceMs;
    const changing = traffic.changes() !== before || now.quietMs < QUIET_DOM_MS || now.working || now.deferring;
    // On a busy machine a page sets its timers late, and one that was set in time is still waited for.
    const isOwedTimer = extraMs !== undefined && now.shortTimerSetMs < leftMs && leftMs > -REST_MS;
    return isOwedTimer || (leftMs > 0 && (now.nextTimerMs < leftMs || changing)) ? "it is still changing" : undefined;
  };

  return {
    answered,
    unrest,
    async settle() {
      const start = performance.now();
      for (;;) {
        const before = traffic.changes();
        const { loading, nextTimerMs, working, askedMs } = await activity();
        hasMoreInHand = nextTimerMs < REST_MS || askedMs < REPLY_MS;
        const requests = traffic.awaited();
        const elapsed = performance.now() - start;
        const moreIsDue = (elapsed < 300 && nextTimerMs < ACTION_TIMERS_MS) || (elapsed < 1000 && working);
        if (!loading && !moreIsDue && requests.length === 0 && traffic.changes() === before) break;
        while (traffic.awaited().some((request) => requests.includes(request))) await pause(4, signal);
        if (elapsed > (loading ? LOADING_MS : BUSY_MS)) break;
        if (requests.length === 0 && (loading || moreIsDue)) await pause(10, signal);
      }
      actedAt = performance.now();
    },
    async isYetToReact() {
      hasMoreInHand &&= (await answered(page.evaluate(() => (window as Probed).__probe?.isUnmovedByKey()))) === true;
      hasMoreInHand &&= (await unrest()) !== undefined;
      return hasMoreInHand;
    },
    isWaiting: async () => awaited(await activity()) !== undefined,
    hasOpenRequests: traffic.unanswered,
    async rest(ms = BUSY_MS) {
      const start = performance.now();
      while (performance.now() - start < ms && (await unrest())) await pause(20, signal);
    },
    async isIdle(forMs) {
      if (traffic.open()) return false;
      const { loading, alive, quietMs } = await activity();
      return !loading && !alive && quietMs >= forMs && !traffic.open();
    },
  };
}

async function saysLoading(page: Page): Promise<boolean> {
  const signs = page.locator("[aria-busy=true]").or(page.getByText(/^\s*loading\b.{0,30}$/i));
  return (
    (await signs
      .filter({ visible: true })
      .count()
      .catch(() => 1)) > 0
  );
}
