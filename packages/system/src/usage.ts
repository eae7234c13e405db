import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** What a process and its descendants hold. */
interface TreeUsage {
  processes: number;
  /** Memory in use, not address space: runtimes reserve terabytes of that. */
  bytes: number;
}

interface Row {
  pid: number;
  parent: number;
  bytes(): number;
}

const INTERVAL_MS = 500;

const watchers = new Map<number, (usage: TreeUsage) => void>();
let timer: NodeJS.Timeout | undefined;

/** Tells of a process tree's usage twice a second, until the result is called. All watchers share one look. */
export function watchUsage(pid: number, tell: (usage: TreeUsage) => void): () => void {
  watchers.set(pid, tell);
  timer ??= setInterval(look, INTERVAL_MS).unref();
  return () => {
    watchers.delete(pid);
    if (watchers.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

function look(): void {
  const children = new Map<number, Row[]>();
  const rows = process.platform === "linux" ? rowsByProc() : rowsByPs();
  for (const row of rows) {
    if (!children.get(row.parent)?.push(row)) children.set(row.parent, [row]);
  }
  for (const [pid, tell] of watchers) {
    const tree = new Set(rows.filter((row) => row.pid === pid));
    for (const row of tree) for (const child of children.get(row.pid) ?? []) tree.add(child);
    tell({ processes: tree.size, bytes: [...tree].reduce((sum, row) => sum + row.bytes(), 0) });
  }
}

function rowsByProc(): Row[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  return pids.map((pid) => {
    const stat = readProc(pid, "stat");
    const sizes = (): RegExpExecArray[] => [
      ...readProc(pid, "status").matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm),
    ];
    return {
      pid,
      parent: Number(stat.slice(stat.lastIndexOf(")") + 2).split(" ")[1]),
      bytes: () => sizes().reduce((sum, [, kb]) => sum + Number(kb) * 1024, 0),
    };
  });
}

function readProc(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    // It has ended meanwhile.
    return "";
  }
}

function rowsByPs(): Row[] {
  const { stdout } = spawnSync("/bin/ps", ["-ax", "-o", "pid=", "-o", "ppid=", "-o", "rss="], { encoding: "utf8" });
  const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+)/g)];
  return rows.map(([, pid, parent, kb]) => ({
    pid: Number(pid),
    parent: Number(parent),
    bytes: () => Number(kb) * 1024,
  }));
}
