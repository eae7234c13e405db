import { lookup } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import { networkInterfaces } from "node:os";
import type { Duplex } from "node:stream";
import type { NetworkContact, NetworkPolicy } from "@sparloop/core";
import { openLoopback, openSocket, tunnel } from "@sparloop/system";
import { kindOf } from "./addresses";
import { addressOf, names, parseRule, REASONS, type Rule, refusalOf, rulesIn } from "./rules";

/** The run's network policy, and who is told of each host. */
export interface NetworkOptions {
  policy?: NetworkPolicy;
  onContact?(contact: NetworkContact): void;
}

/** How to get to a host that may be reached. */
type Route = { refused: string } | { refused?: undefined; open(): Promise<Duplex>; proxy?: URL };

/** The one way out of a run's sandboxes. It connects to the very addresses that it has checked. */
export interface Gateway {
  /** The user has lifted the policy. */
  isOpen: boolean;
  /** What the user named, and the mirrors. */
  rules: Rule[];
  /** Whether the user's own traffic goes through a proxy. */
  hasProxy: boolean;
  /** `host` is in its canonical spelling. It rejects if the name cannot be resolved. */
  route(host: string, port: number, granted: Rule[]): Promise<Route>;
  report(contact: NetworkContact): void;
}

const PROXY = /^(https?[_-]|all_|pip_|npm_config_(https_)?)?proxy$/i;
const NO_PROXY = /^(npm_config_)?no_?proxy$/i;

/** Opens a {@link Gateway}. `settings` are those of the user's package managers. */
export function createGateway(
  { policy = {}, onContact = () => {} }: NetworkOptions,
  settings: [name: string, value: string][],
): Gateway {
  const { allow = [], only } = policy === "open" ? {} : policy;
  const proxies = settings.filter(([name, value]) => PROXY.test(name) && /^(https?:\/\/|[^/]+:\d+\/?$)/i.test(value));
  // A proxy that commands could reach would take them anywhere, so the gateway uses it on their behalf.
  const mirrors = settings.filter(([name]) => !PROXY.test(name)).flatMap(([, value]) => rulesIn(value));
  const rules = [...[...allow, ...(only ?? [])].flatMap((entry) => parseRule(entry) ?? []), ...mirrors];
  const exempt = settings.flatMap(([name, value]) => (NO_PROXY.test(name) ? value.toLowerCase().split(/[\s,]+/) : []));

  function proxyFor(host: string, port: number): URL | undefined {
    const domains = exempt.map((entry) => entry.replace(/^\*?\./, ""));
    const isUnder = (domain: string): boolean =>
      [host, `${host}:${port}`].some((it) => `.${it}`.endsWith(`.${domain}`));
    if (host === "localhost" || exempt.includes("*") || domains.some(isUnder)) return undefined;
    const [, value] = proxies.find(([name]) => /https/i.test(name) === (port !== 80)) ?? proxies[0] ?? [];
    return (value && URL.parse(value.includes("://") ? value : `http://${value}`)) || undefined;
  }

  return {
    isOpen: policy === "open",
    rules,
    hasProxy: proxies.length > 0,
    report: onContact,
    async route(host, port, granted) {
      const allowed = { rules: [...rules, ...granted], reachesPublic: !only };
      const proxy = proxyFor(host, port);
      const throughProxy = proxy && { proxy, open: () => tunnel(proxy, addressOf(host, port)) };
      let addresses = [host === "localhost" ? "127.0.0.1" : host];
      if (!isIP(host) && host !== "localhost") {
        // Looking a name up already tells it to the outside.
        if (only && !allowed.rules.some((rule) => names(rule, host, port))) return { refused: REASONS.public };
        try {
          addresses = (await lookup(host, { all: true })).map(({ address }) => address);
        } catch (error) {
          // Behind some proxies, only the proxy can resolve public names.
          if (throughProxy) return throughProxy;
          throw error;
        }
      }
      const own = Object.values(networkInterfaces()).flatMap((list = []) => list.flatMap(({ cidr }) => cidr ?? []));
      const refusals = addresses.map((address) =>
        refusalOf({ host, port, address, kind: kindOf(address, own) }, allowed),
      );
      const usable = addresses.filter((_, index) => !refusals[index]);
      // A proxy looks the name up again, and may take any of its addresses.
      const refused = usable.length === 0 || throughProxy ? refusals.find(Boolean) : undefined;
      if (refused) return { refused };
      return throughProxy ?? { open: () => (host === "localhost" ? openLoopback(port) : openAt(usable, host, port)) };
    },
  };
}

function openAt(addresses: string[], host: string, port: number): Promise<Duplex> {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, _options, answer) => setImmediate(answer, null, found);
  // Node's own 250 ms for each address is too short for a slow line.
  return openSocket({ host, port, lookup, autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2000 });
}
