import { Command } from "commander";
import { accept } from "../../entries/index";
import { findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { print, printable, printJson, typedPath } from "../terminal";

interface Flags extends PlaceFlags {
  squash?: boolean;
  force?: boolean;
  json?: boolean;
}

const WAYS = { "fast-forward": "by a fast-forward to", merge: "by the merge", squash: "as the commit" };

/** `sparloop accept`. */
export function acceptCommand(): Command {
  const command = new Command("accept")
    .description("take a run's result into your checkout; uncommitted work is never overwritten")
    .argument("[run]", "the run's id (default: the newest)");
  return withPlaceFlags(command)
    .option("--squash", "make one commit of it")
    .option("--force", "take it although the run has not passed")
    .option("--json", "print what was done as one JSON document")
    .action(act);
}

async function act(id: string | undefined, { squash, force, ...flags }: Flags): Promise<void> {
  const { dir: workspace, store, result } = await findRun(id, flags);
  const { runId } = result;
  const accepted = await accept({ workspace, store, runId, squash, force });
  if (flags.json) return printJson({ runId, ...accepted });
  const { dir, how, commit, notices } = accepted;
  const where = typedPath(dir) === "." ? "This folder" : typedPath(dir);
  print(
    how === "unchanged"
      ? `${where} already has the result of run ${runId}.`
      : `${where} now has the result of run ${runId}, ${WAYS[how]} ${commit.slice(0, 10)}.`,
    ...notices.map(printable),
  );
}
