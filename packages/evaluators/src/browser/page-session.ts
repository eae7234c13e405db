import { bullets, type CheckResource, SparloopError, type StepContext } from "@sparloop/core";
import type { Page } from "playwright-core";
import { cookiesOf } from "../api/cookie-jar";
import { incidentsOf, note, noteFault } from "../checks/incidents";
import { isOwn, relative } from "../checks/origins";
import { shorten } from "../checks/values";
import { answerDialogs, type ExpectDialog } from "./dialogs";
import { blockOtherHosts, isForeign } from "./other-hosts";
import { saveFailureEvidence } from "./page-evidence";
import { grantUnasked } from "./permissions";
import { type PageProxy, proxyOf, type Tab } from "./tab";
import { followTabs, type Tabs } from "./tabs";
import { leaveUnpainted } from "./unpainted";

/** What a page has done so far, oldest first. Each list holds a line once, and at most 100 lines. */
export interface PageRecord {
  /** Uncaught exceptions. */
  pageErrors: string[];
  consoleErrors: string[];
  /** Alerts, confirms and prompts, with how they were answered. */
  dialogs: string[];
  /** Requests to the app that were answered with 400 or more, or not at all: `GET /api/items: 500`. */
  failedRequests: string[];
  /** The URLs of requests to other hosts. */
  otherHosts: string[];
  /** The URLs on other hosts that the page was kept from leaving for. */
  refusedExits: string[];
}

/** One user's page, for the length of a check or a session. */
export interface PageSession extends PageRecord, Tabs, CheckResource {
  expectDialog: ExpectDialog;
}

/** Where pages come from. `browser()` provides it, as the resource with the key {@link TAB_SOURCE}. */
export interface TabSource extends CheckResource {
  newTab(proxy?: PageProxy): Promise<Tab>;
  blocksOtherHosts: boolean;
  /** Someone else shows or traces its pages, so they are painted, and not traced a second time. */
  isWatched?: boolean;
}

/** The key of the {@link TabSource}. */
export const TAB_SOURCE = "browser";

/** The page of the user who takes the step. It is opened, blank, on first use. */
export async function pageOf(context: StepContext): Promise<PageSession> {
  const source = await context.resource<TabSource>(TAB_SOURCE, () => {
    throw new SparloopError("misuse", "A page is needed, but there is no browser. Add browser() to the evaluators.");
  });
  return context.resource(`page:${context.user}`, async () => {
    const tab = await source.newTab(proxyOf(context.app));
    try {
      return await startSession(tab, source, context);
    } catch (error) {
      await tab.page.context().close();
      throw error;
    }
  });
}

async function startSession(tab: Tab, source: TabSource, context: StepContext): Promise<PageSession> {
  const { page } = tab;
  const { app, evidence, patient, user } = context;
  const browser = page.context();
  const record = await recordPage(page, context);
  const traced = patient && evidence !== undefined && !source.isWatched;

  const [tabs] = await Promise.all([
    followTabs(tab, context, (url) => record.refusedExits.push(shorten(url, 200)) > 100 && record.refusedExits.pop()),
    (await cookiesOf(context)).shareWith(browser),
    source.blocksOtherHosts && blockOtherHosts(browser, app, (url) => note(record.otherHosts, shorten(url, 200))),
    grantUnasked(tab),
    !patient && !source.isWatched && leaveUnpainted(tab),
    traced && browser.tracing.start({ snapshots: true, screenshots: true }),
  ]);
  const incidents = await incidentsOf(context);
  incidents.pending.push(tabs.rest);
  let sendsToken = false;
  browser.on("request", (request) => {
    sendsToken ||= "authorization" in request.headers();
  });
  incidents.visitors.set(user, {
    path: () => (isOwn(tabs.page.url(), app) ? relative(tabs.page.url(), app) : undefined),
    isKnown: async () => sendsToken || (await browser.cookies().catch(() => [])).length > 0,
  });

  const whose = user ? ` of ${user}` : "";
  const list = (title: string, lines: string[]): string[] =>
    lines.length ? [`${title}${whose}:\n${bullets(lines.slice(-5))}`] : [];
  return {
    ...record,
    ...tabs,
    get page() {
      return tabs.page;
    },
    expectDialog: answerDialogs(browser, record.dialogs),
    explain: async () => ({
      details: [
        `The page${whose} was at ${shorten(relative(tabs.page.url(), app), 200)}`,
        ...list("Dialogs", record.dialogs),
        ...list("Uncaught exceptions", record.pageErrors),
        ...list("Console errors", record.consoleErrors),
        ...list("Failed requests", record.failedRequests),
        ...list(`Requests to other hosts${source.blocksOtherHosts ? " (blocked)" : ""}`, record.otherHosts),
      ],
      evidence: evidence && (await saveFailureEvidence(tabs.page, evidence, { whose, traced })),
    }),
    close: () => browser.close(),
  };
}

async function recordPage(page: Page, context: StepContext): Promise<PageRecord> {
  const { app } = context;
  const incidents = await incidentsOf(context);
  const record: PageRecord = {
    pageErrors: [],
    consoleErrors: [],
    dialogs: [],
    failedRequests: [],
    otherHosts: [],
    refusedExits: [],
  };
  const noteHost = (url: string): void => {
    if (isForeign(url, app)) note(record.otherHosts, shorten(url, 200));
  };
  const name = (method: string, url: string): string => `${method} ${shorten(relative(url, app), 200)}`;
  const pathOf = (at: Page | null): string | undefined => (at ? shorten(relative(at.url(), app), 200) : undefined);

  page.on("websocket", (socket) => noteHost(socket.url()));
  page
    .context()
    .on("request", (request) => noteHost(request.url()))
    .on("weberror", (thrown) => {
      const { name, message, stack } = thrown.error();
      const frame = stack?.match(/^\s+(at .*)$/m)?.[1]?.replaceAll(app.url ?? "", "");
      const line = shorten([name ? `${name}: ${message}` : message, frame].filter(Boolean).join(" "), 400);
      note(record.pageErrors, line);
      const subject = name ? `${name}: ${message}` : message;
      noteFault(incidents, { kind: "exception", subject, line: `uncaught ${line}`, page: pathOf(thrown.page()) });
    })
    .on("console", (message) => {
      // The browser logs each failed request too, and those have a list of their own.
      if (message.type() !== "error" || message.text().startsWith("Failed to load resource")) return;
      note(record.consoleErrors, shorten(message.text(), 400));
    })
    .on("response", (response) => {
      const [status, url] = [response.status(), response.url()];
      if (status < 400 || isForeign(url, app) || (status === 404 && url.endsWith("/favicon.ico"))) return;
      const request = name(response.request().method(), url);
      note(record.failedRequests, `${request}: ${status}`);
      const subject = `${response.request().method()} ${new URL(url).pathname}`;
      if (status >= 500) noteFault(incidents, { kind: "answer", subject, line: `${request} answered ${status}` });
    })
    .on("requestfailed", (request) => {
      const reason = request.failure()?.errorText ?? "failed";
      if (reason === "net::ERR_ABORTED" || isForeign(request.url(), app)) return;
      note(record.failedRequests, `${name(request.method(), request.url())}: ${reason}`);
      incidents.unanswered = true;
    });
  return record;
}
