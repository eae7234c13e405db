import { type App, clip } from "@sparloop/core";
import type { Page } from "playwright-core";
import { treeOf } from "../browser/frames";
import type { PageRecord, PageSession } from "../browser/page-session";
import { takeScreenshot } from "../browser/screenshot";
import { relative } from "../checks/origins";
import { shorten } from "../checks/values";
import { STEP_TEXT_LIMIT } from "./limits";
import { changesBetween, collapseRuns, outlineOf } from "./outline";
import { standpointOf } from "./standpoint";

const VIEW_LIMIT = 5000;
const WHOLE_LIMIT = 20_000;
const NEWS_LIMIT = 5;
const NEWS: Record<keyof PageRecord, string> = {
  dialogs: "dialog",
  pageErrors: "uncaught",
  consoleErrors: "console error",
  failedRequests: "failed request",
  refusedExits: "kept from leaving for",
  otherHosts: "asked another host",
};

/** Words what has happened on one page since the last call. With `whole`, it gives all of the page's outline. */
export type PageView = (options?: { whole?: boolean }) => Promise<string>;

/** Where a page is, for the judge. */
export function pathOf(page: Page, app: App): string {
  return shorten(relative(page.url(), app), 200);
}

/** Notes how a page stands. The function that it resolves to words what has changed since, to the eye as well. */
export async function watchPage(session: PageSession): Promise<() => Promise<string>> {
  const { rest, answered } = session;
  const read = async (): Promise<{ outline: string[]; picture: Buffer }> => {
    await rest();
    const { page } = session;
    const outline = outlineOf(await answered(treeOf(page)));
    return { outline, picture: (await answered(takeScreenshot(page, { viewportOnly: true, forModel: true }))).data };
  };
  const before = await read();
  return async () => {
    const after = await read();
    const changes = changesBetween(before.outline, after.outline) ?? after.outline;
    if (changes.length > 0) return clip(["the page changed:", ...changes].join("\n"), STEP_TEXT_LIMIT);
    return after.picture.equals(before.picture)
      ? "nothing changed"
      : "the outline is the same, but the page looks different";
  };
}

/** Starts to follow one user's page. */
export function viewOf(session: PageSession, { app, user }: { app: App; user: string }): PageView {
  const told = new Map<string, number>();
  let last: string[] | undefined;
  let stood = { focus: "nothing", viewport: "1280x720" };
  let tab = session.page.context().pages()[0];

  async function moves(): Promise<string[]> {
    const [before, left] = [stood, tab];
    tab = session.page;
    stood = await session.answered(standpointOf(tab));
    return [
      left !== tab && (left?.isClosed() ? "the tab has closed" : "a new tab has opened, and `back` leaves it"),
      before.viewport !== stood.viewport && `viewport: ${stood.viewport}`,
      before.focus !== stood.focus && `focus: ${stood.focus}`,
    ].filter((line) => line !== false);
  }

  function news(): string[] {
    return Object.entries(NEWS).flatMap(([list, title]) => {
      const lines = session[list as keyof PageRecord];
      const fresh = lines.slice(told.get(list) ?? 0);
      told.set(list, lines.length);
      const more = fresh.length > NEWS_LIMIT ? [`and ${fresh.length - NEWS_LIMIT} more`] : [];
      return [...fresh.slice(0, NEWS_LIMIT), ...more].map((line) => `${title}: ${line}`);
    });
  }

  return async ({ whole = false } = {}) => {
    await session.rest();
    const snapshot = await session.answered(treeOf(session.page));
    const outline = outlineOf(snapshot);
    const changes = last && !whole ? changesBetween(last, outline) : undefined;
    last = outline;

    const place = `page${user ? ` of ${user}` : ""} ${pathOf(session.page, app)}`;
    const more = [...(await moves()), ...news()];
    if (changes?.length === 0) return [`${place}: no change`, ...more].join("\n");
    const body = whole
      ? clip(outlineOf(snapshot, WHOLE_LIMIT).join("\n"), WHOLE_LIMIT)
      : clip(collapseRuns(changes ?? outline).join("\n"), VIEW_LIMIT);
    return [`${place}${changes ? ", changes" : ""}:`, body || "(nothing)", ...more].join("\n");
  };
}
