import { existsSync, lstatSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin, realPath } from "@sparloop/system";
import { RELAY_ARGS, relayedEnclosure } from "../network/own-network";
import { findProgram, startWrapped } from "./outer-program";
import type { Enclosure, Gate, SandboxCommand } from "./sandbox";

/** Root is an ordinary user inside, because PostgreSQL, Chromium and others refuse to run as root. */
export const SANDBOX_UID: number = process.getuid?.() || 1000;

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/nix/store", "/snap"];
const NAMESPACES = ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"];

interface Mount {
  at: string;
  args: string[];
  /** An empty folder that only holds other mounts. It is made read-only once they are in place. */
  blank?: boolean;
}

/** As root of its own namespace, or bubblewrap would nest a second one, from which the network could not be joined. */
const OWN_NETWORK = [
  "--unshare-user",
  "--uid",
  "0",
  "--gid",
  "0",
  "--unshare-net",
  "--cap-add",
  "CAP_NET_BIND_SERVICE",
];

/** Opens an enclosure whose commands each get a bubblewrap of their own, inside one network. */
export async function openBubblewrap(bwrap: string, gate: Gate): Promise<Enclosure> {
  const start = (before: string[], command: SandboxCommand): ReturnType<Enclosure["start"]> =>
    startWrapped([...before, bwrap, ...bubblewrapArgs(command)], command, true);
  if (gate.isOpen) return { start: (command) => start([], command), close: async () => {} };
  const nsenter = findProgram("nsenter") ?? "/usr/bin/nsenter";
  return relayedEnclosure({
    gate,
    argv: [bwrap, ...OWN_NETWORK, "--dev-bind", "/", "/", "--", process.execPath, ...RELAY_ARGS],
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    start(command, relay) {
      const mounts = [...command.files.mounts, ...relay.mounts.map(({ from, at }) => ({ from, at: realPath(at) }))];
      const enter = [nsenter, "--target", String(relay.pid), "--user", "--net", "--preserve-credentials", "--"];
      return start(enter, { ...command, files: { ...command.files, mounts } });
    },
  });
}

/** The arguments that have bubblewrap confine a command. What its `files` do not name is not there at all. */
function bubblewrapArgs({ cwd, files: policy }: SandboxCommand): string[] {
  const { writable } = policy;
  const replaced = policy.mounts.map(({ at }) => at);
  const readable = [...SYSTEM, realPath("/etc/resolv.conf"), ...policy.readable].filter((path) => existsSync(path));
  const shown = [...readable, ...writable];
  const isShown = (path: string): boolean => shown.some((folder) => isWithin(folder, path));
  const hidden = [...policy.hidden, ...privateSettings()].filter((path) => isShown(path) && existsSync(path));
  const covered = outermost(hidden, shown).filter(
    (path) => !shown.includes(path) && !replaced.some((at) => isWithin(at, path)),
  );
  const isRedundant = (path: string): boolean =>
    shown.some((folder) => folder !== path && isWithin(folder, path)) && !hidden.some((dir) => isWithin(dir, path));

  const mounts: Mount[] = [
    bind("--bind", policy.tmp, "/tmp"),
    ...[...shown, ...replaced].flatMap((path) => /^\/tmp\/[^/]+(?=\/)/.exec(path) ?? []).map(blank),
    ...readable.filter((path) => !isRedundant(path)).map(showReadOnly),
    ...writable.map((path) => bind("--bind", path)),
    ...covered.flatMap((path) => [...pin(path, writable), cover(path)]),
    ...policy.mounts.map(({ from, at, writable }) => bind(writable ? "--bind-try" : "--ro-bind-try", from, at)),
  ];
  // Parents go first, and of two mounts on one path the later stands.
  const ordered = [...new Map(mounts.map((mount) => [mount.at, mount])).values()].sort(
    (a, b) => a.at.length - b.at.length,
  );
  return [
    ...NAMESPACES,
    ...["--uid", String(SANDBOX_UID), "--gid", String(process.getgid?.())],
    ...["--cap-drop", "ALL", "--die-with-parent", "--new-session"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...ordered.flatMap((mount) => mount.args),
    ...ordered.flatMap((mount) => (mount.blank ? ["--remount-ro", mount.at] : [])),
    ...["--remount-ro", "/", "--chdir", cwd, "--"],
  ];
}

function bind(flag: string, from: string, at = from): Mount {
  return { at, args: [flag, from, at] };
}

function blank(at: string): Mount {
  return { at, args: ["--tmpfs", at], blank: true };
}

function cover(path: string): Mount {
  return statSync(path).isDirectory() ? blank(path) : bind("--ro-bind", "/dev/null", path);
}

function showReadOnly(at: string): Mount {
  const isSystemLink = SYSTEM.includes(at) && lstatSync(at).isSymbolicLink() && isWithin("/usr", realPath(at));
  return isSystemLink ? { at, args: ["--symlink", readlinkSync(at), at] } : bind("--ro-bind", at);
}

/** Drops each hidden path that another one already covers. */
function outermost(hidden: string[], shown: string[]): string[] {
  const covers = (outer: string, inner: string): boolean =>
    outer !== inner && isWithin(outer, inner) && !shown.some((path) => isWithin(outer, path) && isWithin(path, inner));
  return hidden.filter((path) => !hidden.some((outer) => covers(outer, path)));
}

/** A mount cannot be renamed, so this keeps a hidden path from being moved out from under its cover. */
function pin(path: string, writable: string[]): Mount[] {
  const parent = dirname(path);
  const movable = writable.some((folder) => folder !== parent && isWithin(folder, parent));
  return movable ? [...pin(parent, writable), bind("--bind", parent)] : [];
}

let privateInEtc: string[] | undefined;

/** What in `/etc` is not for everyone. A harness that runs as root owns it, and so would its commands. */
function privateSettings(): string[] {
  const under = (dir: string): string[] =>
    readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      const path = join(dir, entry.name);
      if (entry.isSymbolicLink()) return [];
      if (((lstatSync(path, { throwIfNoEntry: false })?.mode ?? 0o004) & 0o004) === 0) return [path];
      return entry.isDirectory() ? under(path) : [];
    });
  privateInEtc ??= process.getuid?.() === 0 ? under("/etc") : [];
  return privateInEtc;
}
