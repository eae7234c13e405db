import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { JournalEntry } from "@sparloop/core";
import { onTestFinished } from "vitest";

/** The arguments that make Node run the driver process. */
export const DRIVER = ["--import", "tsx", fileURLToPath(new URL("./driver-process.ts", import.meta.url))];

/** A journal entry. */
export const entry = (seq: number, message = `entry ${seq}`): JournalEntry => ({
  type: "command.failed",
  command: "build",
  message,
  seq,
  at: seq,
});

/** Starts a driver process on a folder or a database URL. `shell` is a script in which `"$@"` is that process. */
export async function startDriver(place: string, shell = 'exec "$@"') {
  const child = spawn("sh", ["-c", shell, "sh", process.execPath, ...DRIVER, place], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async (): Promise<string | undefined> => (await lines.next()).value;
  const pid = Number(await next());
  return {
    pid,
    next,
    kill,
    exited,
    endInput: () => child.stdin.end(),
    ask(command: string) {
      child.stdin.write(`${command}\n`);
      return next();
    },
  };
}
