import type { CheckResource, StepContext } from "@sparloop/core";
import type { BrowserContext, Cookie as BrowserCookie } from "playwright-core";
import type { Cookie, CookieJar } from "tough-cookie";
import { isLoopback } from "../checks/origins";

/** One user's cookies. Once the user has a browser context, that context holds them. */
interface Cookies extends CheckResource {
  /** The `Cookie` header for a URL, or `""`. */
  header(url: URL): Promise<string>;
  /** Takes in the `Set-Cookie` headers of a response. */
  receive(url: URL, headers: string[]): Promise<void>;
  /** Moves the cookies into a browser context, and shares that context's from now on. */
  shareWith(browser: BrowserContext): Promise<void>;
}

/** The cookies of the user who takes the step. */
export function cookiesOf(context: StepContext): Promise<Cookies> {
  return context.resource(`cookies:${context.user}`, createCookies);
}

function createCookies(): Cookies {
  let jar: Promise<CookieJar> | undefined;
  let browser: BrowserContext | undefined;

  return {
    async header(url) {
      const held = browser ? await jarOf(await browser.cookies()) : await jar;
      return held ? held.getCookieString(trusted(url)) : "";
    },
    async receive(url, headers) {
      for (const header of headers) {
        jar ??= emptyJar();
        const cookie = await (await jar).setCookie(header, trusted(url), { ignoreError: true });
        if (cookie && browser) await give(browser, cookie);
      }
    },
    async shareWith(context) {
      browser = context;
      for (const cookie of (await (await jar)?.store.getAllCookies()) ?? []) await give(context, cookie);
    },
  };
}

/** Browsers send `Secure` cookies to this machine over plain HTTP too. */
function trusted(url: URL): string {
  return isLoopback(url) ? url.href.replace(/^http:/, "https:") : url.href;
}

async function emptyJar(): Promise<CookieJar> {
  const { CookieJar } = await import("tough-cookie");
  return new CookieJar(undefined, { looseMode: true, rejectPublicSuffixes: false });
}

async function jarOf(cookies: BrowserCookie[]): Promise<CookieJar | undefined> {
  if (cookies.length === 0) return undefined;
  const [{ Cookie }, jar] = await Promise.all([import("tough-cookie"), emptyJar()]);
  for (const { name, value, domain, path, secure } of cookies) {
    const host = { domain: domain.replace(/^\.|[[\]]/g, ""), hostOnly: !domain.startsWith(".") };
    await jar.store.putCookie(new Cookie({ key: name, value, path, secure, ...host }));
  }
  return jar;
}

async function give(browser: BrowserContext, cookie: Cookie): Promise<void> {
  const place = { name: cookie.key, domain: `${cookie.hostOnly ? "" : "."}${cookie.domain}`, path: cookie.path ?? "/" };
  const expiry = cookie.expiryTime() ?? Number.POSITIVE_INFINITY;
  // A browser drops a cookie that is set with a time in the past, and keeps none for more than 400 days.
  const seconds = Math.min(Math.max(expiry / 1000, 1), Date.now() / 1000 + 400 * 86_400);
  const expires = expiry === Number.POSITIVE_INFINITY ? -1 : cookie.TTL() <= 0 ? 1 : seconds;
  const sameSite = ({ strict: "Strict", none: "None" } as const)[cookie.sameSite ?? ""] ?? "Lax";
  const { value, httpOnly, secure } = cookie;
  // A cookie that the browser refuses would be refused from a page's own request too.
  await browser.addCookies([{ ...place, value, expires, httpOnly, secure, sameSite }]).catch(() => {});
}
