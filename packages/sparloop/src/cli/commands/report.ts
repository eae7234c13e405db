import { once } from "node:events";
import { join, resolve, sep } from "node:path";
import { Command, Option } from "commander";
import { findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { count } from "../flags";
import { interruption, print, printJson, show, typedPath } from "../terminal";
import { writeOutput } from "../write-output";

interface Flags extends PlaceFlags {
  out?: string;
  format?: "html" | "markdown";
  audience?: "operator" | "customer";
  watch?: boolean;
  port?: number;
  open: boolean;
  json?: boolean;
}

/** `sparloop report`. */
export function reportCommand(): Command {
  const command = new Command("report")
    .description("write a run's report as one HTML file, or print it as a pull request's description")
    .argument("[run]", "the run's id (default: the newest)");
  return withPlaceFlags(command)
    .option("--out <file>", "where to write it (default: sparloop-report.html; for markdown, standard output)")
    .addOption(
      new Option("--format <format>", "what to write (default: html)").choices(["html", "markdown"]).conflicts("watch"),
    )
    .addOption(
      new Option("--audience <audience>", "for a customer it has no checks, costs or paths (default: operator)")
        .choices(["operator", "customer"])
        .conflicts("watch"),
    )
    .addOption(new Option("--watch", "serve it live on loopback instead").conflicts("out"))
    .addOption(
      new Option("--port <port>", "--watch, on this port (default: a free one)")
        .argParser(count)
        .implies({ watch: true })
        .conflicts("out"),
    )
    .option("--no-open", "do not open it in a browser")
    .option("--json", "print where it is as one JSON document")
    .action(act);
}

async function act(id: string | undefined, flags: Flags): Promise<void> {
  const { store, started, result } = await findRun(id, flags);
  const { runId } = result;
  const { renderReport, watchReport } = await import("../../entries/report");
  if (flags.watch) {
    const stopped = once(interruption(), "abort");
    const server = await watchReport({ store, runId, port: flags.port });
    if (flags.json) printJson({ runId, url: server.url });
    else print(`The report of run ${runId} is live at ${server.url} until you press Ctrl-C.`);
    if (flags.open) await show(server.url);
    await stopped;
    return server.close();
  }
  const { format, audience } = flags;
  const report = await renderReport({ store, runId, format, audience });
  if (format === "markdown" && flags.out === undefined)
    return flags.json ? printJson({ runId, markdown: report }) : print(report.trimEnd());
  // The report shows hidden checks, so unasked it goes nowhere that the generator reads.
  const isInWorkdir = (process.cwd() + sep).startsWith(result.workdir + sep);
  const file = resolve(
    flags.out ??
      (isInWorkdir ? join(started.placement.gitDir, "sparloop", "runs", runId, "report.html") : "sparloop-report.html"),
  );
  await writeOutput(file, report);
  if (flags.json) printJson({ runId, file });
  else print(`The report of run ${runId} is in ${typedPath(file)}.`);
  if (flags.open && format !== "markdown") await show(file);
}
