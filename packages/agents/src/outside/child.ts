import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { markEnv, newMark, startWatchdog } from "@sparloop/system";
import { within } from "./waiting";

const STDERR_TAIL = 4000;
const TIME_TO_TIDY_MS = 2000;

/** A program that runs outside the sandbox. */
export interface Child {
  process: ChildProcessWithoutNullStreams;
  /** The tail of its standard error. */
  stderr(): string;
  /** Resolves to the exit code, or to null after a signal or a failure to start. */
  exited: Promise<number | null>;
  /** Ends the program and its descendants. */
  stop(): Promise<void>;
}

/** Starts a program whose descendants outlive neither it nor this process. */
export function startChild(
  command: string,
  args: string[],
  options: { cwd?: string; env: Record<string, string | undefined> },
): Child {
  const mark = newMark();
  const child = spawn(command, args, { cwd: options.cwd, env: { ...options.env, ...markEnv(mark) }, detached: true });
  let stderr = "";
  const note = (text: string): void => {
    stderr = (stderr + text).slice(-STDERR_TAIL);
  };
  child.stderr.setEncoding("utf8").on("data", note);
  child.on("error", (error) => note(error.message));
  // A program is free to exit without reading its input.
  child.stdin.on("error", () => {});

  const watchdog = startWatchdog(mark);
  if (child.pid) watchdog.watch(child.pid);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const exited = new Promise<number | null>((resolve) => {
    child.once("exit", resolve).once("error", () => resolve(null));
  }).then(async (code) => {
    await watchdog.release();
    await within(TIME_TO_TIDY_MS, closed);
    return code;
  });

  async function stop(): Promise<void> {
    child.kill("SIGTERM");
    await within(TIME_TO_TIDY_MS, exited);
    await watchdog.release();
    await exited;
    child.stdout.destroy();
    child.stderr.destroy();
  }

  return { process: child, stderr: () => stderr, exited, stop };
}
