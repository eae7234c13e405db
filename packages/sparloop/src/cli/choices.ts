import { resolve } from "node:path";
import { z } from "zod";
import { SparloopError, type Store } from "../entries/index";
import type { AgentFlags } from "./choose-agents";

const FILE = "cli.json";
const VERSION = 1;

const values = z.array(z.string()).optional();
const fileSchema = z.object({
  version: z.literal(VERSION),
  model: values,
  agent: values,
  config: z.string().optional(),
});

/** The flags of a run that no journal can hold. A resume takes the same, or it would pay for other agents. */
export interface Choices extends AgentFlags {
  config?: string;
}

/** Keeps a run's choices. It never rejects: if the store cannot be written, the run itself says so. */
export async function keepChoices(store: Store, runId: string, { model, agent, config }: Choices): Promise<void> {
  const text = JSON.stringify({ version: VERSION, model, agent, config: config && resolve(config) });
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
  return { model: choose("model"), agent: choose("agent"), config: flags.config ?? kept.config };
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
