import { refuseBadOptions, SparloopError } from "@sparloop/core";
import { z } from "zod";
import { unconfined } from "../process/job";
import { openBubblewrap } from "./bubblewrap";
import { limitFields, type SandboxLimits } from "./limits";
import { findProgram, tryOut } from "./outer-program";
import type { Sandbox } from "./sandbox";
import { openSeatbelt } from "./seatbelt";

const INSTALL = 'Install it with "sudo apt install bubblewrap" (on Fedora, with dnf).';
const PERMIT =
  'It needs unprivileged user namespaces. On Ubuntu 24.04 and later, "npx sparloop doctor --fix" allows it them; in a container, the container must.';

/** A trial starts two sandboxes, so one that went well stands for the runs that follow it closely. */
const TRIAL_STANDS_MS = 60_000;
let lastTrial: { program: string; at: number } | undefined;

/** The operating system's own sandbox, and the default: bubblewrap on Linux, and Seatbelt, through sandbox-runtime, on macOS. */
export function native(options: Partial<SandboxLimits> = {}): Sandbox {
  const limits = refuseBadOptions("native", options, z.strictObject(limitFields));
  const { platform } = process;
  const isLinux = platform === "linux";
  const program = isLinux ? findProgram("bwrap") : "/usr/bin/sandbox-exec";
  const sandbox: Sandbox = {
    name: isLinux ? "bubblewrap" : "Seatbelt",
    async check() {
      if (!isLinux && platform !== "darwin") {
        throw new SparloopError("misuse", `There is no sandbox for ${platform}. On Windows, run Sparloop in WSL 2.`);
      }
      if (!program) throw new SparloopError("misuse", `bubblewrap (bwrap) is not on PATH. ${INSTALL}`);
      if (lastTrial?.program === program && performance.now() < lastTrial.at + TRIAL_STANDS_MS) return;
      await tryOut(sandbox, isLinux ? PERMIT : "");
      lastTrial = { program, at: performance.now() };
    },
    open: async (gate) => (isLinux ? openBubblewrap(program ?? "bwrap", gate, limits) : openSeatbelt(gate, limits)),
  };
  return sandbox;
}

/** The sandbox that the option `sandbox` names, once it has been shown to work. */
export async function checkedSandbox(option: boolean | Sandbox): Promise<Sandbox> {
  const sandbox = option === true ? native() : option || unconfined;
  await sandbox.check();
  return sandbox;
}
