import type { RunState } from "./state";

const MINUTE_MS = 60_000;

/** Which budget is used up, in a sentence with the next step. Undefined while another model call may be made. */
export function exhaustedBudget({ settings, usage, elapsedMs }: RunState): string | undefined {
  const { usd, tokens, minutes } = settings.budget;
  const spentTokens = usage.inputTokens + usage.outputTokens;
  if (usd !== undefined && usage.usd >= usd) return usedUp(`$${usd}`, `$${usage.usd.toFixed(2)}`);
  if (tokens !== undefined && spentTokens >= tokens) return usedUp(`${tokens} tokens`, `${spentTokens}`);
  if (minutes !== undefined && elapsedMs >= minutes * MINUTE_MS) return outOfTime(minutes);
  return undefined;
}

/** How long the run may still work at the time `now`. */
export function timeLeftMs({ settings, elapsedMs, lastAt }: RunState, now: number): number {
  return (settings.budget.minutes ?? Number.POSITIVE_INFINITY) * MINUTE_MS - elapsedMs - (now - lastAt);
}

/** What a run that has used up its minutes says. */
export function outOfTime(minutes: number | undefined): string {
  return `The budget of ${minutes} minutes is used up. Resume with a larger one to go on.`;
}

function usedUp(budget: string, spent: string): string {
  return `The budget of ${budget} is used up (${spent} spent). Resume with a larger one to go on.`;
}
