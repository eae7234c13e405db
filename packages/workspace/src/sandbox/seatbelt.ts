import { SparloopError } from "@sparloop/core";
import { isWithin, machinePorts } from "@sparloop/system";
import type { SandboxLimits } from "./limits";
import { startWrapped } from "./outer-program";
import type { EnclosedNetwork, Enclosure, Gate, SandboxCommand, SandboxProcess } from "./sandbox";

/** Where people keep their files. The system's own stay readable, as Apple's `git` and `python3` need. */
const PRIVATE = ["/Users", "/Volumes", "/private/var/root"];

/** Beside a command's own folders: devices, and the cache that Apple's shims keep outside `TMPDIR`. */
const ALSO_WRITTEN = [
  "/dev/null",
  "/dev/stdout",
  "/dev/stderr",
  "/dev/fd",
  "/dev/dtracehelper",
  "/private/var/folders/*/*/T/xcrun_db*",
];

/** The rule by which sandbox-runtime lets servers be reached. It has no option to leave ports out. */
const ALL_OF_LOOPBACK = '(allow network-outbound (remote ip "localhost:*"))';

/**
 * Opens an enclosure on macOS. That has no networks of its own, so commands get out only through the harness's proxy,
 * and are denied each port that something else on the machine listens on when they start.
 */
export function openSeatbelt(gate: Gate, limits: SandboxLimits): Enclosure {
  const admitted = new Set<{ port: number }>();
  const running = new Set<SandboxProcess>();
  const network: EnclosedNetwork = {
    async admit(host, port) {
      if (host !== "localhost") throw new Error("Only a proxy leads to other hosts.");
      const entry = { port };
      admitted.add(entry);
      return async () => void admitted.delete(entry);
    },
  };
  return {
    network: gate.isOpen ? undefined : network,
    async start(command) {
      const listening = await Promise.all([...running].map((job) => job.ports()));
      const own = [...listening.flat(), ...[...admitted].map(({ port }) => port)];
      const closed = gate.isOpen ? undefined : machinePorts().filter((port) => !own.includes(port));
      const job = await startWrapped(await seatbeltWrapper(command, closed), command, { limits });
      running.add(job);
      void job.exited.then(() => running.delete(job));
      return job;
    },
    close: async () => {},
  };
}

/** What goes before a command's arguments to confine it. With no `closedPorts`, its network is open. */
export async function seatbeltWrapper({ cwd, files }: SandboxCommand, closedPorts?: number[]): Promise<string[]> {
  // Its documented entry holds one policy for the whole process, and each of our commands has its own.
  const { wrapCommandWithSandboxMacOS } = await import(
    "@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js"
  );
  const { writable, readable, hidden, mounts, tmp } = files;
  const isInside = (path: string): boolean => !writable.some((folder) => isWithin(path, folder));
  const line = wrapCommandWithSandboxMacOS({
    command: 'cd "$0" && exec "$@"',
    binShell: "/bin/sh",
    readConfig: { denyOnly: [...PRIVATE, ...hidden], allowWithinDeny: [...readable, ...writable] },
    writeConfig: {
      allowOnly: [...writable, ...ALSO_WRITTEN],
      denyWithinAllow: [...hidden.filter(isInside), ...mounts.map(({ at }) => at)],
    },
    needsNetworkRestriction: closedPorts !== undefined,
    allowLocalBinding: true,
    allowUnixSockets: writable,
    allowMachLookup: ["com.apple.FSEvents", "com.apple.SystemConfiguration.*"],
    allowPty: true,
    // pip and Go ask the system to check certificates.
    enableWeakerNetworkIsolation: true,
  });
  if (closedPorts && !line.includes(ALL_OF_LOOPBACK)) {
    throw new SparloopError(
      "misuse",
      "This version of @anthropic-ai/sandbox-runtime is not the one that Sparloop needs. Install Sparloop again.",
    );
  }
  const denials = (closedPorts ?? []).map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`);
  const confined = line.replace(ALL_OF_LOOPBACK, [ALL_OF_LOOPBACK, ...denials].join("\n"));
  // It sets TMPDIR to a folder of its own.
  return ["/bin/sh", "-c", `exec ${confined} "$0" "$@"`, cwd, "/usr/bin/env", `TMPDIR=${tmp}`];
}
