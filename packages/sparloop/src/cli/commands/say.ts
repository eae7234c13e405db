import { Command } from "commander";
import { pauseRun, sayToRun } from "../../entries/index";
import { configOfRun } from "../choices";
import { findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { print, printJson } from "../terminal";

interface Flags extends PlaceFlags {
  run?: string;
  json?: boolean;
}

/** `sparloop say`. */
export function sayCommand(): Command {
  const command = new Command("say")
    .description("change the brief of a run that is not over")
    .argument("<text...>", "what should change")
    .option("--run <id>", "the run's id (default: the newest that is running, or else the newest)");
  return withPlaceFlags(command)
    .option("--json", "print the outcome as one JSON document")
    .action(async (words: string[], flags: Flags) => {
      const found = await findRun(flags.run, flags, (run) => run.status === "running");
      const { store, result, status } = found;
      const config = await configOfRun(found, flags);
      const { runId } = result;
      await sayToRun({ store, runId, text: words.join(" "), secrets: config.secrets });
      if (flags.json) printJson({ runId, status, stored: true });
      else if (status === "running") print(`Run ${runId} has your message, and will not pass without acting on it.`);
      else print(`Run ${runId} has your message, and will act on it when you resume it.`);
    });
}

/** `sparloop pause`. */
export function pauseCommand(): Command {
  const command = new Command("pause")
    .description("have a run stop once its present step is done")
    .argument("[run]", "the run's id (default: the newest that is running)");
  return withPlaceFlags(command)
    .option("--json", "print the outcome as one JSON document")
    .action(async (id: string | undefined, flags: Flags) => {
      const { store, result } = await findRun(id, flags, (run) => run.status === "running");
      const { runId } = result;
      await pauseRun({ store, runId });
      if (flags.json) printJson({ runId, pausing: true });
      else print(`Run ${runId} will stop when its present step is done.`);
    });
}
