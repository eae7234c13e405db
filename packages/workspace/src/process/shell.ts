import { existsSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { type CommandOptions, type CommandResult, MAX_TIMER_MS, type Shell, type SpawnOptions } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import type { Enclosure, Sandbox, SandboxFiles, SandboxProcess } from "../sandbox/sandbox";
import { unconfined } from "./job";

/** A command that writes more than this many bytes is ended. */
export const OUTPUT_LIMIT: number = 16 * 2 ** 20;

const TAIL_LENGTH = 16_000;

const READ_AND_RUN = 'eval "exec 3<&-; $(cat <&3)"';

/** A {@link Shell} that can also leave a command running. */
export interface JobShell extends Shell {
  /** Starts a command line, whose output the caller must read. Its input stays open, or some servers would exit. */
  start(command: string, env: Record<string, string>): Promise<SandboxProcess>;
  /** Ends all that this shell has running, and gives back what it holds. A later command starts afresh. */
  close(): Promise<void>;
}

/** Where a shell's commands run. They see `env` and no other variable. */
export interface ShellOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  sandbox?: Sandbox;
  files?: SandboxFiles;
}

/** Makes a shell for one folder. */
export function createShell(options: ShellOptions): JobShell {
  const {
    cwd,
    sandbox = unconfined,
    files = { writable: [], readable: [], hidden: [], tmp: cwd, mounts: [] },
  } = options;
  const interpreter = [existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh", "-c", READ_AND_RUN];
  const jobs = new Set<Promise<SandboxProcess>>();
  let opened: Promise<Enclosure> | undefined;

  function begin(argv: string[], more: SpawnOptions & { input?: string; script?: string }): Promise<SandboxProcess> {
    const { input, script } = more;
    const env = { ...options.env, PWD: cwd, ...more.env };
    const readable = [...files.readable, ...(more.readable ?? []).flatMap((path) => [path, realPath(path)])];
    const writable = [...files.writable, ...(more.writable ?? []).map(realPath)];
    opened ??= sandbox.open();
    const starting = opened.then((enclosure) =>
      enclosure.start({ argv, cwd, env, input, script, files: { ...files, readable, writable } }),
    );
    jobs.add(starting);
    const forget = (): boolean => jobs.delete(starting);
    starting.then((job) => job.exited).then(forget, forget);
    return starting;
  }

  return {
    isolation: sandbox === unconfined ? "none" : "sandbox",
    start: (script, env) => begin(interpreter, { script, env }),

    async run(script, { stdin = "", env, ...limits } = {}) {
      limits.signal?.throwIfAborted();
      return collect(await begin(interpreter, { script, env, input: stdin }), limits);
    },

    async spawn(program, args, more = {}) {
      const job = await begin([program, ...args], more);
      const stderr = keepTail(job.stderr);
      return {
        stdin: Writable.toWeb(job.stdin as Writable),
        stdout: Readable.toWeb(job.stdout) as ReadableStream<Uint8Array>,
        stderr,
        exited: job.exited,
        stop: () => job.stop(),
      };
    },

    async close() {
      const closing = opened;
      opened = undefined;
      await Promise.allSettled([...jobs].map(async (job) => (await job).stop()));
      await (await closing?.catch(() => undefined))?.close();
    },
  };
}

async function collect(job: SandboxProcess, { timeoutMs, ...options }: CommandOptions): Promise<CommandResult> {
  // A signal of its own, since Node prints a warning when many listen to one.
  const signal = options.signal && AbortSignal.any([options.signal]);
  const stop = (): void => void job.stop();
  let size = 0;
  const [stdout, stderr] = [job.stdout, job.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on("data", (chunk: Buffer) => {
      if (size <= OUTPUT_LIMIT) chunks.push(chunk);
      size += chunk.length;
      if (size > OUTPUT_LIMIT) stop();
    });
    return chunks;
  });

  let timedOut = false;
  const expire = (): void => {
    timedOut = true;
    stop();
  };
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, Math.min(timeoutMs, MAX_TIMER_MS));
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  const code = await job.exited;
  clearTimeout(timer);
  await drained(job);
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();

  const overflowed = size > OUTPUT_LIMIT;
  const text = (chunks: Buffer[] = []): string => Buffer.concat(chunks).toString();
  return {
    exitCode: timedOut || overflowed ? null : code,
    stdout: text(stdout),
    stderr: text(stderr),
    timedOut,
    overflowed,
  };
}

/** Resolves once a process has exited, and all of its output has been read. */
export async function drained({ exited, stdout, stderr }: SandboxProcess): Promise<void> {
  await exited;
  // The limit is for a pipe that was handed to some process which is not a descendant.
  const signal = AbortSignal.timeout(5000);
  await Promise.allSettled([stdout, stderr].map((stream) => finished(stream, { signal, writable: false })));
  for (const stream of [stdout, stderr]) stream.destroy();
}

/** Reads streams to their end, and gives the last of what they wrote. */
export function keepTail(...streams: Readable[]): () => string {
  let tail = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      tail = (tail + text).slice(-TAIL_LENGTH);
    });
  }
  return () => tail;
}
