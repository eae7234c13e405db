import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import type { Shell } from "@sparloop/core";

const OUTPUT_LIMIT = 10_000_000;

/** Starts a program in a process group of its own, so that its children end with it. */
export function startProgram(program: string, args: string[], cwd: string, env?: NodeJS.ProcessEnv) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, detached: true });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr = (stderr + text).slice(-OUTPUT_LIMIT);
  });
  child.stdin.on("error", () => {});
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve).on("error", () => resolve(null)));
  const kill = (signal = "SIGKILL"): void => {
    try {
      if (child.pid) process.kill(-child.pid, signal);
    } catch {
      // The group has ended already.
    }
  };
  return { child, exited, kill, stderr: () => stderr };
}

/** An unconfined shell in a folder. */
export function plainShell(cwd: string): Shell {
  return {
    isolation: "none",
    async run(command, { stdin, env, timeoutMs = 60_000, signal } = {}) {
      signal?.throwIfAborted();
      const { child, exited, kill, stderr } = startProgram("/bin/sh", ["-c", command], cwd, env);
      const result = { stdout: "", timedOut: false, overflowed: false };
      const end = (): void => kill();
      child.on("exit", end).stdin.end(stdin);
      child.stdout.setEncoding("utf8").on("data", (text) => {
        result.stdout += text;
        result.overflowed ||= result.stdout.length > OUTPUT_LIMIT;
        if (result.overflowed) end();
      });
      const timer = setTimeout(() => {
        result.timedOut = true;
        end();
      }, timeoutMs);
      signal?.addEventListener("abort", end);
      const exitCode = await exited;
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      signal?.throwIfAborted();
      return { ...result, exitCode, stderr: stderr() };
    },
    async spawn(program, args, { env } = {}) {
      const { child, exited, kill, stderr } = startProgram(program, args, cwd, env);
      child.on("exit", () => kill());
      const stdout = Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>;
      const stop = async (): Promise<void> => {
        kill();
        await exited;
      };
      return { stdin: Writable.toWeb(child.stdin), stdout, stderr, exited, stop };
    },
  };
}
