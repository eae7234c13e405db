import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";
import { type Config, SparloopError, type Store } from "../entries/index";
import type { AgentFlags } from "./choose-agents";
import { type EnvFlags, withEnvFiles } from "./env-file";
import type { FoundRun } from "./find-run";
import { importConfig } from "./load-config";

const FILE = "cli.json";
const VERSION = 1;

const values = z.array(z.string()).optional();
const fileSchema = z.object({
  version: z.literal(VERSION),
  model: values,
  agent: values,
  config: z.string().optional(),
  envFile: values,
});

/** The flags of a run that no journal can hold. A resume takes the same, or it would pay for other agents. */
interface Choices extends AgentFlags, EnvFlags {
  config?: string;
}

/** Keeps a run's choices. It never rejects: if the store cannot be written, the run itself says so. */
export async function keepChoices(store: Store, runId: string, choices: Choices): Promise<void> {
  const { model, agent, config } = choices;
  const envFile = choices.envFile?.map((file) => resolve(file));
  const text = JSON.stringify({ version: VERSION, model, agent, config: config && resolve(config), envFile });
  await store.put(runId, FILE, new TextEncoder().encode(text)).catch(() => {});
}

/**
 * The choices for a resume: those of its flags, and otherwise those that were kept. Flags that choose for some roles
 * leave the others as they were.
 */
export async function choicesFor(store: Store, runId: string, flags: Choices): Promise<Choices> {
  const roles = [...(flags.model ?? []), ...(flags.agent ?? [])].map(roleOf);
  const kept = await keptChoices(store, runId);
  const choose = (flag: keyof AgentFlags): string[] | undefined => {
    const standing = roles.includes(undefined) ? [] : (kept[flag] ?? []).filter((one) => !roles.includes(roleOf(one)));
    const all = [...standing, ...(flags[flag] ?? [])];
    return all.length > 0 ? all : undefined;
  };
  return {
    model: choose("model"),
    agent: choose("agent"),
    config: flags.config ?? kept.config,
    envFile: flags.envFile ?? kept.envFile,
  };
}

/** The config and the env files that a run had, unless flags name others. `found` has the config of the flags. */
export async function configOfRun(found: FoundRun & { config: Config }, flags: Choices): Promise<Config> {
  const { runId } = found.result;
  const { config: file, envFile } = await choicesFor(found.store, runId, flags);
  if (file !== undefined && !existsSync(file)) {
    const message = `Run "${runId}" has the config ${file}, which is gone. Put it back, or name another with --config.`;
    throw new SparloopError("misuse", message);
  }
  return withEnvFiles(file === flags.config ? found.config : await importConfig(file), envFile);
}

function roleOf(value: string): string | undefined {
  return value.match(/^(\w+)=/)?.[1];
}

async function keptChoices(store: Store, runId: string): Promise<Choices> {
  const stored = await store.get(runId, FILE);
  try {
    return stored ? fileSchema.parse(JSON.parse(new TextDecoder().decode(stored))) : {};
  } catch (cause) {
    const message = `${FILE} of run "${runId}", which names its agents, is damaged or from a newer Sparloop. Upgrade, or delete it and give the agents as flags.`;
    throw new SparloopError("store", message, { cause });
  }
}
