import { unescape as percentDecoded } from "node:querystring";
import type { CheckResource } from "@sparloop/core";
import type { BrowserContext } from "playwright-core";
import { z } from "zod";
import { definePageStep } from "./page-step";

/** The paths that one user's requests do not reach. */
interface Outage extends CheckResource {
  paths: Set<string>;
  watching?: Promise<unknown>;
}

/** The `offline` step. */
export const offline = definePageStep({
  description: "{path?, offline? (true)} fails the page's requests: all, or those that contain path.",
  input: z.strictObject({ path: z.string().min(1).optional(), offline: z.boolean().optional() }),
  asserts: false,
  async run({ path, offline = true }, { page, context, answered, settle }) {
    const outage = await context.resource<Outage>(`offline:${context.user}`, () => ({ paths: new Set() }));
    if (path === undefined) {
      if (!offline) outage.paths.clear();
      await answered(page.context().setOffline(offline));
    } else if (offline) {
      outage.paths.add(path);
      outage.watching ??= failRequests(page.context(), outage.paths);
      await answered(outage.watching);
    } else outage.paths.delete(path);
    await settle();
    return undefined;
  },
});

/** The route is the context's, since a page's own would not see what a service worker sends for it. */
function failRequests(browser: BrowserContext, paths: Set<string>): Promise<unknown> {
  const isLost = ({ pathname, search }: URL): boolean => {
    const spellings = [pathname + search, percentDecoded(pathname + search.replaceAll("+", " "))];
    return [...paths].some((path) => spellings.some((spelling) => spelling.includes(path)));
  };
  return browser.route(isLost, (route) => route.abort("connectionfailed").catch(() => {}));
}
