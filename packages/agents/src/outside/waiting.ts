import { setTimeout as sleep } from "node:timers/promises";
import type { AgentTask } from "@sparloop/core";

/** Settles as `work` does, or rejects with the signal's reason as soon as that is aborted. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Settles as `work` does, or resolves to undefined after `ms`. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Says until when the agent waits, and waits. */
export async function waitUntil(
  until: number,
  reason: string,
  task: Pick<AgentTask, "report" | "signal">,
): Promise<void> {
  await task.report({ type: "waiting", until, reason });
  await unlessAborted(sleep(Math.max(0, until - Date.now()), undefined, { signal: task.signal }), task.signal);
}
