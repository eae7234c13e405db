import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { quoted } from "../process/quoted";

// Node starts a program by forking itself, which blocks it for longer the more memory its host program holds, and
// costs several times what a small git command does. A waiting shell forks for next to nothing.

/** A program to run with no input. It sees `env` and no other variable, and their names must be plain words. */
interface Launch {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  maxBytes: number;
  timeoutMs: number;
}

/** How a program ended. */
interface Ended {
  code: number;
  stdout: Buffer;
  stderr: Buffer;
}

type Launcher = (launch: Launch) => Promise<Ended>;

const IDLE_MS = 10_000;

const idle = new Set<Launcher>();

/** Runs a program that leaves nothing behind it. It rejects if that writes more than `maxBytes`, or takes too long. */
export function launch(options: Launch): Promise<Ended> {
  const [launcher = startLauncher()] = idle;
  idle.delete(launcher);
  return launcher(options);
}

/** A shell that runs one program at a time. It ends when its input closes: after a while unused, or with the harness. */
function startLauncher(): Launcher {
  // In a group of its own, so that Ctrl-C does not end it under a run that is winding down.
  const shell = spawn("/bin/sh", [], { cwd: "/", env: {}, detached: true });
  let timer: NodeJS.Timeout | undefined;
  let fail: ((error: Error) => void) | undefined;
  const gone = (error: Error): void => {
    idle.delete(run);
    fail?.(error);
  };
  shell.on("error", gone).on("exit", () => gone(new Error("the shell that started it was ended")));
  for (const stream of [shell.stdin, shell.stdout, shell.stderr] as (Socket | null)[]) {
    stream?.on("error", () => {}).unref();
  }

  async function run({ argv, cwd, env, maxBytes, timeoutMs }: Launch): Promise<Ended> {
    const end = randomUUID();
    const variables = Object.entries(env).flatMap(([name, value]) =>
      value === undefined ? [] : quoted(`${name}=${value}`),
    );
    const command = `cd -P -- ${quoted(cwd)} || exit 126; export ${variables.join(" ")}; exec ${argv.map(quoted).join(" ")}`;
    clearTimeout(timer);
    shell.ref();
    try {
      const [stdout, stderr] = await new Promise<[Buffer, Buffer]>((resolve, reject) => {
        fail = reject;
        if (shell.pid === undefined) return;
        if (command.includes("\0")) throw new Error("an argument holds a NUL character");
        timer = setTimeout(() => reject(new Error(`it took more than ${timeoutMs / 1000} s`)), timeoutMs);
        Promise.all([readUntil(shell.stdout, end, maxBytes), readUntil(shell.stderr, end, maxBytes)]).then(
          resolve,
          reject,
        );
        // The exit code follows the errors, as three digits.
        shell.stdin.write(`(${command}) </dev/null; printf %03d${end} $? >&2; printf %s ${end}\n`);
      }).finally(() => clearTimeout(timer));
      idle.add(run);
      timer = setTimeout(() => idle.delete(run) && shell.stdin.end(), IDLE_MS).unref();
      return { code: Number(String(stderr.subarray(-3))), stdout, stderr: stderr.subarray(0, -3) };
    } catch (error) {
      if (shell.pid !== undefined && shell.exitCode === null && !shell.signalCode) process.kill(-shell.pid, "SIGKILL");
      throw error;
    } finally {
      shell.unref();
    }
  }
  return run;
}

/** All that a stream gives before the text `end`, after which it is silent. */
function readUntil(stream: NodeJS.ReadableStream, end: string, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let [size, tail] = [0, ""];
    stream.on("data", function take(chunk: Buffer) {
      size += chunk.length;
      if (size > maxBytes) return reject(new Error(`it wrote more than ${maxBytes} bytes`));
      chunks.push(chunk);
      tail = (tail + chunk.subarray(-end.length).toString("latin1")).slice(-end.length);
      if (tail !== end) return;
      stream.off("data", take);
      resolve(Buffer.concat(chunks, size - end.length));
    });
  });
}
