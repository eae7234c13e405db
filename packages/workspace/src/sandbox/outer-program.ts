import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { type CommandResult, messageOf, SparloopError } from "@sparloop/core";
import { realPath, remove } from "@sparloop/system";
import { type JobOptions, startJob } from "../process/job";
import { createShell } from "../process/shell";
import type { Sandbox, SandboxCommand, SandboxProcess } from "./sandbox";

/** Variables by which the loader or bash can be made to run code. */
const STEERING = /^(LD_|DYLD_|BASH|(GCONV_PATH|LOCPATH|GLIBC_TUNABLES|SHELLOPTS|PS4)$)/;

/** A program on this process's PATH, as an absolute path, so that a command's PATH has no say in what confines it. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((dir) => join(dir, name)).find((path) => existsSync(path));
}

/** Starts a command behind a program that confines it. That starts outside, so what would steer it is set only inside. */
export function startWrapped(
  wrapper: string[],
  command: SandboxCommand,
  how: Pick<JobOptions, "encloses" | "limits">,
): Promise<SandboxProcess> {
  const entries = Object.entries(command.env);
  const held = entries.filter(([name]) => STEERING.test(name)).map(([name, value]) => `${name}=${value}`);
  const argv = [...wrapper, ...(held.length > 0 ? ["/usr/bin/env", ...held] : []), ...command.argv];
  const env = Object.fromEntries(entries.filter(([name]) => !STEERING.test(name)));
  return startJob({ ...command, argv, env, cwd: "/", ...how });
}

/** Runs some commands side by side, confined to an empty folder. */
export async function runTrials(sandbox: Sandbox, commands: string[]): Promise<CommandResult[]> {
  const dir = realPath(await mkdtemp(join(tmpdir(), "sparloop-probe-")));
  const files = { writable: [dir], readable: [], hidden: [], tmp: dir, mounts: [] };
  const shell = createShell({ cwd: dir, env: { PATH: "/usr/bin:/bin", HOME: dir }, sandbox, files });
  try {
    return await Promise.all(commands.map((command) => shell.run(command, { timeoutMs: 60_000 })));
  } finally {
    await shell.close();
    await remove(dir);
  }
}

/** Confines one trial command, and throws with the `advice` if that fails. */
export async function tryOut(sandbox: Sandbox, advice: string): Promise<void> {
  try {
    const [result] = await runTrials(sandbox, [": > probe"]);
    if (result?.exitCode !== 0) throw new Error(result?.stderr.trim() || "a trial command failed");
  } catch (cause) {
    throw new SparloopError("misuse", `${sandbox.name} does not work here (${messageOf(cause)}). ${advice}`.trim());
  }
}
