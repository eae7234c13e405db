import type { RunContext } from "../driver/context";
import { messageOf } from "../errors";
import { currentSprint, type RoundState, type RunState, roundBefore } from "../run/state";

// Memory is a convenience, so a fault in it is a warning and never costs a round.

/** What project memory knows that bears on a task. */
export async function recall(context: RunContext, task: string): Promise<string | undefined> {
  try {
    return await context.memory?.recall(task);
  } catch (error) {
    context.emit({ type: "warning", message: `Project memory could not be read: ${messageOf(error)}` });
    return undefined;
  }
}

/** Remembers what a sprint mended on the way to its best round. Only at its end is it known which failures were true. */
export async function rememberFixes({ journal, memory, workspace, emit }: RunContext, best: RoundState): Promise<void> {
  if (!memory?.rememberFix) return;
  const state = journal.state();
  const mended = lastingPasses(state, best);
  try {
    for (const { round, commit, criteria, fixes } of currentSprint(state).rounds.slice(0, best.round)) {
      const before = roundBefore(state, round);
      if (!before || before.commit === commit) continue;
      for (const { id, description, status, checks, feedback } of before.criteria) {
        const turnedGreen = status === "failed" && criteria.some((now) => now.id === id && now.status === "passed");
        if (!checks || !turnedGreen || !mended.has(id)) continue;
        const summary = fixes.find((fix) => fix.id === id)?.fix ?? "See the diff.";
        const files = (await workspace.history.changes(before.commit, commit)).map(({ path }) => path);
        await memory.rememberFix({ criterion: description, failure: feedback, summary, files, commit });
      }
    }
  } catch (error) {
    emit({ type: "warning", message: `A fix could not be remembered: ${messageOf(error)}` });
  }
}

/** The criteria that the best round passes, without those that were amended: there the check may have been at fault. */
function lastingPasses(state: RunState, best: RoundState): Set<string> {
  const { sprint } = currentSprint(state);
  const amended = state.amendments.filter((one) => one.sprint === sprint && one.before).map(({ id }) => id);
  const passed = best.criteria.filter(({ id, status }) => status === "passed" && !amended.includes(id));
  return new Set(passed.map(({ id }) => id));
}
