import { fold, type LeftOut, openJournal } from "@sparloop/core";
import { openWorkspace } from "@sparloop/workspace";
import { Command } from "commander";
import { createCleanups } from "../../harness/cleanups";
import { tally } from "../event-lines";
import { findRound, findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { count } from "../flags";
import { print, printable, printJson, typedPath } from "../terminal";

interface Flags extends PlaceFlags {
  run?: string;
  sprint?: number;
  json?: boolean;
}

/** `sparloop pick`. */
export function pickCommand(): Command {
  const command = new Command("pick")
    .description("take another round's files in place of the best")
    .argument("<round>", "the round's number", count);
  return withPlaceFlags(command)
    .option("--sprint <number>", "that round's sprint (default: the last)", count)
    .option("--run <id>", "the run's id (default: the newest)")
    .option("--json", "print what was picked as one JSON document")
    .action(act);
}

async function act(number: number, flags: Flags): Promise<void> {
  const { store, started, result } = await findRun(flags.run, flags);
  const { runId, workdir } = result;
  const { sprint, round } = findRound(result, number, flags.sprint);
  const picked = { sprint: sprint.sprint, round: round.round, commit: round.commit };
  const cleanups = createCleanups();
  let kept: LeftOut[];
  try {
    const lease = await store.lease(runId);
    cleanups.add(() => lease.release());
    const hide = store.dir ? [store.dir] : [];
    // No command runs here, so no sandbox is needed.
    const workspace = await openWorkspace({ placement: started.placement, runId, sandbox: false, hide });
    cleanups.add(() => workspace.close());
    await workspace.history.restore(round.commit, `Pick round ${round.round} of sprint ${sprint.sprint}`);
    kept = workspace.history.leftOut();
    const journal = openJournal({
      lease,
      state: fold(await store.read(runId)),
      redact: (value) => value,
      onEntry() {},
    });
    await journal.append({ type: "round.picked", ...picked });
  } finally {
    await cleanups.run();
  }
  if (flags.json) printJson({ runId, workdir, ...picked, passed: round.passed, leftOut: kept });
  else
    print(
      `${typedPath(workdir)} now holds round ${round.round}, which ${round.passed ? "passed" : "did not pass"}: ${tally(round)}.`,
      ...kept.map(({ paths }) => printable(`Left as you had it, since no commit has it: ${paths.join(", ")}`)),
    );
}
