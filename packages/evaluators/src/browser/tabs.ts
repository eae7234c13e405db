import { type App, pause } from "@sparloop/core";
import type { Page } from "playwright-core";
import { routeDownloads } from "./downloads";
import { hasDocument } from "./frames";
import { isForeign, keepOnApp } from "./other-hosts";
import { type Settling, watchSettling } from "./settling";
import { type Tab, tabOf } from "./tab";
import { watchTraffic } from "./traffic";

/** One user's tabs. What settles is the one in front. */
export interface Tabs extends Settling {
  /** The tab or window that the app opened last and that is still open, or else the first. Read it anew after an action. */
  readonly page: Page;
  /** Whether nothing has been opened yet. */
  isBlank(): boolean;
  /** Whether a call failed only because a tab that the app had opened was closed under it. */
  lostTab(error: unknown): boolean;
}

/** How long a window that was asked for may take to get its document. */
const OPENING_MS = 5000;

/** Follows a user from tab to tab, and keeps each on the app. `refused` is told where one would have gone. */
export async function followTabs(
  first: Tab,
  context: { app: App; signal: AbortSignal; patient: boolean },
  refused: (url: string) => void,
): Promise<Tabs> {
  const { app, signal, patient } = context;
  const watch = (page: Page) => ({ page, settling: watchSettling(page, watchTraffic(page, app, !patient), context) });
  const home = watch(first.page);
  const opened: (typeof home)[] = [];
  const front = (): typeof home =>
    opened.findLast(({ page }) => !page.isClosed() && hasDocument(page.mainFrame())) ?? home;
  let askedAt: number[] = [];
  const isOpening = (): boolean => {
    askedAt = askedAt.filter((at) => performance.now() - at < OPENING_MS);
    return askedAt.length > 0;
  };
  const lostTab = (error: unknown): boolean =>
    opened.length > 0 && !first.page.isClosed() && /has been closed|Target closed/.test(String(error));

  async function guard(tab: Tab): Promise<void> {
    tab.devtools.on("Page.windowOpen", ({ url }) => {
      if (/^(https?|about|blob):/.test(url)) askedAt.push(performance.now());
    });
    // A window that turns out to be a download never gets a document.
    tab.page.on("download", () => askedAt.shift());
    const refuse = (url: string): void => {
      refused(url);
      if (tab !== first && tab.page.url() === "about:blank") tab.page.close().catch(() => {});
    };
    await Promise.all([tab.devtools.send("Page.enable"), keepOnApp(tab, app, refuse)]);
  }

  first.page.context().on("page", (page) => {
    askedAt.shift();
    if (isForeign(page.url(), app) || page.url().startsWith("chrome-error:")) {
      if (isForeign(page.url(), app)) refused(page.url());
      return void page.close().catch(() => {});
    }
    const tab = watch(page);
    opened.push(tab);
    page.on(
      "download",
      () => page.url() === "about:blank" && opened.includes(tab) && opened.splice(opened.indexOf(tab), 1),
    );
    routeDownloads(page);
    tabOf(page)
      .then(guard)
      .catch(() => {});
  });
  await guard(first);

  /** Asks the tab in front, and asks again if another has come to the front meanwhile. */
  async function inFront<Result>(ask: (settling: Settling) => Promise<Result>): Promise<Result> {
    for (;;) {
      const asked = front();
      try {
        const result = await ask(asked.settling);
        while (isOpening()) await pause(10, signal);
        if (front() === asked) return result;
      } catch (error) {
        if (!lostTab(error)) throw error;
        await pause(10, signal);
      }
    }
  }

  return {
    get page() {
      return front().page;
    },
    isBlank: () => front() === home && first.page.url() === "about:blank",
    lostTab,
    settle: () => inFront((tab) => tab.settle()),
    rest: (ms) => inFront((tab) => tab.rest(ms)),
    unrest: (extraMs, isOver) => inFront((tab) => tab.unrest(extraMs, isOver)),
    isYetToReact: () => inFront((tab) => tab.isYetToReact()),
    isWaiting: () => inFront((tab) => tab.isWaiting()),
    isIdle: (forMs) => inFront((tab) => tab.isIdle(forMs)),
    hasOpenRequests: () => front().settling.hasOpenRequests(),
    answered: home.settling.answered,
  };
}
