import { once } from "node:events";
import type { HarnessEvent } from "@sparloop/core";
import type { TemporalAddress } from "@sparloop/temporal";
import { Command } from "commander";
import type { Config } from "../../config";
import { startWorker } from "../../fleet/start-worker";
import { chooseAgents } from "../choose-agents";
import { count, repeated } from "../flags";
import { loadConfig } from "../load-config";
import { checkMachine } from "../machine";
import { interruption, oneLine, printable, say } from "../terminal";

/** The flags that `batch` and `worker` share. */
export interface FleetFlags {
  config?: string;
  model?: string[];
  concurrency?: number;
  namespace?: string;
  queue?: string;
  sandbox: boolean;
}

interface WorkerFlags extends FleetFlags {
  temporal: string;
  remote: string;
  dir: string;
  name?: string;
}

/** Adds {@link FleetFlags} to a command. */
export function withFleetFlags(command: Command): Command {
  return command
    .option("--config <file>", "a config file (default: sparloop.config.ts, if there is one)")
    .option(
      "--model <id>",
      "a configuration with this model in every role, in place of the config's; may be repeated",
      repeated,
    )
    .option("--concurrency <count>", "the most runs at once (default: 2)", count)
    .option("--namespace <name>", "Temporal's namespace (default: default)")
    .option("--queue <name>", "the fleet's task queue (default: sparloop)")
    .option("--no-sandbox", "let code that a model writes run with all of your rights");
}

/** Where Temporal is, by the flags and the environment. */
export function temporalAt(address: string, { namespace, queue }: FleetFlags): TemporalAddress {
  return { address, namespace, queue, apiKey: process.env.TEMPORAL_API_KEY || undefined };
}

/** The config for runs on this machine, with a configuration for each `--model`. */
export async function configHere(config: Config, flags: FleetFlags): Promise<Config> {
  const models = flags.model?.map(async (model) => [model, { agents: await chooseAgents({ model: [model] }, config) }]);
  return {
    ...config,
    configurations: models ? Object.fromEntries(await Promise.all(models)) : config.configurations,
    sandbox: await checkMachine(flags.sandbox && config.sandbox !== false),
  };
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
  const config = await configHere(await loadConfig(flags.config), flags);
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
