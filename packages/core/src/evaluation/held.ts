import type { Held } from "../results";
import { finalRound, type RunState } from "../run/state";
import { bullets } from "../text";

const MOST_NAMED = 20;

/** What audits are held to, each by its id. */
export interface Baseline {
  /** The keys of the problems that are excused. */
  problems?: Record<string, string[]>;
  /** What held before the work, and must still. */
  held?: Record<string, Held>;
  /** The losses from `held` that the evaluator has allowed. */
  allowed?: Record<string, Held>;
}

/**
 * The baseline of the sprint under way. What held is that of its base commit, unless an earlier sprint failed with
 * some of it lost, and so left the loss in that base.
 */
export function baselineOf({ baseline, sprints }: RunState): Baseline {
  const from = sprints.findLastIndex(
    ({ held }, index) =>
      held && !finalRound(sprints[index - 1])?.criteria.some(({ lost, status }) => lost && status === "failed"),
  );
  const allowed: Record<string, Held> = {};
  for (const { rounds, approved } of sprints.slice(Math.max(from, 0))) {
    const ruledOn = rounds.filter(({ commit }) => Object.values(approved).includes(commit));
    for (const { id, lost } of ruledOn.flatMap(({ criteria }) => criteria)) {
      if (!lost) continue;
      const { count = 0, names = [] } = allowed[id] ?? {};
      allowed[id] = { count: Math.max(count, lost.count), names: [...names, ...lost.names] };
    }
  }
  return { problems: baseline, held: sprints[from]?.held, allowed };
}

/** What `before` has and `now` lacks, if anything. */
export function lacking(before: Held | undefined, now: Held = { count: 0, names: [] }): Held | undefined {
  const kept = new Set(now.names);
  const names = before?.names.filter((name) => !kept.has(name)) ?? [];
  const count = Math.max(0, (before?.count ?? 0) - now.count);
  return count > 0 || names.length > 0 ? { count, names } : undefined;
}

/** A loss, for the generator and for whoever rules on it. */
export function describeLoss({ count, names }: Held): string {
  const more = names.length - MOST_NAMED;
  return [
    `Tests that passed before no longer run${count > 0 ? `: ${count} fewer pass` : ""}.`,
    bullets([...names.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more`] : [])]),
  ]
    .join("\n")
    .trim();
}
