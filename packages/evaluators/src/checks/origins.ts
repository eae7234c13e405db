import type { App } from "@sparloop/core";
import { z } from "zod";
import { withEmbedding } from "./embedding";
import type { Problem } from "./shape-problems";
import { asText, show } from "./values";

/** Whether a URL leads to this machine. */
export function isLoopback(url: URL): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
}

/** Whether a URL is on one of the app's origins. The names of this machine count as one host. */
export function isOwn(address: string | URL, app: App): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  const protocol = url.protocol.replace(/^ws/, "http");
  return [app.url, ...Object.values(app.services)].some((origin) => {
    if (!origin) return false;
    const own = new URL(origin);
    const sameHost = own.hostname === url.hostname || (isLoopback(own) && isLoopback(url));
    return sameHost && own.protocol === protocol && own.port === url.port;
  });
}

/** A URL for a message: without its origin if that is the app's, since the port differs in every round. */
export function relative(address: string | URL, app: App): string {
  if (!isOwn(address, app)) return String(address);
  const { pathname, search, hash } = new URL(address);
  return pathname + search + hash;
}

/** The fields that say where a step goes. */
export const addressFields = {
  path: withEmbedding(z.string().min(1), {
    refuses: (path) =>
      /^\s*([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(path)
        ? `${show(path)} is not a path: steps reach only the app's own origins, so write it as "/path"`
        : undefined,
    embed(value, { before, after }) {
      const text = asText(value);
      // At the start it is a link that the app gave, and straight after ? or & it is a whole name=value pair.
      if (before === "") return text;
      const wellFormed = Buffer.from(text).toString();
      const isPair = /[?&]$/.test(before) && !after.startsWith("=");
      return isPair ? wellFormed.replace(/[^=&]+/g, encodeURIComponent) : encodeURIComponent(wellFormed);
    },
  }),
  service: z.string().optional(),
};

/** The start of a percent-encoded character, once it has been encoded again. */
const ENCODED_TWICE = /%25(?:[0-7][\da-f]|[c-f][\da-f]%25[89ab][\da-f])/gi;

/** Whether a percent-encoded value was filled into a step's path, which then holds what the `written` contract does not. */
export function encodedTwice(input: unknown, written: string): Problem[] {
  const twice = JSON.stringify(input ?? "")
    .match(ENCODED_TWICE)
    ?.find((part) => !written.includes(part));
  if (!twice) return [];
  const text = `a value holds "${decodeURIComponent(twice)}", which would be sent as "${twice}", since a path encodes its variables. Write the value plainly, as "a b" for "a%20b". To send escapes as they are, write them in the path itself`;
  return [{ path: [], field: [], text }];
}

/** The URL that a step goes to, or the failure if it is not the app's. It throws for an unknown service. */
export function resolveAddress(
  { path, service }: { path: string; service?: string },
  app: App,
): { url: URL; failure?: undefined } | { url?: undefined; failure: string } {
  if (service !== undefined && !Object.hasOwn(app.services, service)) {
    const names = Object.keys(app.services).join(", ") || "none";
    throw new Error(`the app has no service ${show(service)} (it has: ${names})`);
  }
  const base = service === undefined ? app.url : app.services[service];
  if (!base) throw new Error("the app has no server: give it a start command or a URL");
  const url = URL.canParse(path, `${base}/`) ? new URL(path, `${base}/`) : undefined;
  if (url && /^https?:$/.test(url.protocol) && isOwn(url, app)) return { url };
  return { failure: `${show(path)} is not on the app's own origins, and steps reach no other` };
}
