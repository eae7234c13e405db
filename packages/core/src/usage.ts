import { z } from "zod";

/** What model calls cost. */
export interface Usage {
  /** Dollars, for the calls whose price is known. */
  usd: number;
  /** Every input token, the cached ones included. */
  inputTokens: number;
  outputTokens: number;
  /** The part of `inputTokens` that was read from a cache. */
  cacheReadTokens: number;
  /** The part of `inputTokens` that was written to a cache. */
  cacheWriteTokens: number;
  /** How many times usage was reported: once a model call, for most backends. */
  calls: number;
  /** Calls with no known price. Above zero, `usd` is only a lower bound. */
  unpricedCalls: number;
  /** The part of `usd` that ran on a subscription, if any. It is what the API would have charged, and no bill. */
  subscriptionUsd?: number;
}

/** What one model call cost. Leave `usd` out when the price is unknown: unknown is never zero. */
export interface UsageDelta {
  usd?: number;
  /** Every input token, the cached ones included. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  model?: string;
  /** Who served the call, as in `anthropic` or `aws`. */
  provider?: string;
  /** The call counted against the usage limits of a subscription, so `usd` is only its price on the API. */
  subscription?: boolean;
}

const count = z.number().nonnegative();

/** What an agent reports is checked before it is journaled. */
export const usageSchema: z.ZodType<UsageDelta> = z.object({
  usd: count.optional(),
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count.optional(),
  cacheWriteTokens: count.optional(),
  model: z.string().optional(),
  provider: z.string().optional(),
  subscription: z.boolean().optional(),
});

/** Nothing spent. */
export const NO_USAGE: Usage = {
  usd: 0,
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  calls: 0,
  unpricedCalls: 0,
};

/** The total after one more call. */
export function addUsage(total: Usage, delta: UsageDelta): Usage {
  const subscriptionUsd = (total.subscriptionUsd ?? 0) + ((delta.subscription && delta.usd) || 0);
  return {
    usd: total.usd + (delta.usd ?? 0),
    inputTokens: total.inputTokens + delta.inputTokens,
    outputTokens: total.outputTokens + delta.outputTokens,
    cacheReadTokens: total.cacheReadTokens + (delta.cacheReadTokens ?? 0),
    cacheWriteTokens: total.cacheWriteTokens + (delta.cacheWriteTokens ?? 0),
    calls: total.calls + 1,
    unpricedCalls: total.unpricedCalls + (delta.usd === undefined ? 1 : 0),
    ...(subscriptionUsd > 0 && { subscriptionUsd }),
  };
}
