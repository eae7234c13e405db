import { existsSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import {
  type CommandOptions,
  type CommandResult,
  type Isolation,
  MAX_TIMER_MS,
  type Shell,
  type SpawnOptions,
} from "@sparloop/core";
import { type Job, type JobOptions, startJob } from "./job";

/** A command that writes more than this many bytes is ended. */
export const OUTPUT_LIMIT: number = 16 * 2 ** 20;

const TAIL_LENGTH = 16_000;

/** The command line comes in on a descriptor, because the system limits the length of an argument. */
const READ_AND_RUN = 'eval "exec 3<&-; $(cat <&3)"';

/** Variables by which the loader or bash can be made to run code. */
const STEERING = /^(LD_|DYLD_|BASH|(GCONV_PATH|LOCPATH|GLIBC_TUNABLES|SHELLOPTS|PS4)$)/;

/** Turns a command line into one that runs it confined. */
export type Confine = (argv: string[], extra: Pick<SpawnOptions, "readable" | "writable">) => string[];

/** A {@link Shell} that can also leave a command running. */
export interface JobShell extends Shell {
  /** Starts a command line, whose output the caller must read. Its input stays open, or some servers would exit. */
  start(command: string, env: Record<string, string>): Promise<Job>;
  /** Ends all that this shell has running. */
  endAll(): Promise<void>;
}

/** Makes a shell for one folder. Its commands see `env` and no other variable. */
export function createShell(options: { cwd: string; env: NodeJS.ProcessEnv; confine?: Confine }): JobShell {
  const { cwd, confine } = options;
  const isolation: Isolation = confine ? "sandbox" : "none";
  const interpreter = [existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh", "-c", READ_AND_RUN];
  const jobs = new Set<Promise<Job>>();

  function begin(argv: string[], more: SpawnOptions & Pick<JobOptions, "input" | "script">): Promise<Job> {
    const env = { ...options.env, PWD: cwd, ...more.env };
    const starting = startJob({ ...more, ...(confine ? enclose(confine, argv, env, more) : { argv, cwd, env }) });
    jobs.add(starting);
    const forget = (): boolean => jobs.delete(starting);
    starting.then((job) => job.exited).then(forget, forget);
    return starting;
  }

  return {
    isolation,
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

    async endAll() {
      await Promise.allSettled([...jobs].map(async (job) => (await job).stop()));
    },
  };
}

/** The sandbox program, and the shell before it, start outside. Variables that would steer them are set only inside. */
function enclose(
  confine: Confine,
  argv: string[],
  env: NodeJS.ProcessEnv,
  extra: SpawnOptions,
): Pick<JobOptions, "argv" | "cwd" | "env" | "encloses"> {
  const entries = Object.entries(env);
  const held = entries.filter(([name]) => STEERING.test(name)).map(([name, value]) => `${name}=${value}`);
  return {
    argv: confine(held.length > 0 ? ["/usr/bin/env", ...held, ...argv] : argv, extra),
    cwd: "/",
    env: Object.fromEntries(entries.filter(([name]) => !STEERING.test(name))),
    encloses: process.platform === "linux",
  };
}

async function collect(job: Job, { timeoutMs, ...options }: CommandOptions): Promise<CommandResult> {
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
  await job.drained();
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
