import type { App, Contract } from "@sparloop/core";
import type { Page, Request, Response } from "playwright-core";
import { isOwn, relative } from "../../checks/origins";
import { isForeign } from "../other-hosts";
import { type Problems, stable } from "./problems";

const ASSETS = ["script", "stylesheet", "image", "font", "media"];
const ICON = /\/(favicon|apple-touch-icon)[^/]*$/i;

/** What {@link watchPage} needs. */
interface Watch {
  app: App;
  contract: Contract;
  /** The path that the page is opened at. */
  path: string;
  problems: Problems;
}

/** Notes a page's uncaught exceptions, its failed requests to the app, and its requests to other hosts. */
export function watchPage(page: Page, { app, contract, path, problems }: Watch): void {
  const spelledOut = JSON.stringify(contract);

  function noteHost(url: string): void {
    if (!isForeign(url, app)) return;
    const { host, hostname, pathname } = new URL(url);
    problems.add("other-hosts", hostname, `${path} asks ${host} for ${pathname}`);
  }

  function noteFailure(request: Request, fault: string): void {
    if (!isOwn(request.url(), app)) return;
    const { pathname } = new URL(request.url());
    // A check may have typed a made-up address into a form, and the page is right to show it as a picture.
    const planted = request.resourceType() === "image" && pathname !== "/" && spelledOut.includes(pathname);
    if (ICON.test(pathname) || planted) return;
    const message = `On ${path}, ${request.method()} ${relative(request.url(), app)} ${fault}`;
    problems.add("failed-requests", `${request.method()} ${stable(pathname)}`, message);
  }

  page.on("pageerror", ({ name, message, stack }) => {
    const error = name ? `${name}: ${message}` : message;
    const frame = stack?.match(/^\s+(at .*)$/m)?.[1]?.replaceAll(app.url ?? "", "") ?? "";
    problems.add("page-errors", stable(error), `On ${path}, uncaught ${error} ${frame}`.trim());
  });
  page.on("request", (request) => noteHost(request.url()));
  page.on("websocket", (socket) => noteHost(socket.url()));
  page.on("response", (response) => {
    const fault = faultOf(response);
    if (fault) noteFailure(response.request(), fault);
  });
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText ?? "";
    // The browser's own refusals and a page's cancellations say nothing about the server.
    if (/ERR_(CONNECTION|EMPTY|TOO_MANY|INVALID|CONTENT_|INCOMPLETE)/.test(reason)) {
      noteFailure(request, `got no answer (${reason})`);
    }
  });
}

/** The visitor is signed out and may ask for what does not exist, so a 4xx is a fault only where an asset is missing. */
function faultOf(response: Response): string | undefined {
  const status = response.status();
  const type = response.request().resourceType();
  if (status >= 500) return `answered ${status}`;
  if (!ASSETS.includes(type)) return undefined;
  if (status === 404 || status === 410) return `answered ${status}: the ${type} is missing`;
  // A server that answers every path with its index page hides a missing file behind a 200.
  const isPage = status === 200 && response.headers()["content-type"]?.startsWith("text/html");
  const namesFile = /\.(m?js|css|png|jpe?g|gif|svg|webp|avif|woff2?)$/.test(new URL(response.url()).pathname);
  return isPage && namesFile ? `answered with an HTML page in place of the ${type}` : undefined;
}
