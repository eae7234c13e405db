import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { routeDownloads } from "./downloads";
import { PAGE_SCRIPT } from "./in-page";

/** A page, and the way to what Playwright cannot do with it. */
export interface Tab {
  page: Page;
  devtools: CDPSession;
  /** What DevTools calls the page and its context. */
  target: { targetId: string; browserContextId?: string };
}

/** Opens a context whose pages run the page script. */
export async function openContext(browser: Browser, acceptDownloads = false): Promise<BrowserContext> {
  const viewport = { width: 1280, height: 720 };
  const context = await browser.newContext({ viewport, locale: "en-US", acceptDownloads });
  await context.addInitScript(PAGE_SCRIPT);
  return context;
}

/** Opens a blank page in a context of its own, which the caller closes. */
export async function openTab(browser: Browser): Promise<Tab> {
  const page = await (await openContext(browser, true)).newPage();
  routeDownloads(page);
  return tabOf(page);
}

/** Opens a DevTools session on a page. */
export async function tabOf(page: Page): Promise<Tab> {
  const devtools = await page.context().newCDPSession(page);
  return { page, devtools, target: (await devtools.send("Target.getTargetInfo")).targetInfo };
}
