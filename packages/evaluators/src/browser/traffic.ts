import type { App } from "@sparloop/core";
import type { Page, Request } from "playwright-core";
import { isOwn } from "../checks/origins";

/** A page's requests that are under way. */
export interface Traffic {
  /**
   * Those worth waiting for: not streams, long polls, media or other hosts' extras.
   * A long poll looks like a slow answer, so a request is taken for one only after some seconds, and `extraMs` more.
   */
  awaited(extraMs?: number): Request[];
  /** Those whose bodies are still arriving, and are read. `reading` has the URLs that `fetch` is known to read. */
  arriving(reading: string[]): Request[];
  /** How many have started or ended so far. While it stays the same, nothing has happened. */
  changes(): number;
  /** Whether any is open, of whatever kind. */
  open(): boolean;
  /** Whether any has no answer yet, long polls among them. */
  unanswered(): boolean;
}

const ANSWER_MS = { read: 5000, write: 10_000, page: 15_000, picture: 1000, otherHost: 2000 };
const BODY_MS = { sized: 250, chunked: 2000 };
const KNOWN_POLL_MS = 250;
/** After this long, a body that is still arriving is taken for a feed. */
const FEED_MS = { read: 10_000, write: 60_000, events: 1000 };

/** The requests that a check keeps pending on purpose. Nothing waits for them. */
export const heldBack = new WeakSet<Request>();

/** The longest that each route has held a request, so that only the first check to meet a long poll waits it out. */
const heldByApp = new WeakMap<App, Map<string, number>>();

/** Starts to follow a page's requests. With `trustPolls`, what other pages have learnt of long polls is used. */
export function watchTraffic(page: Page, app: App, trustPolls: boolean): Traffic {
  const open = new Map<Request, { startedAt: number; bodyUntil?: number; feedAt?: number }>();
  const heldHere = new Map<string, number>();
  const heldInApp = heldByApp.get(app) ?? new Map<string, number>();
  heldByApp.set(app, heldInApp);
  let changes = 0;

  const end = (request: Request): void => {
    changes++;
    open.delete(request);
  };
  page.on("requestfinished", end).on("requestfailed", end);
  page.on("request", (request) => {
    changes++;
    open.set(request, { startedAt: performance.now() });
  });
  page.on("response", (response) => {
    const request = response.request();
    const entry = open.get(request);
    if (!entry) return;
    if (request.isNavigationRequest() && request.frame() === page.mainFrame() && response.status() !== 204) {
      // The requests of a document that has been left are not always reported as ended.
      for (const [other, { startedAt }] of open) if (startedAt < entry.startedAt) open.delete(other);
    }
    if (!isData(request)) return;
    // A body that the page never reads is never reported as finished either.
    const { "content-type": type = "", "content-length": length } = response.headers();
    const sized = length !== undefined || response.status() === 204;
    const streams = /event-stream|x-mixed-replace/.test(type);
    entry.bodyUntil = performance.now() + (streams ? 0 : sized ? BODY_MS.sized : BODY_MS.chunked);
    entry.feedAt = entry.startedAt + FEED_MS[request.method() !== "GET" ? "write" : streams ? "events" : "read"];
  });

  const isAwaited = (request: Request, startedAt: number, extraMs = 0): boolean => {
    if (heldBack.has(request)) {
      // Its time starts when it is let go.
      open.set(request, { startedAt: performance.now() });
      return false;
    }
    const age = performance.now() - startedAt;
    const type = request.resourceType();
    if (["eventsource", "websocket", "media", "ping"].includes(type)) return false;
    if (type === "image" || type === "font") return age < ANSWER_MS.picture;
    if (!isData(request)) return age < ANSWER_MS.page;
    if (!isOwn(request.url(), app)) return age < ANSWER_MS.otherHost;
    if (/transport=polling|long-?poll/i.test(request.url()) && request.method() === "GET") return age < KNOWN_POLL_MS;

    const route = `${request.method()} ${new URL(request.url()).pathname}`;
    const usual = request.method() === "GET" ? ANSWER_MS.read : ANSWER_MS.write;
    for (const held of [heldHere, heldInApp]) held.set(route, Math.max(age, held.get(route) ?? 0));
    const longestMs = (trustPolls ? heldInApp : heldHere).get(route) ?? 0;
    return age < (longestMs >= usual + extraMs ? KNOWN_POLL_MS : usual + extraMs);
  };

  return {
    awaited: (extraMs) =>
      [...open]
        .filter(([request, { startedAt, bodyUntil }]) =>
          bodyUntil === undefined ? isAwaited(request, startedAt, extraMs) : performance.now() < bodyUntil,
        )
        .map(([request]) => request),
    arriving: (reading) =>
      [...open]
        .filter(([request, { feedAt = 0 }]) => performance.now() < feedAt && isOwn(request.url(), app))
        .map(([request]) => request)
        .filter((request) => request.resourceType() === "xhr" || reading.includes(request.url())),
    changes: () => changes,
    unanswered: () =>
      [...open].some(
        ([request, { bodyUntil }]) =>
          bodyUntil === undefined && !heldBack.has(request) && request.resourceType() !== "eventsource",
      ),
    open: () => open.size > 0,
  };
}

function isData(request: Request): boolean {
  return ["fetch", "xhr", "other"].includes(request.resourceType());
}
