import { MAX_TIMER_MS, refuseBadOptions } from "@sparloop/core";
import { z } from "zod";
import type { RetryOptions } from "./ask";
import type { Price } from "./price";

/** The options of every backend that runs Sparloop's own tool loop. */
export interface ModelOptions {
  /** For a model that the price list lacks, or a rate of your own. */
  price?: Price;
  /**
   * The most tokens in one reply, thinking included. By default 64,000 from Claude 4.5 on, 32,000 for other Claude
   * models, and for `aiSdk()` the provider's own limit.
   */
  maxTokens?: number;
  /**
   * The tokens that a conversation may hold. At three quarters of it, the work is handed off to a new one. By default
   * it comes from the price list, or else is 200,000, and 128,000 for `aiSdk()`.
   */
  contextWindow?: number;
  /** How a failing request is tried again. */
  retry?: RetryOptions;
}

const dollars = z.number().nonnegative();
const count = z.int().positive().optional();
const milliseconds = z.number().positive().max(MAX_TIMER_MS).optional();

const shared = {
  price: z
    .strictObject({ input: dollars, output: dollars, cacheRead: dollars.optional(), cacheWrite: dollars.optional() })
    .optional(),
  maxTokens: count,
  contextWindow: count,
  retry: z.strictObject({ attempts: count, delayMs: milliseconds, stallMs: milliseconds }).optional(),
};

/** Throws unless a backend's options are the shared ones and its own, and no others. */
export function checkOptions(backend: string, options: unknown, own: z.ZodRawShape): void {
  refuseBadOptions(backend, options, z.strictObject({ ...shared, ...own }));
}
