import type { AgentEvent } from "../agent";
import { exhaustedBudget } from "../run/budget";
import { usageSchema } from "../usage";
import { abortable } from "./abortable";
import type { RunContext } from "./context";
import { getFile } from "./run-files";

/** How long a request that is under way has to come back with its cost. */
const GRACE_MS = 5000;

/**
 * Does work that comes between two builds, while the generator keeps its conversation in its provider's cache.
 * Nothing depends on that but the next build's price, so it never fails the work.
 */
export async function keepingWarm<Value>(context: RunContext, work: Promise<Value>): Promise<Value> {
  const { journal, agents } = context;
  const { sprints, settings } = journal.state();
  const { conversation, round = 0 } = sprints.at(-1)?.rounds.at(-1) ?? {};
  if (!agents.generator.keepWarm || !conversation || round >= settings.limits.rounds) return work;

  const over = new AbortController();
  let isLate = false;
  async function report(event: AgentEvent): Promise<void> {
    if (event.type === "usage" && !isLate)
      await journal.append({ type: "usage", role: "generator", step: "build", ...usageSchema.parse(event) });
    if (exhaustedBudget(journal.state())) over.abort();
  }
  async function warm(name: string): Promise<void> {
    if (exhaustedBudget(journal.state())) return;
    const state: unknown = JSON.parse(new TextDecoder().decode(await getFile(context, name)));
    await agents.generator.keepWarm?.(state, { signal: AbortSignal.any([context.signal, over.signal]), report });
  }
  const warming = warm(conversation).catch(() => {});
  try {
    return await work;
  } finally {
    over.abort();
    await abortable(warming, over.signal, GRACE_MS).catch(() => {});
    isLate = true;
  }
}
