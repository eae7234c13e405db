import { fold, type LeftOut, openJournal, SparloopError } from "@sparloop/core";
import { openWorkspace, requireOwnBranch } from "@sparloop/workspace";
import { z } from "zod";
import { checkOptions } from "../harness/check-options";
import { createCleanups } from "../harness/cleanups";
import { addressFields, type RunAddress, readStoredRun } from "./stored-run";

/** Which round of which run to take. */
export interface PickRoundOptions extends RunAddress {
  /** The sprint's number, from 1. */
  sprint: number;
  /** The round's number in that sprint, from 1. */
  round: number;
}

const schema = z.strictObject({ ...addressFields, sprint: z.int(), round: z.int() });

/**
 * Puts a round's files in the run's folder, in place of the best round's. Edits there are committed first.
 * It resolves to the files that it left as they were, since no commit has them.
 */
export async function pickRound(options: PickRoundOptions): Promise<LeftOut[]> {
  checkOptions(schema, options);
  const { runId, sprint, round } = options;
  const { store, started } = await readStoredRun(options);
  const cleanups = createCleanups();
  try {
    const lease = await store.lease(runId);
    cleanups.add(() => lease.release());
    const state = fold(await store.read(runId));
    const commit = state?.sprints[sprint - 1]?.rounds[round - 1]?.commit;
    if (!commit) throw new SparloopError("misuse", `Run "${runId}" has no round ${round} in sprint ${sprint}.`);
    await requireOwnBranch(started.placement);
    const hide = store.dir ? [store.dir] : [];
    // No command runs here, so no sandbox is needed.
    const workspace = await openWorkspace({ placement: started.placement, runId, sandbox: false, hide });
    cleanups.add(() => workspace.close());
    const record = state?.delivered ? { from: state.delivered } : undefined;
    const picked = await workspace.history.restore(commit, `Pick round ${round} of sprint ${sprint}`, record);
    const journal = openJournal({ lease, state, redact: (value) => value, onEntry() {} });
    await journal.append({ type: "round.picked", sprint, round, commit: picked });
    return workspace.history.leftOut();
  } finally {
    await cleanups.run();
  }
}
