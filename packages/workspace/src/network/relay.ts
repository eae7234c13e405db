import type { Server, Socket } from "node:net";
import type { splice as spliceType } from "@sparloop/system";
import type { openChannels as openChannelsType } from "./channels";

/** What the harness asks of the relay. */
export type ToRelay =
  { do: "start" | "ports" } | { do: "connect"; port: number } | { do: "admit" | "dismiss"; host: string; port: number };

/** What the relay asks of the harness. */
export type FromRelay = { do: "dial"; host: string; port: number } | { do: "name"; host: string; address: string };

/**
 * The program that sits in a network with nothing but loopback, and carries connections in and out over its standard
 * streams. It answers every name with a loopback address of that name's own, and listens there, so that programs need
 * know of no proxy. It decides nothing, and uses nothing from outside itself.
 */
export function relay(openChannels: typeof openChannelsType, splice: typeof spliceType): void {
  const net = process.getBuiltinModule("node:net");
  const { once } = process.getBuiltinModule("node:events");
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const MOST_NAMES = 4000;
  const servers = new Map<string, Promise<Server>>();
  const addresses = new Map<string, string>();
  const admitted: { host: string; port: number }[] = [];

  const harness = openChannels<FromRelay, ToRelay>({
    input: process.stdin.on("close", () => process.exit()),
    output: process.stdout,
    firstId: 2,
    splice,
    async answer(request) {
      if (request.do === "connect") return connect("127.0.0.1", request.port).catch(() => connect("::1", request.port));
      if (request.do === "ports") return JSON.stringify(await listening());
      if (request.do === "start") return serveNames().then(() => String(process.pid));
      if (request.do === "admit") await admit(request.host, request.port);
      if (request.do === "dismiss") await dismiss(request.host, request.port);
      return "";
    },
  });

  async function connect(host: string, port: number): Promise<Socket> {
    if (servers.has(`${host} ${port}`)) throw new Error("no command listens there");
    const socket = net.connect({ host, port, allowHalfOpen: true, noDelay: true });
    await once(socket, "connect");
    return socket;
  }

  function listen(address: string, port: number, host: string): Promise<Server> {
    const key = `${address} ${port}`;
    const known = servers.get(key);
    if (known) return known;
    const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      socket.on("error", () => {});
      harness.open({ do: "dial", host, port }).then(
        (channel) => splice(socket, channel),
        () => socket.destroyed || socket.resetAndDestroy(),
      );
    });
    const listening = once(server.on("error", () => {}).listen(port, address), "listening").then(() => server);
    listening.catch(() => servers.delete(key));
    servers.set(key, listening);
    return listening;
  }

  async function admit(host: string, port: number): Promise<void> {
    if (host === "localhost")
      await listen("127.0.0.1", port, host).then(() => listen("::1", port, host).catch(() => {}));
    else if (net.isIP(host)) await listen(host, port, host);
    admitted.push({ host, port });
    await Promise.all([...addresses].map(([name, address]) => listenFor(name, address)));
  }

  /** Only a name's own ports, since a command can no longer listen on one of them at every address. */
  function listenFor(name: string, address: string): Promise<unknown> {
    const own = admitted.filter(({ host }) => (host.startsWith("*") ? name.endsWith(host.slice(1)) : name === host));
    return Promise.allSettled(own.map(({ port }) => listen(address, port, name)));
  }

  /** Frees a port of `localhost` for commands. Any other stays, and the gate turns its connections down. */
  async function dismiss(host: string, port: number): Promise<void> {
    const isSame = (one: { host: string; port: number }): boolean => one.host === host && one.port === port;
    admitted.splice(admitted.findIndex(isSame), 1);
    if (host !== "localhost" || admitted.some(isSame)) return;
    for (const key of [`127.0.0.1 ${port}`, `::1 ${port}`]) {
      const server = servers.get(key);
      servers.delete(key);
      (await server)?.close();
    }
  }

  async function addressOf(name: string): Promise<string> {
    if (/(^|\.)localhost$/.test(name)) return "127.0.0.1";
    const address = addresses.get(name) ?? `127.77.${Math.floor(addresses.size / 250)}.${(addresses.size % 250) + 1}`;
    if (!addresses.has(name) && addresses.size >= MOST_NAMES) throw new Error("too many names");
    addresses.set(name, address);
    await listenFor(name, address);
    await harness.ask({ do: "name", host: name, address });
    return address;
  }

  /** The reply to a DNS query: one record if it asks for an IPv4 address, and otherwise none. */
  async function reply(query: Buffer): Promise<Buffer> {
    const labels: string[] = [];
    let at = 12;
    for (let length = query.readUInt8(at++); length > 0; length = query.readUInt8(at++)) {
      labels.push(query.toString("latin1", at, at + length));
      at += length;
    }
    const name = labels.join(".").toLowerCase();
    const address = query.readUInt16BE(at) === 1 && /^[\w.-]+$/.test(name) ? await addressOf(name) : undefined;
    const flagsAndCounts = [0x81, 0x80, 0, 1, 0, address ? 1 : 0, 0, 0, 0, 0];
    const record = address ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, ...address.split(".").map(Number)] : [];
    return Buffer.from([...query.subarray(0, 2), ...flagsAndCounts, ...query.subarray(12, at + 4), ...record]);
  }

  async function serveNames(): Promise<void> {
    const socket = process.getBuiltinModule("node:dgram").createSocket("udp4");
    socket.on("message", (query, { address, port }) => {
      reply(query)
        .then((answer) => socket.send(answer, port, address))
        .catch(() => {});
    });
    await once(socket.on("error", () => {}).bind(53, "127.0.0.1"), "listening");
  }

  /** The ports that the commands listen on. */
  async function listening(): Promise<number[]> {
    const own = new Set(servers.keys());
    const tables = await Promise.all(
      ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "latin1").catch(() => "")),
    );
    const rows = [...tables.join("\n").matchAll(/^ *\d+: (\w+):(\w+) \S+ 0A /gm)];
    const isRelays = (key: string): boolean => own.has(key) || servers.has(key);
    const ports = rows.flatMap(([, address = "", hex = ""]) => {
      const port = Number.parseInt(hex, 16);
      const isLocal = /^(0+|0100007F|0{24}01000000|0{16}FFFF00000100007F)$/.test(address);
      return isLocal && !isRelays(`${address.length > 8 ? "::1" : "127.0.0.1"} ${port}`) ? [port] : [];
    });
    return [...new Set(ports)];
  }
}
