import { isIP } from "node:net";
import { z } from "zod";
import type { AddressKind } from "./addresses";

/** A host, or with `*.` in front those under a domain. With no port, it stands for any. */
export interface Rule {
  host: string;
  port?: number;
}

/** Why each kind of address is refused. */
export const REASONS: Record<AddressKind, string> = {
  machine: "it is a port of the machine itself",
  "link-local": "it is a link-local address",
  local: "it is on the local network",
  public: "network.only does not name it",
};

const entries = z.array(z.string());

/** The schema of the option `network`. */
export const networkSchema = z
  .union([z.literal("open"), z.strictObject({ allow: entries, only: entries }).partial()], {
    error: 'must be "open", { allow: [hosts] } or { only: [hosts] }',
  })
  .superRefine((policy, context) => {
    for (const entry of policy === "open" ? [] : [...(policy.allow ?? []), ...(policy.only ?? [])]) {
      const rule = parseRule(entry);
      if (!rule) context.addIssue(`"${entry}" is not a host. Write it like "api.example.com" or "*.example.com:8443"`);
      else if (rule.host === "localhost" && !rule.port)
        context.addIssue(`"${entry}" needs a port, as in "localhost:5432"`);
    }
  });

/** One spelling for each host: lower case, with no brackets or final dot, and `localhost` for loopback's many names. */
export function canonical(host: string): string {
  const url = `http://${isIP(host) === 6 ? `[${host}]` : host}`;
  const name = (URL.parse(url)?.hostname ?? host).replace(/^\[|\]$|\.$/g, "");
  return /^(127\.0\.0\.1|0\.0\.0\.0|::1?|(.+\.)?localhost)$/.test(name) ? "localhost" : name;
}

/** Reads `host`, `host:port` or a URL with no path. */
export function parseRule(entry: string): Rule | undefined {
  const text = entry.trim();
  if (isIP(text)) return { host: canonical(text) };
  if (/^\w+:\/\/[^/@]+\/?$/.test(text)) return rulesIn(text)[0];
  const [, host, port] = /^((?:\*\.)?[\p{L}\d_][\p{L}\d_.-]*|\[[\da-f:.]+\])(?::(\d+))?$/iu.exec(text) ?? [];
  if (!host || (port && !(Number(port) >= 1 && Number(port) <= 65_535))) return undefined;
  return { host: canonical(host), port: port ? Number(port) : undefined };
}

/** The host and port of each URL in a text. */
export function rulesIn(text: string): Rule[] {
  return (text.match(/\b\w+:\/\/[^\s,|"']+/g) ?? []).flatMap((found) => {
    const url = URL.parse(found);
    const port = Number(url?.port) || { "http:": 80, "https:": 443 }[url?.protocol ?? ""];
    return url?.hostname ? [{ host: canonical(url.hostname), port }] : [];
  });
}

/** Whether a rule names a host, which is in its canonical spelling, and a port. */
export function names(rule: Rule, host: string, port: number): boolean {
  const isHost = rule.host.startsWith("*.") ? host.endsWith(rule.host.slice(1)) : host === rule.host;
  return isHost && (rule.port ?? port) === port;
}

/**
 * Why a connection to one of a host's addresses is refused, if it is. Whoever owns a name decides what it resolves to,
 * so a name opens the machine's own ports only one by one, and a link-local address never.
 */
export function refusalOf(
  { host, port, address, kind }: { host: string; port: number; address: string; kind: AddressKind },
  { rules, reachesPublic }: { rules: Rule[]; reachesPublic: boolean },
): string | undefined {
  if (kind === "public" && reachesPublic) return undefined;
  if (rules.some((rule) => names(rule, canonical(address), port))) return undefined;
  const named = rules.filter((rule) => names(rule, host, port));
  const isOpened = kind === "machine" ? named.some((rule) => rule.port) : kind !== "link-local" && named.length > 0;
  return isOpened ? undefined : REASONS[kind];
}

/** `host:port`, as a URL writes it. */
export function addressOf(host: string, port: number): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}
