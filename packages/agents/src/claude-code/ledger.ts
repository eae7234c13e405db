import type { AgentTask } from "@sparloop/core";
import { within } from "../outside/waiting";
import type { ModelUsage, Query, SessionUsage } from "./sdk";

const ASK_TIMEOUT_MS = 30_000;
/** An answer is waiting by then, and only the wording of its cost depends on this. */
const LAST_ASK_TIMEOUT_MS = 3000;
/** With a subscription, asking also fetches the plan's limits from the provider, so it is done less often. */
const SUBSCRIPTION_INTERVAL_MS = 60_000;

/** Turns a session's running totals into deltas. */
interface Ledger {
  /** Learns what a resumed session starts from: its totals carry over only if its last process ended tidily. */
  open(): Promise<void>;
  /** Asks for the totals, and reports what is new. */
  poll(timeoutMs?: number): Promise<void>;
  /** Reports what is new in these totals. */
  record(totals: SessionUsage): Promise<void>;
  totals(): SessionUsage;
}

/** `before` is what earlier tasks in the session have reported. */
export function createLedger(query: Query, report: AgentTask["report"], before: SessionUsage): Ledger {
  let known = { ...before };
  let nextPoll = 0;
  let [hasAsked, subscription] = [false, false];

  async function ask(timeoutMs = ASK_TIMEOUT_MS): Promise<SessionUsage | undefined> {
    const asked = query.usage_EXPERIMENTAL_MAY_CHANGE_DO_NOT_RELY_ON_THIS_API_YET?.({ skipBehaviors: true });
    // Whatever is missed here is in the totals at the end of the turn.
    const usage = asked && (await within(timeoutMs, asked).catch(() => undefined));
    hasAsked = true;
    subscription ||= Boolean(usage?.subscription_type || usage?.rate_limits_available);
    if (usage?.rate_limits_available) nextPoll = Date.now() + SUBSCRIPTION_INTERVAL_MS;
    return usage?.session.model_usage;
  }

  async function record(totals: SessionUsage): Promise<void> {
    for (const [model, now] of Object.entries(totals)) {
      const then = known[model];
      const grown = (field: Exclude<keyof ModelUsage, "costBasis">): number =>
        Math.max(0, now[field] - (then?.[field] ?? 0));
      const cacheReadTokens = grown("cacheReadInputTokens");
      const cacheWriteTokens = grown("cacheCreationInputTokens");
      const inputTokens = grown("inputTokens") + cacheReadTokens + cacheWriteTokens;
      const outputTokens = grown("outputTokens");
      if (inputTokens + outputTokens === 0) continue;
      known[model] = now;
      if (!hasAsked) await ask(LAST_ASK_TIMEOUT_MS);
      const price = now.costBasis === "unknown" ? {} : { usd: grown("costUSD"), ...(subscription && { subscription }) };
      await report({ type: "usage", model, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, ...price });
    }
  }

  return {
    async open() {
      known = { ...((await ask()) ?? before) };
    },
    async poll(timeoutMs) {
      if (timeoutMs !== undefined || Date.now() >= nextPoll) await record((await ask(timeoutMs)) ?? {});
    },
    record,
    totals: () => ({ ...known }),
  };
}
