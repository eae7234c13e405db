import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { messageOf } from "@sparloop/core";
import { realPath, remove } from "@sparloop/system";
import type { Confine } from "../process/shell";
import { bubblewrapArgs } from "./bubblewrap";
import type { Policy } from "./policy";
import { seatbeltArgs } from "./seatbelt";

const INSTALL = 'Install it with "sudo apt install bubblewrap" or "sudo dnf install bubblewrap".';
const PERMIT =
  "It needs unprivileged user namespaces: on Ubuntu 24.04 and later, give bwrap an AppArmor profile that allows them; in a container, the container must permit them.";

/** Whether this machine can confine commands, found by confining one. `detail` says by what, or why not. */
export async function detectSandbox(): Promise<{ available: boolean; detail: string }> {
  const { platform } = process;
  if (platform !== "linux" && platform !== "darwin") {
    return { available: false, detail: `There is no sandbox for ${platform}. On Windows, run Sparloop in WSL 2.` };
  }
  const name = platform === "linux" ? "bubblewrap" : "Seatbelt";
  if (!sandboxProgram()) {
    const detail = platform === "linux" ? `bubblewrap (bwrap) is not on PATH. ${INSTALL}` : "sandbox-exec is missing.";
    return { available: false, detail };
  }
  const dir = realPath(await mkdtemp(join(tmpdir(), "sparloop-probe-")));
  try {
    const confine = confineTo({ cwd: dir, writable: [dir], readable: [], hidden: [], tmp: dir, substitutes: {} });
    const [program = "", ...args] = confine(["/bin/sh", "-c", ": > probe"], {});
    await promisify(execFile)(program, args, { env: {}, timeout: 30_000 });
    return { available: true, detail: name };
  } catch (error) {
    const cause = (error as { stderr?: string }).stderr?.trim() || messageOf(error);
    return {
      available: false,
      detail: `${name} does not work here (${cause}). ${platform === "linux" ? PERMIT : ""}`.trim(),
    };
  } finally {
    await remove(dir);
  }
}

/** Confines commands to a policy, on a machine where {@link detectSandbox} succeeds. */
export function confineTo(policy: Policy): Confine {
  const program = sandboxProgram() ?? "bwrap";
  const argsFor = process.platform === "linux" ? bubblewrapArgs : seatbeltArgs;
  return (argv, { readable = [], writable = [] }) => [
    program,
    ...argsFor({
      ...policy,
      readable: [...policy.readable, ...readable.flatMap((path) => [path, realPath(path)])],
      writable: [...policy.writable, ...writable.map(realPath)],
    }),
    ...argv,
  ];
}

/** An absolute path, so that the PATH of a command has no say in what confines it. */
function sandboxProgram(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const candidates =
    process.platform === "linux" ? folders.map((dir) => join(dir, "bwrap")) : ["/usr/bin/sandbox-exec"];
  return candidates.find((path) => existsSync(path));
}
