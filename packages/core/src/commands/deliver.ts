import type { RunContext } from "../driver/context";
import { projectAfter } from "../project/bequeath";
import { PROJECT_PATHS } from "../project/project";
import type { JournalEvent } from "../run/events";
import { finalRound, required } from "../run/state";

/** Commits the project's record on top of the round that the run ends on, and changes no other file of that round. */
export async function deliver(context: RunContext): Promise<JournalEvent> {
  const { workspace, projectFormat, checker } = context;
  const state = context.journal.state();
  const { base } = state.placement;
  const { commit: evaluated } = required(finalRound(state.sprints.at(-1)), "final round");
  const project = projectAfter(state, checker);
  const edits = await projectFormat.write(project, await workspace.history.readAll(base, PROJECT_PATHS));
  const message = `Record the spec and the checks\n\nEvery other file is as it was evaluated, at ${evaluated.slice(0, 10)}.`;
  const commit = await workspace.history.restore(evaluated, message, { from: base, edits });
  return { type: "run.delivered", commit };
}
