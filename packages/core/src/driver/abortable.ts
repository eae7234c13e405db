/** The longest delay that a timer takes. A longer one would fire at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Waits for `work`, but no longer than `graceMs` after `signal` has been aborted.
 * Agents and plugins are other people's code, and one that ignores its signal must not wedge the run.
 */
export function abortable<Value>(work: Promise<Value> | Value, signal: AbortSignal, graceMs = 0): Promise<Value> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => {
      if (graceMs === 0) reject(signal.reason);
      else timer = setTimeout(() => reject(signal.reason), graceMs);
    };
    if (signal.aborted) giveUp();
    else signal.addEventListener("abort", giveUp, { once: true });
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
      });
  });
}

/** Runs `work` with a signal that also aborts after `ms`, and stops waiting for it then. */
export async function withDeadline<Value>(
  { ms, signal, what }: { ms: number; signal: AbortSignal; what: string },
  work: (signal: AbortSignal) => Promise<Value> | Value,
): Promise<Value> {
  const deadline = new AbortController();
  const expire = (): void =>
    deadline.abort(new Error(`${what} did not finish in ${ms / 1000} s (limits.evaluatorMs).`));
  const timer = setTimeout(expire, Math.min(ms, MAX_TIMER_MS));
  const either = AbortSignal.any([signal, deadline.signal]);
  try {
    return await abortable(work(either), either);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits, unless aborted. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  await abortable(elapsed, signal).finally(() => clearTimeout(timer));
}
