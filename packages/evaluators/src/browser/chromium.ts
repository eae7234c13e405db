import { createRequire } from "node:module";
import { clip, messageOf, SparloopError } from "@sparloop/core";
import type { Browser, BrowserContext } from "playwright-core";
import { within } from "../checks/waiting";
import { requireBrowser } from "./find-browser";
import { registerSight } from "./matches";
import { openContext, openTab, type PageProxy, type Tab, UTF8_LOCALE } from "./tab";

/** A hold on the one Chromium that all runs in this process share. It is launched on first use. */
interface Chromium {
  /** Launches it if it is not running, and opens a tab ahead of need. */
  warmUp(): Promise<void>;
  newContext(proxy?: PageProxy): Promise<BrowserContext>;
  /** A blank page in a context of its own, which the caller closes. */
  newTab(proxy?: PageProxy): Promise<Tab>;
  /** The last release closes it: at once, or after `lingerMs` if nobody has taken hold by then. */
  release(lingerMs?: number): Promise<void>;
}

interface Shared {
  holders: number;
  running?: Promise<{ browser: Browser; spare?: { tab: Promise<Tab>; key?: string }; lastKey?: string }>;
  closing?: NodeJS.Timeout;
}

/** A browser that is slow to close goes on closing, but does not hold up the end of a run. */
const CLOSE_MS = 1500;

const sharedByPath = new Map<string, Shared>();

/** Takes hold of the shared Chromium. It throws, with the next step, if this machine has no browser. */
export function holdChromium(executablePath?: string): Chromium {
  const path = requireBrowser(executablePath);
  const shared = sharedByPath.get(path) ?? { holders: 0 };
  sharedByPath.set(path, shared);
  shared.holders++;
  clearTimeout(shared.closing);
  let released = false;

  const running = (): NonNullable<Shared["running"]> => {
    if (released) return Promise.reject(new Error("the browser has been released"));
    if (shared.running) return shared.running;
    const launched = launch(path).then((browser) => ({ browser: browser.on("disconnected", forget) }));
    function forget(): void {
      if (shared.running === launched) shared.running = undefined;
    }
    launched.catch(forget);
    shared.running = launched;
    return launched;
  };
  const close = async (): Promise<void> => {
    const launched = shared.running;
    shared.running = undefined;
    const closing = launched?.then(({ browser }) => browser.close()).catch(() => {});
    if (closing) await within(closing, { ms: CLOSE_MS, late() {} });
  };
  const spareTab = (browser: Browser, proxy?: PageProxy): { tab: Promise<Tab>; key?: string } => {
    const tab = openTab(browser, proxy);
    tab.catch(() => {});
    return { tab, key: JSON.stringify(proxy) };
  };

  return {
    async warmUp() {
      const current = await running();
      current.spare ??= spareTab(current.browser);
    },
    newContext: async (proxy) => openContext((await running()).browser, proxy),
    async newTab(proxy) {
      const current = await running();
      const { spare, lastKey } = current;
      const key = JSON.stringify(proxy);
      const fits = spare !== undefined && spare.key === key;
      const tab = fits ? spare.tab : openTab(current.browser, proxy);
      // A context keeps its proxy, so a spare is worth opening only for an app that asks for one tab after another.
      current.lastKey = key;
      if (fits || key === lastKey) {
        if (!fits) spare?.tab.then(({ page }) => page.context().close()).catch(() => {});
        current.spare = spareTab(current.browser, proxy);
      }
      // A tab that waited for long may have died with its browser.
      const opened = await tab.catch(() => undefined);
      return opened && !opened.page.isClosed() ? opened : openTab((await running()).browser, proxy);
    },
    async release(lingerMs) {
      if (released) return;
      released = true;
      if (--shared.holders > 0) return;
      if (lingerMs) shared.closing = setTimeout(close, lingerMs);
      else await close();
    },
  };
}

/** Playwright speaks to it over a pipe, and Chromium exits when that closes, so it cannot outlive this process. */
async function launch(executablePath: string): Promise<Browser> {
  // An `import` would first scan its megabytes of CommonJS for their exports.
  const { chromium, selectors }: typeof import("playwright-core") = createRequire(import.meta.url)("playwright-core");
  await registerSight(selectors);
  const env = Object.entries(process.env).filter(([name]) => !/KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i.test(name));
  try {
    return await chromium.launch({
      executablePath,
      env: { ...Object.fromEntries(env), ...UTF8_LOCALE },
      args: ["--disable-domain-reliability", "--no-pings", "--dns-prefetch-disable", "--disable-gpu"],
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      timeout: 60_000,
    });
  } catch (error) {
    const advice = "Set SPARLOOP_BROWSER to a Chromium, Chrome or Edge that runs on this machine.";
    const message = `The browser at "${executablePath}" did not start. ${advice}\n${clip(messageOf(error), 1000)}`;
    throw new SparloopError("misuse", message, { cause: error });
  }
}
