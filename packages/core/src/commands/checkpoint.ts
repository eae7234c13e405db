import type { RunContext } from "../driver/context";
import { putFile } from "../driver/run-files";
import { isNewApp } from "../evaluation/delivery";
import { completeReadme } from "../evaluation/readme";
import { standInsOf } from "../evaluator";
import { describeLeftOut } from "../left-out";
import { PROJECT_PATHS } from "../project/project";
import type { JournalEvent } from "../run/events";
import { currentRound, currentSprint, roundBefore } from "../run/state";
import { clip, paragraphs } from "../text";

const MAX_DIFF = 1_000_000;
const MAX_SUMMARY = 2000;
const MAX_SUBJECT = 72;

/** Commits the generator's work, and says what it left out. The project's record is not the generator's to change. */
export async function checkpoint(context: RunContext): Promise<JournalEvent> {
  const { workspace } = context;
  const state = context.journal.state();
  const { sprint, title } = currentSprint(state);
  const { round, summary, commit: before } = currentRound(state);
  if (await isNewApp(workspace.history, state)) {
    const plugins = standInsOf(context.evaluators);
    await completeReadme(workspace.workbench, state.app, state.spec?.title ?? title, plugins);
  }
  const { base } = state.placement;
  let commit = await workspace.history.checkpoint(context.redact(commitMessage(summary, title, sprint, round)));
  const leftOut = workspace.history.leftOut();
  if ((await workspace.history.changes(base, commit, PROJECT_PATHS)).length > 0) {
    commit = await workspace.history.restore(commit, "Put .sparloop/ back as it was", { from: base });
  }
  const message = describeLeftOut(leftOut);
  if (message !== "" && message !== describeLeftOut(roundBefore(state, round)?.leftOut)) {
    context.emit({ type: "warning", message });
  }
  const patch = await workspace.history.diff(before, commit);
  const changed = patch !== "";
  const diff = changed ? await putFile(context, `diffs/${sprint}-${round}.patch`, clip(patch, MAX_DIFF)) : undefined;
  return { type: "round.checkpointed", sprint, round, commit, changed, diff, ...(leftOut.length > 0 && { leftOut }) };
}

/** The subject is the summary's first sentence or, if that is too long, the sprint's title. */
function commitMessage(summary: string, title: string, sprint: number, round: number): string {
  const [, first = "", rest = ""] = /^[#*\s]*(.*?)(?:\.\s|\.?$|\n)(.*)/s.exec(summary.trim()) ?? [];
  const fits = first !== "" && first.length <= MAX_SUBJECT;
  const body = clip((fits ? rest : summary).trim(), MAX_SUMMARY);
  return paragraphs(fits ? first : title, body, `Sprint ${sprint}, round ${round}`);
}
