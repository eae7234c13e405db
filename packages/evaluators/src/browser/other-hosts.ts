import type { App } from "@sparloop/core";
import type { BrowserContext } from "playwright-core";
import { isOwn } from "../checks/origins";
import type { Tab } from "./tab";

/** Whether a request would go to a host other than the app's. */
export function isForeign(url: string | URL, app: App): boolean {
  return /^(http|ws)s?:/.test(String(url)) && !isOwn(url, app);
}

/** Makes the requests and sockets of a context's pages fail unless they go to the app. `blocked` is told of sockets. */
export async function blockOtherHosts(
  context: BrowserContext,
  app: App,
  blocked?: (url: string) => void,
): Promise<void> {
  const foreign = (url: URL): boolean => isForeign(url, app);
  await context.route(foreign, (route) => route.abort("blockedbyclient").catch(() => {}));
  await context.routeWebSocket(foreign, (socket) => {
    blocked?.(socket.url());
    return socket.close();
  });
}

/**
 * Keeps a tab on the app: a link, a form or a redirect that leads elsewhere leaves the page as it is.
 * Playwright's routes do not see redirects and slow every request, so this asks the browser itself.
 */
export async function keepOnApp({ devtools, target }: Tab, app: App, refused: (url: string) => void): Promise<void> {
  devtools.on("Fetch.requestPaused", ({ requestId, request, frameId }) => {
    const leaves = frameId === target.targetId && isForeign(request.url, app);
    if (leaves) refused(request.url);
    const answer = leaves
      ? devtools.send("Fetch.failRequest", { requestId, errorReason: "Aborted" })
      : devtools.send("Fetch.continueRequest", { requestId });
    answer.catch(() => {});
  });
  await devtools.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] });
}
