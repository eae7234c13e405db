import type { RunContext } from "../driver/context";
import { putFile } from "../driver/run-files";
import { isNewApp } from "../evaluation/delivery";
import { completeReadme } from "../evaluation/readme";
import { describeLeftOut } from "../left-out";
import type { JournalEvent } from "../run/events";
import { currentRound, currentSprint, roundBefore } from "../run/state";
import { clip } from "../text";

const MAX_DIFF = 1_000_000;
const MAX_SUMMARY = 2000;

/** Commits the generator's work, and says what it left out. */
export async function checkpoint(context: RunContext): Promise<JournalEvent> {
  const { workspace } = context;
  const state = context.journal.state();
  const { sprint, title } = currentSprint(state);
  const { round, summary, commit: before } = currentRound(state);
  if (await isNewApp(workspace.history, state)) {
    await completeReadme(workspace.checkouts.working.shell, state.app, state.spec?.title ?? title);
  }
  const commit = await workspace.history.checkpoint(
    context.redact(`Sprint ${sprint}, round ${round}: ${title}\n\n${clip(summary, MAX_SUMMARY)}`),
  );
  const leftOut = workspace.history.leftOut();
  const message = describeLeftOut(leftOut);
  if (message !== "" && message !== describeLeftOut(roundBefore(state, round)?.leftOut)) {
    context.emit({ type: "warning", message });
  }
  const patch = await workspace.history.diff(before, commit);
  const changed = patch !== "";
  const diff = changed ? await putFile(context, `diffs/${sprint}-${round}.patch`, clip(patch, MAX_DIFF)) : undefined;
  return { type: "round.checkpointed", sprint, round, commit, changed, diff, ...(leftOut.length > 0 && { leftOut }) };
}
