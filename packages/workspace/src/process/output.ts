import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { type CommandOptions, type CommandResult, MAX_TIMER_MS } from "@sparloop/core";
import type { SandboxProcess } from "../sandbox/sandbox";

/** A command that writes more than this many bytes is ended. */
export const OUTPUT_LIMIT: number = 16 * 2 ** 20;

const TAIL_LENGTH = 16_000;

/** Waits for a command, within its limits, and gives all that it wrote. */
export async function collect(job: SandboxProcess, { timeoutMs, ...options }: CommandOptions): Promise<CommandResult> {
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
