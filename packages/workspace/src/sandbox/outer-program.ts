import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { messageOf, SparloopError } from "@sparloop/core";
import { realPath, remove } from "@sparloop/system";
import { startJob } from "../process/job";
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
export function startWrapped(wrapper: string[], command: SandboxCommand, encloses: boolean): Promise<SandboxProcess> {
  const entries = Object.entries(command.env);
  const held = entries.filter(([name]) => STEERING.test(name)).map(([name, value]) => `${name}=${value}`);
  const argv = [...wrapper, ...(held.length > 0 ? ["/usr/bin/env", ...held] : []), ...command.argv];
  const env = Object.fromEntries(entries.filter(([name]) => !STEERING.test(name)));
  return startJob({ ...command, argv, env, cwd: "/", encloses });
}

/** Confines one trial command, and throws with the `advice` if that fails. */
export async function tryOut(sandbox: Sandbox, advice: string): Promise<void> {
  const dir = realPath(await mkdtemp(join(tmpdir(), "sparloop-probe-")));
  const files = { writable: [dir], readable: [], hidden: [], tmp: dir, mounts: [] };
  const shell = createShell({ cwd: dir, env: { PATH: "/usr/bin:/bin" }, sandbox, files });
  try {
    const { exitCode, stderr } = await shell.run(": > probe", { timeoutMs: 60_000 });
    if (exitCode !== 0) throw new Error(stderr.trim() || "a trial command failed");
  } catch (cause) {
    throw new SparloopError("misuse", `${sandbox.name} does not work here (${messageOf(cause)}). ${advice}`.trim());
  } finally {
    await shell.close();
    await remove(dir);
  }
}
