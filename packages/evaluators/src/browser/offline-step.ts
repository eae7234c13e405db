import { unescape as percentDecoded } from "node:querystring";
import type { App, CheckResource } from "@sparloop/core";
import type { BrowserContext, Route } from "playwright-core";
import { z } from "zod";
import { incidentsOf } from "../checks/incidents";
import { isOwn } from "../checks/origins";
import { definePageStep } from "./page-step";
import { heldBack } from "./traffic";

const offlineSchema = z
  .strictObject({
    path: z.string().min(1).optional(),
    offline: z.boolean().optional(),
    how: z.enum(["pending", "replyLost"]).optional(),
  })
  .refine(({ path, how, offline }) => !how || (path !== undefined && offline !== false), {
    path: ["how"],
    message: 'it needs "path", and does not go with "offline": false',
  });

/** What becomes of one user's requests. */
interface Outage extends CheckResource {
  paths: Map<string, z.infer<typeof offlineSchema>["how"]>;
  /** The requests that are kept pending, each with the path that caught it. */
  held: Map<Route, string>;
  watching?: Promise<unknown>;
}

/**
 * Fails the page's requests, or only those whose path and query contain `path`, until `offline: false`. `how: pending`
 * holds them instead, and `how: replyLost` lets the server act before they fail. It does not affect `request` steps or
 * an open event stream, and `path` does not stop a WebSocket.
 */
export const offline = definePageStep({
  description:
    "{path?, offline? (true), how?} fails the page's requests: all, or those that contain path. " +
    "With a path, how: pending holds them until offline: false, and replyLost lets the server act first.",
  input: offlineSchema,
  asserts: false,
  async run({ path, offline = true, how }, { page, context, answered, settle }) {
    const key = `offline:${context.user}`;
    const outage = await context.resource<Outage>(key, () => ({ paths: new Map(), held: new Map() }));
    if (offline && how !== "pending") (await incidentsOf(context)).provoked = true;
    if (path === undefined) {
      if (!offline) outage.paths.clear();
      await answered(page.context().setOffline(offline));
    } else if (offline) {
      outage.paths.set(path, how);
      outage.watching ??= intercept(page.context(), outage, context.app);
      await answered(outage.watching);
    } else outage.paths.delete(path);

    for (const [route, caughtBy] of outage.held) {
      if (outage.paths.get(caughtBy) === "pending") continue;
      outage.held.delete(route);
      heldBack.delete(route.request());
      await (outage.paths.has(caughtBy) ? route.abort("connectionfailed") : route.fallback()).catch(() => {});
    }
    await settle();
    return undefined;
  },
});

/** The route is the context's, since a page's own would not see what a service worker sends for it. */
function intercept(browser: BrowserContext, { paths, held }: Outage, app: App): Promise<unknown> {
  const pathIn = ({ pathname, search }: URL): string | undefined => {
    const spellings = [pathname + search, percentDecoded(pathname + search.replaceAll("+", " "))];
    return [...paths.keys()].findLast((path) => spellings.some((spelling) => spelling.includes(path)));
  };
  return browser.route(
    (url) => pathIn(url) !== undefined,
    async (route) => {
      const url = new URL(route.request().url());
      const path = pathIn(url) ?? "";
      if (paths.get(path) === "pending") {
        heldBack.add(route.request());
        return void held.set(route, path);
      }
      // This request is sent from outside the browser, so it may go only to the app.
      if (paths.get(path) === "replyLost" && isOwn(url, app)) await route.fetch({ maxRedirects: 0 }).catch(() => {});
      await route.abort("connectionfailed").catch(() => {});
    },
  );
}
