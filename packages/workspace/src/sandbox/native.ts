import { SparloopError } from "@sparloop/core";
import { unconfined } from "../process/job";
import { openBubblewrap } from "./bubblewrap";
import { findProgram, startWrapped, tryOut } from "./outer-program";
import type { Sandbox } from "./sandbox";
import { seatbeltArgs } from "./seatbelt";

const INSTALL = 'Install it with "sudo apt install bubblewrap" (on Fedora, with dnf).';
const PERMIT =
  'It needs unprivileged user namespaces. On Ubuntu 24.04 and later, "npx sparloop doctor --fix" allows it them; in a container, the container must.';

/** The operating system's own sandbox, and the default: bubblewrap on Linux, and Seatbelt on macOS. */
export function native(): Sandbox {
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
      await tryOut(sandbox, isLinux ? PERMIT : "");
    },
    async open(gate) {
      if (isLinux) return openBubblewrap(program ?? "bwrap", gate);
      return {
        start: (command) => startWrapped([program ?? "", ...seatbeltArgs(command)], command, false),
        close: async () => {},
      };
    },
  };
  return sandbox;
}

/** The sandbox that the option `sandbox` names, once it has been shown to work. */
export async function checkedSandbox(option: boolean | Sandbox): Promise<Sandbox> {
  const sandbox = option === true ? native() : option || unconfined;
  await sandbox.check();
  return sandbox;
}
