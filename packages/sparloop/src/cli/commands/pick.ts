import { Command } from "commander";
import { pickRound } from "../../entries/index";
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
  const { store, result } = await findRun(flags.run, flags);
  const { runId, workdir } = result;
  const { sprint, round } = findRound(result, number, flags.sprint);
  const picked = { sprint: sprint.sprint, round: round.round, commit: round.commit };
  const kept = await pickRound({ store, runId, sprint: sprint.sprint, round: round.round });
  if (flags.json) printJson({ runId, workdir, ...picked, passed: round.passed, leftOut: kept });
  else
    print(
      `${typedPath(workdir)} now holds round ${round.round}, which ${round.passed ? "passed" : "did not pass"}: ${tally(round)}.`,
      ...kept.map(({ paths }) =>
        printable(`These files are not in any commit, so they were left unchanged: ${paths.join(", ")}`),
      ),
    );
}
