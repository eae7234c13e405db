import { type AgentTask, pause } from "@sparloop/core";
import { type Model, type Request, usageOf } from "./model";

/** The rest of the cache's life is left for the next request to arrive. */
const TOUCH_AT = 0.8;
/** A read costs up to a tenth of the price of input, and a write a quarter more than it: past this, a write is cheaper. */
const MAX_TOUCHES = 12;

/**
 * Keeps a request that was last sent at the time `since` in the provider's cache, by reading it shortly before it
 * would expire, until `signal` aborts. It never rejects, and resolves to the time of the last read.
 */
export async function keepCached<Block>(
  model: Model<Block>,
  request: Request<Block>,
  since: number,
  { signal, report }: Pick<AgentTask, "signal" | "report">,
): Promise<number> {
  const { cache } = model;
  let last = since;
  try {
    for (let count = 0; cache && count < MAX_TOUCHES; count++) {
      await pause(Math.max(0, last + cache.lifeMs * TOUCH_AT - Date.now()), signal);
      // After a resume or a laptop's sleep it has expired, and only a real request is worth writing it again.
      if (Date.now() >= last + cache.lifeMs) break;
      last = Date.now();
      const tokens = await cache.touch(request);
      await report(usageOf(model, tokens));
      if (!tokens.cacheReadTokens) break;
    }
  } catch {
    // The wait was ended, or this host has no such request. The next real one pays for a write at worst.
  }
  return last;
}
