import type { App } from "@sparloop/core";
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { routeDownloads } from "./downloads";
import { PAGE_SCRIPT } from "./in-page";

/** For Chromium's environment. Where the locale is not UTF-8, it calls a file with a name such as é.csv "download". */
export const UTF8_LOCALE = { LC_ALL: "C.UTF-8" };

/** A page, and the way to what Playwright cannot do with it. */
export interface Tab {
  page: Page;
  devtools: CDPSession;
  /** What DevTools calls the page and its context. */
  target: { targetId: string; browserContextId?: string };
}

/** How a context reaches other hosts. */
export type PageProxy = { server: string; bypass: string } | undefined;

/** Sends all but an app's own addresses through its proxy. Chromium would otherwise exempt loopback and link-local ones. */
export function proxyOf({ proxy, url, services }: App): PageProxy {
  const own = [url ?? [], Object.values(services)].flat().map((address) => new URL(address).host);
  return proxy ? { server: proxy, bypass: ["<-loopback>", ...own].join(",") } : undefined;
}

/** Opens a context whose pages run the page script. */
export async function openContext(
  browser: Browser,
  proxy?: PageProxy,
  acceptDownloads = false,
): Promise<BrowserContext> {
  const viewport = { width: 1280, height: 720 };
  const context = await browser.newContext({ viewport, locale: "en-US", acceptDownloads, proxy });
  await context.addInitScript(PAGE_SCRIPT);
  return context;
}

/** Opens a blank page in a context of its own, which the caller closes. */
export async function openTab(browser: Browser, proxy?: PageProxy): Promise<Tab> {
  const page = await (await openContext(browser, proxy, true)).newPage();
  routeDownloads(page);
  return tabOf(page);
}

/** Opens a DevTools session on a page. */
export async function tabOf(page: Page): Promise<Tab> {
  const devtools = await page.context().newCDPSession(page);
  return { page, devtools, target: (await devtools.send("Target.getTargetInfo")).targetInfo };
}
