import { resolve } from "node:path";
import type { Store } from "@sparloop/core";
import type { AgentFlags } from "./choose-agents";

const FILE = "cli.json";

/** The flags of a run that no journal can hold. A resume takes the same, or it would pay for other agents. */
export interface Choices extends AgentFlags {
  config?: string;
}

/** Keeps a run's choices. It never rejects: if the store cannot be written, the run itself says so. */
export async function keepChoices(store: Store, runId: string, { model, agent, config }: Choices): Promise<void> {
  const text = JSON.stringify({ version: 1, model, agent, config: config && resolve(config) });
  await store.put(runId, FILE, new TextEncoder().encode(text)).catch(() => {});
}

/** The choices for a resume: those of its flags, and otherwise those that were kept. */
export async function choicesFor(store: Store, runId: string, flags: Choices): Promise<Choices> {
  const stored = await store.get(runId, FILE);
  const kept: Choices = stored ? JSON.parse(new TextDecoder().decode(stored)) : {};
  const { model, agent } = flags.model || flags.agent ? flags : kept;
  return { model, agent, config: flags.config ?? kept.config };
}
