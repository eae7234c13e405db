import { spawnSync } from "node:child_process";
import { createInterface, type Interface } from "node:readline";
import { canAsk } from "./terminal";

/** A line that a person types while a run is shown. It echoes nothing: whoever draws the screen draws it too. */
export interface Typing {
  /** Starts to take keys, if there is a person to type them. */
  open(): void;
  /** Gives the keyboard back, as a prompt needs. */
  close(): void;
  /** What has been typed so far, or undefined while no keys are taken. */
  line(): string | undefined;
}

/** Calls `onLine` with each line that is typed. */
export function typing(onLine: (line: string) => void): Typing {
  let reader: Interface | undefined;

  function close(): void {
    reader?.close();
    reader = undefined;
  }

  /** A terminal in raw mode sends no signals of its own. */
  function passOn(signal: NodeJS.Signals): void {
    close();
    process.kill(signal === "SIGTSTP" ? 0 : process.pid, signal);
  }

  function open(): void {
    if (reader || !canAsk() || isInBackground()) return;
    reader = createInterface({ input: process.stdin, terminal: true })
      .on("line", (line) => line.trim() && onLine(line.trim()))
      .on("SIGINT", () => passOn("SIGINT"))
      .on("SIGTSTP", () => passOn("SIGTSTP"))
      .on("close", () => (reader = undefined));
  }

  return { open, close, line: () => reader?.line };
}

/** A job in the background that touches the keyboard is suspended, and its run with it. */
function isInBackground(): boolean {
  const { status, stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(process.pid)], { encoding: "utf8" });
  return status !== 0 || !stdout.includes("+");
}
