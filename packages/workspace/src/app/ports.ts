import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, readlink } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { promisify } from "node:util";

/** The system may offer a port again before the app that was given it has begun to listen. */
const recent = new Set<number>();

/** A port that nothing listens on, and that this process has not handed out lately. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  if (recent.has(port)) return freePort();
  recent.add(port);
  if (recent.size > 1000) recent.delete(recent.values().next().value as number);
  return port;
}

/** The loopback address, as a URL writes it, on which a port takes connections. */
export async function openHost(port: number): Promise<string | undefined> {
  for (const host of ["127.0.0.1", "::1"]) {
    const socket = connect({ host, port });
    const open = await once(socket, "connect", { signal: AbortSignal.timeout(1000) }).catch(() => undefined);
    socket.on("error", () => {}).destroy();
    if (open) return host === "::1" ? "[::1]" : host;
  }
  return undefined;
}

/** Whether a port is in use: by a listener, or as the near end of some program's connection. */
export async function isTaken(port: number): Promise<boolean> {
  if (await openHost(port)) return true;
  return new Promise((resolve) => {
    const server = createServer().once("error", () => resolve(true));
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(false)));
  });
}

/** A listening socket, and whether one of the processes in question holds it. */
export interface Listener {
  port: number;
  ours: boolean;
}

/** Every listening TCP socket. The processes are listed after the sockets, so that a new one is not missed. */
export async function listeners(pids: () => Promise<number[]>): Promise<Listener[]> {
  if (process.platform !== "linux") return listenersByLsof(pids);
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "utf8").catch(() => "")),
  );
  const rows = tables.flatMap((table) => table.split("\n")).map((row) => row.trim().split(/\s+/));
  const held = new Set((await Promise.all((await pids()).map(descriptorsOf))).flat());
  return rows
    .filter(([, , , state]) => state === "0A")
    .map((row) => ({ port: Number.parseInt(row[1]?.split(":")[1] ?? "", 16), ours: held.has(`socket:[${row[9]}]`) }));
}

async function descriptorsOf(pid: number): Promise<string[]> {
  const names = await readdir(`/proc/${pid}/fd`).catch(() => []);
  return Promise.all(names.map((name) => readlink(`/proc/${pid}/fd/${name}`).catch(() => "")));
}

async function listenersByLsof(pids: () => Promise<number[]>): Promise<Listener[]> {
  const listing = promisify(execFile)("/usr/sbin/lsof", ["-nP", "-iTCP", "-sTCP:LISTEN", "-Fpn"]);
  const { stdout } = await listing.catch(() => ({ stdout: "" }));
  const own = await pids();
  return stdout.split(/^p/m).flatMap((block) => {
    const ours = own.includes(Number.parseInt(block, 10));
    return [...block.matchAll(/^n.*:(\d+)$/gm)].map(([, port]) => ({ port: Number(port), ours }));
  });
}
