import { type AuditContext, messageOf } from "@sparloop/core";
import type { BrowserContext, Page } from "playwright-core";
import { relative } from "../../checks/origins";
import { shorten } from "../../checks/values";
import { keepOnApp } from "../other-hosts";
import { wasInterrupted } from "../page-activity";
import { PageFault, watchSettling } from "../settling";
import { tabOf } from "../tab";
import { watchTraffic } from "../traffic";
import { inspect, type Stop, type Visit } from "./inspect";
import { VIEWPORTS } from "./layout";
import { watchPage } from "./network";
import { pathsOf } from "./paths";
import { collectProblems, stable } from "./problems";

const LOAD_MS = 30_000;

/** Opens each page once, as a visitor who is signed out, and closes the browser context afterwards. */
export async function visitPages(browser: BrowserContext, context: AuditContext): Promise<Visit> {
  const visit: Visit = { stops: [], revisited: [], problems: collectProblems(), screenshots: [] };
  const close = (): Promise<void> => browser.close().catch(() => {});
  context.signal.addEventListener("abort", close);
  try {
    context.signal.throwIfAborted();
    browser.on("dialog", (dialog) => void dialog.dismiss().catch(() => {}));
    for (const path of pathsOf(context.contract)) await visitPage(await browser.newPage(), path, visit, context);
    return visit;
  } catch (error) {
    context.signal.throwIfAborted();
    throw error;
  } finally {
    context.signal.removeEventListener("abort", close);
    await close();
  }
}

async function visitPage(page: Page, path: string, visit: Visit, context: AuditContext): Promise<void> {
  const { app, contract } = context;
  const { problems } = visit;
  const stop = { page, path, settling: watchSettling(page, watchTraffic(page, app, true), context) };
  watchPage(page, { app, contract, path, problems });
  await keepOnApp(await tabOf(page), app, (url) =>
    problems.add("other-hosts", new URL(url).hostname, `${path} leads to ${new URL(url).host}`),
  );
  await page.setViewportSize(VIEWPORTS[0]);

  const refused: string[] = [];
  page.on("response", (response) => {
    const isRefusal = response.status() >= 400 && ["fetch", "xhr"].includes(response.request().resourceType());
    if (isRefusal) refused.push(`${relative(response.url(), app)} answered ${response.status()}`);
  });
  let remark: string | undefined = "no page";

  try {
    if (await open(stop, visit, context)) {
      const reached = relative(page.url(), app);
      remark = reached === relative(new URL(path, app.url), app) ? refused[0] : `led to ${reached}`;
      await inspect(stop, visit, context);
    }
  } catch (error) {
    if (error instanceof PageFault) problems.add("page-errors", `${path} hangs`, `On ${path}, ${error.message}`);
    else if (!wasInterrupted(error)) throw error;
  }
  visit.stops.push(remark ? `${path} (${shorten(remark, 100)})` : path);
  // Chromium may never confirm the close of a page that has only just navigated. It goes with its context in any case.
  page.close().catch(() => {});
}

/** Resolves to whether there is a page to look at: a download, a JSON answer or an error page is none. */
async function open({ page, path, settling }: Stop, { problems }: Visit, { app }: AuditContext): Promise<boolean> {
  const response = await page
    .goto(new URL(path, app.url).href, { waitUntil: "commit", timeout: LOAD_MS })
    .catch((error: Error) => {
      if (error.name === "TimeoutError") {
        problems.add("failed-requests", `GET ${stable(path)}`, `${path} did not answer within ${LOAD_MS / 1000} s`);
      } else if (!/net::ERR_|Download is starting/.test(messageOf(error))) throw error;
    });
  if (!response?.ok() || !/html|^$/.test(response.headers()["content-type"] ?? "")) return false;
  await settling.settle();
  await settling.rest();
  return true;
}
