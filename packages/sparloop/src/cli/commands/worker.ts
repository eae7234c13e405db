import { once } from "node:events";
import { Command } from "commander";
import type { HarnessEvent } from "../../entries/index";
import { startWorker } from "../../entries/temporal";
import { withEnvFiles } from "../env-file";
import { configHere, type FleetFlags, temporalAt, withFleetFlags } from "../fleet-flags";
import { loadConfig } from "../load-config";
import { interruption, oneLine, printable, say } from "../terminal";

interface WorkerFlags extends FleetFlags {
  temporal: string;
  remote: string;
  dir: string;
  name?: string;
}

/** `sparloop worker`. */
export function workerCommand(): Command {
  const command = new Command("worker")
    .description("take runs from a fleet's Temporal server, until stopped")
    .requiredOption("--temporal <address>", "the server, such as localhost:7233")
    .requiredOption("--remote <url>", "the git remote that the fleet shares: a URL, or a bare repository's path")
    .option("--dir <dir>", "a folder of this worker's own", "worker-runs")
    .option("--name <name>", "its name in Temporal's histories (default: its process id and host)");
  return withFleetFlags(command).action(work);
}

async function work(flags: WorkerFlags): Promise<void> {
  const { remote, dir, name, concurrency } = flags;
  const config = await configHere(await withEnvFiles(await loadConfig(flags.config), flags.envFile), flags);
  const onEvent = (event: HarnessEvent): unknown => {
    const line = lineFor(event);
    if (line) say(`${event.runId}: ${oneLine(line, 400)}`);
    return config.onEvent?.(event);
  };
  const worker = await startWorker({
    ...temporalAt(flags.temporal, flags),
    ...{ remote, dir, name, concurrency },
    config: { ...config, onEvent },
    onWarning: (message) => say(printable(message)),
  });
  const interrupted = once(interruption(), "abort");
  say(`Taking runs from ${flags.temporal}. Ctrl-C hands them back to the fleet.`);
  await Promise.race([interrupted.then(worker.stop), worker.stopped]);
}

function lineFor(event: HarnessEvent): string | undefined {
  switch (event.type) {
    case "run.started":
    case "run.resumed":
      return "taken";
    case "command.started":
      return event.round ? `${event.command} (sprint ${event.sprint}, round ${event.round})` : event.command;
    case "command.failed":
    case "warning":
      return event.message;
    case "run.ended":
      return [event.status, event.message].filter(Boolean).join(": ");
    default:
      return undefined;
  }
}
