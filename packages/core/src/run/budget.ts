import type { Usage } from "../usage";
import type { AskedBudget, Budget } from "./settings";
import type { RunState } from "./state";

const MINUTE_MS = 60_000;

/** The most dollars for a run whose budget names none. */
export const DEFAULT_USD = 100;
/** In its place for an agent whose price is not known. Some report no tokens either, hence the time. */
export const UNPRICED_CAP = { tokens: 50_000_000, minutes: 480 } satisfies Budget;

/** The budget that holds: what was asked, and the default cap unless that names dollars. `priced` has each agent. */
export function budgetFor(asked: AskedBudget, priced: boolean[]): Budget {
  const cap = { ...(priced.includes(true) && { usd: DEFAULT_USD }), ...(priced.includes(false) && UNPRICED_CAP) };
  const all = asked.usd === undefined ? { ...cap, ...asked } : asked;
  return Object.fromEntries(Object.entries(all).filter(([, limit]) => limit !== null));
}

/** Which budget is used up, in a sentence with the next step. Undefined while another model call may be made. */
export function exhaustedBudget({ settings, usage, elapsedMs }: RunState): string | undefined {
  const { usd, minutes } = settings.budget;
  // An agent may report calls with no price without having said so, and dollars would then never run out.
  const inTokens = usd !== undefined && usage.unpricedCalls > 0 ? (usd / DEFAULT_USD) * UNPRICED_CAP.tokens : undefined;
  const over = overBudget({ usd, tokens: settings.budget.tokens ?? inTokens }, usage);
  if (over) return `The ${over}. Resume with a larger one to go on.`;
  if (minutes !== undefined && elapsedMs >= minutes * MINUTE_MS) return outOfTime(minutes);
  return undefined;
}

/** How long the run may still work, counted from its last entry. */
export function timeLeftMs({ settings, elapsedMs }: RunState): number {
  return (settings.budget.minutes ?? Number.POSITIVE_INFINITY) * MINUTE_MS - elapsedMs;
}

/** What a run that has used up its minutes says. */
export function outOfTime(minutes: number | undefined): string {
  return `The budget of ${minutes} minutes is used up. Resume with a larger one to go on.`;
}

/** Which limit `usage` has reached, if any, as in `budget of $5 is used up ($5.02 spent)`. */
export function overBudget({ usd, tokens }: Pick<Budget, "usd" | "tokens">, usage: Usage): string | undefined {
  const counted = usage.inputTokens + usage.outputTokens;
  if (usd !== undefined && usage.usd >= usd) {
    return `budget of $${usd} is used up ($${usage.usd.toFixed(2)} ${usage.subscriptionUsd ? "at API prices" : "spent"})`;
  }
  if (tokens !== undefined && counted >= tokens)
    return `budget of ${Math.round(tokens)} tokens is used up (${counted} so far)`;
  return undefined;
}
