import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { messageOf, SparloopError } from "@sparloop/core";
import {
  findMarked,
  markEnv,
  markedCommand,
  newMark,
  startWatchdog,
  untilGone,
  watchPorts,
  watchUsage,
} from "@sparloop/system";
import { limitNotices, type SandboxLimits } from "../sandbox/limits";
import type { Sandbox, SandboxCommand, SandboxProcess } from "../sandbox/sandbox";
import { takePipes } from "./pipes";

/** What to start on this machine. */
export interface JobOptions extends Omit<SandboxCommand, "files"> {
  /** The program is a sandbox, whose end kills all that is inside it. */
  encloses?: boolean;
  limits?: SandboxLimits;
}

/** What `sandbox: false` stands for. It only ends processes. */
export const unconfined: Sandbox = {
  name: "none",
  check: async () => {},
  open: async () => ({ start: startJob, close: async () => {} }),
};

/** Starts a program on this machine, under a watchdog. */
export async function startJob(options: JobOptions): Promise<SandboxProcess> {
  const { argv, cwd, env, encloses, limits } = options;
  const mark = newMark();
  const watchdog = startWatchdog(mark);
  let streams: Streams | undefined;
  try {
    streams = await openStreams(options);
    const { stdio, stdout, stderr } = streams;
    const child = spawn("/bin/sh", markedCommand(mark, argv, limits?.fileMb), {
      cwd,
      env: { ...env, ...markEnv(mark) },
      detached: true,
      stdio,
    });
    const leader = child.pid;
    if (leader === undefined) throw (await once(child, "error"))[0];
    watchdog.watch(leader);
    child.stdin?.on("error", () => {});

    let grace: Promise<void> | undefined;
    let over = false;
    let exceeded: keyof SandboxLimits | undefined;
    // The kernel's own limits will not do: that on processes spares root, and that on memory counts what is only reserved.
    const unwatch =
      limits &&
      watchUsage(leader, ({ processes, bytes }) => {
        if (bytes > limits.memoryMb * 2 ** 20) exceeded ??= "memoryMb";
        if (processes > limits.processes) exceeded ??= "processes";
        if (exceeded) child.kill("SIGKILL");
      });
    const exited = new Promise<number | null>((resolve) => child.once("exit", resolve)).then(async (code) => {
      over = true;
      unwatch?.();
      await grace;
      await watchdog.release();
      return code;
    });

    async function askToEnd(graceMs: number): Promise<void> {
      // A sandbox would kill the server as soon as the shell in front of it had gone.
      if (encloses) child.kill("SIGSTOP");
      const pids = (await findMarked(mark)).filter((pid) => !encloses || pid !== leader);
      for (const pid of pids) terminate(pid);
      await untilGone(pids, graceMs);
    }

    return {
      stdin: child.stdin,
      stdout,
      stderr,
      exited,
      ports: watchPorts(() => findMarked(mark)),
      notices: (output) => (limits ? limitNotices(limits, { exceeded, output, code: child.exitCode }) : []),
      async stop(graceMs) {
        if (graceMs && !over) {
          grace ??= askToEnd(graceMs).catch(() => {});
          await grace;
        }
        child.kill("SIGKILL");
        await exited;
      },
    };
  } catch (cause) {
    await watchdog.release();
    throw new SparloopError("process", `No command could be started in ${cwd}: ${messageOf(cause)}`, { cause });
  } finally {
    for (const end of streams?.stdio ?? []) if (typeof end === "number") closeSync(end);
  }
}

function terminate(pid: number): void {
  try {
    process.kill(pid, "SIGTERM");
  } catch {
    // It ended by itself.
  }
}

interface Streams {
  stdio: (number | "pipe" | "ignore")[];
  stdout: Readable;
  stderr: Readable;
}

/** Real pipes and files, on which `> /dev/stderr` and `cat /dev/stdin` work. */
async function openStreams({ input, script }: JobOptions): Promise<Streams> {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-streams-"));
  const file = (name: string, text: string): number => {
    writeFileSync(join(dir, name), text);
    return openSync(join(dir, name), "r");
  };
  const reader = (fd: number): Readable => new Socket({ fd, readable: true, writable: false });
  try {
    const stdin = input === undefined ? "pipe" : file("in", input);
    const third = script === undefined ? "ignore" : file("script", script);
    const [out, err] = await takePipes();
    return { stdout: reader(out.read), stderr: reader(err.read), stdio: [stdin, out.write, err.write, third] };
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
