import type { Command } from "commander";
import type { Config } from "../entries/index";
import type { TemporalAddress } from "../entries/temporal";
import { chooseAgents } from "./choose-agents";
import { type EnvFlags, envFileOption } from "./env-file";
import { count, repeated } from "./flags";
import { configOption } from "./load-config";
import { checkMachine } from "./machine";

/** The flags that `batch` and `worker` share. */
export interface FleetFlags extends EnvFlags {
  config?: string;
  model?: string[];
  concurrency?: number;
  namespace?: string;
  queue?: string;
  sandbox: boolean;
}

/** Adds {@link FleetFlags} to a command. */
export function withFleetFlags(command: Command): Command {
  return command
    .addOption(configOption())
    .addOption(envFileOption())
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
    sandbox: await checkMachine(flags.sandbox && config.sandbox),
  };
}
