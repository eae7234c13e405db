import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { readdir, readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { promisify } from "node:util";
import { failedWith } from "./files";

/** When a process started, which tells it from a later one with the same pid. */
export function startOf(pid: number): string | undefined {
  return statusOf(pid)?.started;
}

/** Names this process in a way that a later one with the same pid does not share. */
export function ownIdentity(): string {
  return `${process.pid}:${startOf(process.pid) ?? ""}`;
}

/** Whether the process that an identity, or a bare pid, names still runs. One that cannot be inspected is taken to. */
export function isRunning(identity: string): boolean {
  const [pid, started] = identity.split(/:(.*)/);
  if (!(Number(pid) > 0)) return false;
  const status = started || process.platform === "linux" ? statusOf(Number(pid)) : undefined;
  if (status) return !status.ended && (!started || started === status.started);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return failedWith(error, "EPERM");
  }
}

/** Where a pid has its meaning: one pid namespace in one boot, or else one host. */
export function pidSpace(): string {
  try {
    return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${readlinkSync("/proc/self/ns/pid")}`;
  } catch {
    return hostname();
  }
}

function statusOf(pid: number): { ended: boolean; started?: string } | undefined {
  if (process.platform !== "linux") {
    const env = { PATH: "/bin:/usr/bin", LC_ALL: "C", TZ: "UTC" };
    const { stdout } = spawnSync("ps", ["-o", "stat=", "-o", "lstart=", "-p", `${pid}`], { env, encoding: "utf8" });
    const [state, ...date] = (stdout ?? "").trim().split(/\s+/);
    return state ? { ended: state.startsWith("Z"), started: date.join(" ") } : undefined;
  }
  try {
    // The second column is the program's name in brackets, which may itself hold spaces and brackets.
    const text = readFileSync(`/proc/${pid}/stat`, "latin1");
    const columns = text.slice(text.lastIndexOf(")") + 2).split(" ");
    // A process whose first thread has gone shows as a zombie while its other threads still hold its ports.
    return { ended: /[ZX]/.test(columns[0] ?? "") && Number(columns[17]) <= 1, started: columns[19] };
  } catch {
    return undefined;
  }
}

/** Gives a way to ask which TCP ports some processes listen on, with no other process listening there too. */
export function watchPorts(pids: () => Promise<number[]>): () => Promise<number[]> {
  return async () => {
    // The processes are listed after the sockets, so that a new one is not missed.
    const found = await (process.platform === "linux" ? listenersByProc(pids) : listenersByLsof(pids));
    const shared = new Set(found.filter(({ ours }) => !ours).map(({ port }) => port));
    return [...new Set(found.map(({ port }) => port))].filter((port) => !shared.has(port));
  };
}

/** The TCP ports that anything on this machine listens on. */
export function machinePorts(): number[] {
  if (process.platform !== "linux") {
    const { stdout } = spawnSync("/usr/sbin/netstat", ["-an", "-p", "tcp"], { encoding: "utf8" });
    return [...(stdout ?? "").matchAll(/\.(\d+)\s+\S+\s+LISTEN/g)].map(([, port]) => Number(port));
  }
  const tables = ["tcp", "tcp6"]
    .map((name) => (existsSync(`/proc/net/${name}`) ? readFileSync(`/proc/net/${name}`, "latin1") : ""))
    .join("\n");
  return [...tables.matchAll(/^ *\d+: \w+:(\w+) \S+ 0A /gm)].map(([, port = ""]) => Number.parseInt(port, 16));
}

interface Listener {
  port: number;
  ours: boolean;
}

async function listenersByProc(pids: () => Promise<number[]>): Promise<Listener[]> {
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
