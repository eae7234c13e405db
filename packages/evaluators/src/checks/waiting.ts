import { pause, type StepContext } from "@sparloop/core";
import { z } from "zod";
import { LIMITS } from "./limits";
import { isRecord } from "./values";

/** The `timeoutMs` field of a step. */
export const timeoutSchema = z.number().int().min(0).max(LIMITS.timeoutMs).optional();

const DEFAULT_WAIT_MS = 5000;
const HURRIED_WAIT_MS = 1000;
const LONGEST_COUNTED_ATTEMPT_MS = 250;

/** The `timeoutMs` of a step of any kind, if it has one. */
export function timeoutOf(input: unknown): number | undefined {
  return isRecord(input) && typeof input.timeoutMs === "number" ? input.timeoutMs : undefined;
}

/** How long a step waits for what it expects. */
export function waitOf(timeoutMs: number | undefined, context: Pick<StepContext, "hurried">): number {
  return timeoutMs ?? (context.hurried ? HURRIED_WAIT_MS : DEFAULT_WAIT_MS);
}

/** The result of `work`, or that of `late` once `ms` have passed. It rejects at once when the signal is aborted. */
export function within<Result, Late>(
  work: Promise<Result>,
  { ms, late, signal }: { ms: number; late(): Late; signal?: AbortSignal },
): Promise<Result | Late> {
  return new Promise((resolve, reject) => {
    const abort = (): void => end(() => reject(signal?.reason));
    const timer = setTimeout(() => end(() => resolve(Promise.resolve().then(late))), ms);
    const end = (settle: () => void): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      settle();
    };
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    work.then(
      (result) => end(() => resolve(result)),
      (error: unknown) => end(() => reject(error)),
    );
  });
}

/**
 * Repeats an attempt until it has no failure or the time is over, and resolves to the last one.
 *
 * A busy machine must not cause a false alarm, so slow attempts count only in part, up to twice the time allowed,
 * and the last attempt starts after the time is over. `hopeless` can end the wait early.
 */
export async function retry<Attempt extends { failure?: string }>(
  attempt: (last: boolean) => Promise<Attempt>,
  { ms, signal, hopeless }: { ms: number; signal: AbortSignal; hopeless?(waitedMs: number): Promise<boolean> },
): Promise<Attempt> {
  const start = performance.now();
  let counted = 0;
  for (let gap = 10; ; gap = Math.min(gap * 2, 100)) {
    const began = performance.now();
    const last = counted >= ms || began - start >= 2 * ms || (counted > 0 && (await hopeless?.(counted))) === true;
    const result = await attempt(last);
    if (last || result.failure === undefined) return result;
    await pause(gap, signal);
    counted += Math.min(performance.now() - began, gap + LONGEST_COUNTED_ATTEMPT_MS);
  }
}
