import { createServer, isIP } from "node:net";
import { messageOf } from "@sparloop/core";
import { machinePorts, serveLoopback, splice } from "@sparloop/system";
import type { Enclosure, Sandbox } from "../sandbox/sandbox";
import type { Gateway } from "./gateway";
import { type FindWay, proxyEnv, startProxy } from "./proxy";
import { failedAddresses } from "./refusals";
import { addressOf, canonical, names, REASONS, type Rule } from "./rules";

/** Takes back what a {@link Station} gave. */
export type Undo = () => Promise<void>;

/** An enclosure that is joined to the run's gateway. */
export interface Station {
  enclosure: Enclosure;
  /** The URL of an HTTP proxy that reaches what its commands do. Where they reach everything, there is none. */
  proxy?: string;
  /** What its commands must be given, over any other variables. */
  env(): Record<string, string>;
  /** Lets its commands reach more. */
  grant(rules: Rule[]): Promise<Undo>;
  /** Makes `port` of this machine lead to a port of the enclosure's own network. It rejects if `port` is taken. */
  publish(port: number, inside: number): Promise<Undo>;
  /** Starts to watch for connections that fail. The result tells of those so far, and of any that `output` shows. */
  watch(): (output: string) => string[];
  close(): Promise<void>;
}

const KEPT_NOTICES = 100;

/** Opens a {@link Station}. */
export async function openStation(sandbox: Sandbox, gateway: Gateway): Promise<Station> {
  const granted = new Set<Rule>();
  const notices = new Map<string, number>();
  let clock = 0;
  let needsProxy = gateway.hasProxy;

  function notice(text: string): Error {
    notices.delete(text);
    notices.set(text, ++clock);
    if (notices.size > KEPT_NOTICES) notices.delete(notices.keys().next().value as string);
    return new Error(text);
  }

  function refusal(host: string, port: number, refused: string): string {
    gateway.report({ host: label(host, port), refused });
    const address = addressOf(host, port);
    return `The network policy refused ${address}, because ${refused}. Only the user can change that, by adding "${address}" to network.allow.`;
  }

  const findWay: FindWay = async (host, port) => {
    const fail = (error: NodeJS.ErrnoException): never => {
      throw notice(`${addressOf(host, port)} could not be reached: ${messageOf(error) || error.code}.`);
    };
    const route = await gateway.route(host, port, [...granted]).catch(fail);
    if (route.refused !== undefined) {
      // A page may follow a link to an instance that has ended. Allowing that port would not help.
      if (host === "localhost" && !machinePorts().includes(port)) fail(new Error("nothing listens there"));
      throw notice(refusal(host, port, route.refused));
    }
    if (host === "localhost" && [...granted].some((rule) => names(rule, host, port))) return route;
    gateway.report({ host: label(host, port) });
    return { ...route, open: () => route.open().catch(fail) };
  };

  const enclosure = await sandbox.open({
    isOpen: gateway.isOpen,
    dial: async (host, port) => (await findWay(canonical(host), port)).open(),
  });
  const { network } = enclosure;

  // To a page, as to a command, `localhost` is first of all the enclosure's own.
  const proxy =
    network && !gateway.isOpen
      ? await startProxy(async (host, port) => {
          const inside = host === "localhost" && (await network.connect?.(port).catch(() => undefined));
          return inside ? { open: async () => inside } : findWay(host, port);
        })
      : undefined;

  async function admit({ host, port }: Rule): Promise<Undo[]> {
    if (!network) return [];
    return Promise.all((port ? [port] : [80, 443]).map((one) => network.admit(host, one))).catch(() => {
      // A port of `localhost` that cannot be had is one that a command listens on itself.
      needsProxy ||= host !== "localhost";
      return [];
    });
  }

  async function grant(rules: Rule[]): Promise<Undo> {
    const own = rules.map((rule) => ({ ...rule }));
    for (const rule of own) granted.add(rule);
    const dismissals = (await Promise.all(own.map(admit))).flat();
    return async () => {
      for (const rule of own) granted.delete(rule);
      await Promise.all(dismissals.splice(0).map((dismiss) => dismiss()));
    };
  }

  /** Why the sandbox had no way to an address, if that was the policy's doing. */
  function unseenRefusal({ host: printed, port }: { host: string; port: number }): string[] {
    const host = network?.nameOf?.(printed) ?? printed;
    if ([...granted, ...gateway.rules].some((rule) => rule.port && names(rule, host, port))) return [];
    if (host === "localhost") {
      return machinePorts().includes(port) ? [refusal(host, port, REASONS.machine)] : [];
    }
    if (isIP(host)) return [refusal(host, port, "an IP address must be named")];
    return port === 80 || port === 443 ? [] : [refusal(host, port, "a port other than 80 and 443 must be named")];
  }

  if (proxy) {
    await Promise.all([
      grant([{ host: "localhost", port: proxy.port }]),
      ...[{ host: "*" }, ...gateway.rules].map(admit),
    ]);
  }
  const url = proxy && `http://127.0.0.1:${proxy.port}`;

  return {
    enclosure,
    proxy: url,
    grant,
    env: () => (needsProxy && url ? proxyEnv(url) : {}),
    async publish(port, inside) {
      const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
        network?.connect?.(inside).then(
          (channel) => splice(socket, channel),
          () => socket.destroyed || socket.resetAndDestroy(),
        );
      });
      const { close } = await serveLoopback(server, port);
      // The app's other processes were told of 127.0.0.1 and `port`, wherever this one chose to listen.
      const revoke = await grant([{ host: "localhost", port }]);
      return async () => {
        close();
        await revoke();
      };
    },
    watch() {
      const start = clock;
      return (output) => {
        const seen = [...notices].filter(([, at]) => at > start).map(([text]) => text);
        const unseen = proxy ? failedAddresses(output).flatMap(unseenRefusal) : [];
        return [...new Set([...seen.slice(-10), ...unseen])];
      };
    },
    async close() {
      proxy?.close();
      await enclosure.close();
    },
  };
}

function label(host: string, port: number): string {
  return port === 80 || port === 443 ? host : addressOf(host, port);
}
