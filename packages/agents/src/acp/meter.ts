import type { UsageUpdate } from "@agentclientprotocol/sdk";
import type { AgentTask, UsageDelta } from "@sparloop/core";
import { z } from "zod";

const count = z.number().nonnegative();
const optionalCount = count.nullish().transform((value) => value ?? 0);
const turnUsage = z.object({
  totalTokens: count,
  inputTokens: count,
  outputTokens: count,
  thoughtTokens: optionalCount,
  cachedReadTokens: optionalCount,
  cachedWriteTokens: optionalCount,
});

/** Turns what an ACP agent says of its usage into deltas. */
export interface Meter {
  /** Takes an update from the middle of a turn. */
  update(update: UsageUpdate): Promise<void>;
  /** Settles a turn, with the `usage` of its response if there was one. */
  settle(usage?: unknown): Promise<void>;
  /** The session's cost so far, which a later task must not count again. */
  usd(): number;
}

/**
 * During a turn the protocol gives only the session's cost and the size of its context, which is about what the last
 * model call read. So that budgets bite, each size is reported as input when the next arrives. The one that is held
 * back leaves room to settle on the turn's real totals without a negative delta.
 */
export function createMeter(report: AgentTask["report"], usdBefore: number): Meter {
  let usd = usdBefore;
  let priced = false;
  let held = 0;
  let estimated = 0;

  function send(delta: UsageDelta): Promise<void> {
    return report({ type: "usage", ...(priced && { usd: 0 }), ...delta });
  }

  return {
    usd: () => usd,
    async update({ used, cost }) {
      // Agents give a cost of zero for a model whose price they do not know.
      const total = cost?.currency === "USD" && cost.amount > 0 ? cost.amount : usd;
      const spent = total < usd ? total : total - usd;
      const inputTokens = used === held ? 0 : held;
      if (cost?.currency === "USD" && cost.amount > 0) priced = true;
      usd = total;
      held = used;
      estimated += inputTokens;
      if (spent > 0 || inputTokens > 0) await send({ inputTokens, outputTokens: 0, ...(priced && { usd: spent }) });
    },
    async settle(usage) {
      const total = totalsOf(usage);
      const rest = total && total.inputTokens >= estimated ? total.inputTokens - estimated : held;
      held = 0;
      estimated = 0;
      await send({ outputTokens: 0, ...total, inputTokens: rest });
    },
  };
}

/** Agents differ on whether input includes the cache, and output the thinking. Their total tells which. */
function totalsOf(usage: unknown): UsageDelta | undefined {
  const parsed = turnUsage.safeParse(usage).data;
  if (!parsed) return undefined;
  const { totalTokens, inputTokens, outputTokens, thoughtTokens, cachedReadTokens, cachedWriteTokens } = parsed;
  const cached = cachedReadTokens + cachedWriteTokens;
  const input = totalTokens >= inputTokens + cached + outputTokens ? inputTokens + cached : inputTokens;
  return {
    inputTokens: input,
    outputTokens: outputTokens + Math.min(thoughtTokens, Math.max(0, totalTokens - input - outputTokens)),
    cacheReadTokens: cachedReadTokens,
    cacheWriteTokens: cachedWriteTokens,
  };
}
