import { type App, pause } from "@sparloop/core";
import type { Page } from "playwright-core";
import { relative } from "../checks/origins";
import { within } from "../checks/waiting";
import type { Probed } from "./in-page";
import type { Activity } from "./in-page/activity";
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
  /** Whether the page is waiting for an answer of any kind. */
  hasOpenRequests(): boolean;
  /** Whether nothing has changed for this long, and nothing is left that could change the page. */
  isIdle(forMs: number): Promise<boolean>;
  /** Awaits a call into the page. It rejects with a {@link PageFault} if the page's own code blocks it. */
  answered<Result>(call: Promise<Result>): Promise<Result>;
}

/** After an action, timers that are due this soon are part of it. */
const ACTION_TIMERS_MS = 60;
/** For this long after an action, a timer or a changing DOM means that more is to come. */
const REST_MS = 2000;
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

  const answered: Settling["answered"] = (call) =>
    within(call, {
      ms: FROZEN_MS,
      signal,
      late() {
        throw new PageFault(`the page has not responded for ${FROZEN_MS / 1000} s: a script or a page load blocks it`);
      },
    });

  const activity = (): Promise<Activity> =>
    answered(
      page
        .evaluate(() => (window as Probed).__probe?.activity())
        .then(
          (read) => read ?? { loading: false, nextTimerMs: null, quietMs: Number.POSITIVE_INFINITY, alive: false },
          (error: unknown) => {
            if (!wasInterrupted(error)) throw error;
            return { loading: true, nextTimerMs: null, quietMs: 0, alive: true };
          },
        ),
    );

  const unrest: Settling["unrest"] = async (extraMs, isOver) => {
    const before = traffic.changes();
    const { loading, nextTimerMs, quietMs } = await activity();
    const [request] = traffic.awaited(isOver ? 0 : extraMs);
    if (request) return `${request.method()} ${relative(request.url(), app)} has not been answered`;
    if (loading) return "its document is still loading";
    // A load that never ends looks like a long poll, except that the page says so.
    if (traffic.unanswered() && (await answered(saysLoading(page)))) return "it says that it is loading";
    if (isOver) return undefined;
    const leftMs = actedAt + REST_MS - performance.now();
    const timerIsDue = nextTimerMs !== null && nextTimerMs < leftMs;
    const changing = traffic.changes() !== before || quietMs < QUIET_DOM_MS;
    return leftMs > 0 && (timerIsDue || changing) ? "it is still changing" : undefined;
  };

  return {
    answered,
    unrest,
    async settle() {
      const start = performance.now();
      for (;;) {
        const before = traffic.changes();
        const { loading, nextTimerMs } = await activity();
        const requests = traffic.awaited();
        const elapsed = performance.now() - start;
        const timerIsDue = nextTimerMs !== null && elapsed < 300 && nextTimerMs < ACTION_TIMERS_MS;
        if (!loading && !timerIsDue && requests.length === 0 && traffic.changes() === before) break;
        while (traffic.awaited().some((request) => requests.includes(request))) await pause(4, signal);
        if (elapsed > (loading ? LOADING_MS : BUSY_MS)) break;
        if (requests.length === 0 && (loading || timerIsDue)) await pause(10, signal);
      }
      actedAt = performance.now();
    },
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

/** Whether a call into a page failed only because the page went on to another document. */
export function wasInterrupted(error: unknown): boolean {
  return /context was destroyed|Cannot find context|frame was detached|navigat(ed|ing)/i.test(String(error));
}
