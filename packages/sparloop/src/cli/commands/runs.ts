import { Command } from "commander";
import { findRuns, type PlaceFlags, withPlaceFlags } from "../find-run";
import { loadConfig } from "../load-config";
import { statusWord } from "../summary";
import { cost, duration, oneLine, paint, print, printJson, table } from "../terminal";

/** `sparloop runs`. */
export function runsCommand(): Command {
  return withPlaceFlags(new Command("runs").description("list the runs, the newest first"))
    .option("--json", "print them as one JSON document")
    .action(async (flags: PlaceFlags & { json?: boolean }) => {
      const runs = await findRuns(flags, await loadConfig(flags.config));
      if (flags.json)
        return printJson(runs.map(({ result, status }) => ({ ...result, running: status === "running" })));
      if (runs.length === 0)
        return print("There are no runs here. Give a workspace with --dir, or try `sparloop demo`.");
      const rows = runs.map(({ result, status }) => [
        result.runId,
        status === "running" ? paint("cyan", "running") : statusWord(result),
        String([...result.sprints, result.integration].flatMap((sprint) => sprint?.rounds ?? []).length),
        duration(result.durationMs),
        cost(result.usage),
        oneLine(result.prompt, 40),
      ]);
      print(...table([["RUN", "STATUS", "ROUNDS", "TIME", "COST", "PROMPT"], ...rows]));
    });
}
