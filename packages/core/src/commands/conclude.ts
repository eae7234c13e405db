import type { RunContext } from "../driver/context";
import type { Command } from "../run/decide";
import type { JournalEvent } from "../run/events";
import { currentSprint, required } from "../run/state";
import { rememberFixes } from "./remembering";

/** Ends a sprint with its best round's files in the working folder. */
export async function conclude(
  context: RunContext,
  { best, passed, reason }: Extract<Command, { type: "conclude" }>,
): Promise<JournalEvent> {
  const { sprint, rounds } = currentSprint(context.journal.state());
  const round = required(rounds[best - 1], "best round");
  await context.workspace.history.restore(round.commit, `End sprint ${sprint} on its best round, ${best}`);
  await rememberFixes(context, round);
  return { type: "sprint.ended", sprint, passed, best, reason };
}
