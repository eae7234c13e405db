import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { isWithin, realPath } from "@sparloop/system";
import { RELAY_ARGS, relayedEnclosure } from "../network/own-network";
import type { SandboxLimits } from "./limits";
import { type Mount, mountsFor } from "./mounts";
import { findProgram, startWrapped } from "./outer-program";
import type { Enclosure, Gate, SandboxCommand } from "./sandbox";

/** Root is an ordinary user inside, because PostgreSQL, Chromium and others refuse to run as root. */
export const SANDBOX_UID: number = process.getuid?.() || 1000;

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/nix/store", "/snap"];
const NAMESPACES = ["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"];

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
export async function openBubblewrap(bwrap: string, gate: Gate, limits: SandboxLimits): Promise<Enclosure> {
  const start = (before: string[], command: SandboxCommand): ReturnType<Enclosure["start"]> =>
    startWrapped([...before, bwrap, ...bubblewrapArgs(command)], command, { encloses: true, limits });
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
function bubblewrapArgs({ cwd, files }: SandboxCommand): string[] {
  const readable = [...SYSTEM, realPath("/etc/resolv.conf"), ...files.readable];
  const mounts = mountsFor({ ...files, readable, hidden: [...files.hidden, ...privateSettings()] });
  return [
    ...NAMESPACES,
    ...["--uid", String(SANDBOX_UID), "--gid", String(process.getgid?.())],
    ...["--cap-drop", "ALL", "--die-with-parent", "--new-session"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...mounts.flatMap(mountArgs),
    ...mounts.flatMap(({ at, from }) => (from ? [] : ["--remount-ro", at])),
    ...["--remount-ro", "/", "--chdir", cwd, "--"],
  ];
}

function mountArgs({ at, from, writable }: Mount): string[] {
  if (!from) return ["--tmpfs", at];
  const isSystemLink = SYSTEM.includes(at) && lstatSync(at).isSymbolicLink() && isWithin("/usr", realPath(at));
  return isSystemLink ? ["--symlink", readlinkSync(at), at] : [writable ? "--bind" : "--ro-bind", from, at];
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
