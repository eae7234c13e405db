import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { within } from "./waiting";

const STDERR_TAIL = 4000;
const TIME_TO_TIDY_MS = 2000;

/**
 * Waits for its input to close, which also happens when this process is killed, and then ends the program's group.
 * Where there is a /proc, it finds descendants that left the group by the mark in their environment.
 */
const WATCHDOG = `
read -r _
kill -s KILL -- "-$1"
while marked=$(grep -lsF "$2" /proc/[0-9]*/environ | cut -d/ -f3); [ -n "$marked" ]; do
  kill -s KILL $marked || break
done`;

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
  const mark = `SPARLOOP_CHILD_${randomUUID().replaceAll("-", "")}`;
  const child = spawn(command, args, { cwd: options.cwd, env: { ...options.env, [mark]: "1" }, detached: true });
  let stderr = "";
  const note = (text: string): void => {
    stderr = (stderr + text).slice(-STDERR_TAIL);
  };
  child.stderr.setEncoding("utf8").on("data", note);
  child.on("error", (error) => note(error.message));
  // A program is free to exit without reading its input.
  child.stdin.on("error", () => {});

  const sweep = child.pid === undefined ? undefined : watch(child.pid, mark);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const exited = new Promise<number | null>((resolve) => {
    child.once("exit", resolve).once("error", () => resolve(null));
  }).then(async (code) => {
    await sweep?.();
    await within(TIME_TO_TIDY_MS, closed);
    return code;
  });

  async function stop(): Promise<void> {
    child.kill("SIGTERM");
    await within(TIME_TO_TIDY_MS, exited);
    await sweep?.();
    await exited;
    child.stdout.destroy();
    child.stderr.destroy();
  }

  return { process: child, stderr: () => stderr, exited, stop };
}

function watch(pid: number, mark: string): () => Promise<unknown> {
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "watchdog", String(pid), mark], {
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
    detached: true,
  });
  const done = new Promise((resolve) => watchdog.once("exit", resolve).once("error", resolve));
  return () => {
    watchdog.stdin.destroy();
    return done;
  };
}
