import { readdir } from "node:fs/promises";
import { fold, messageOf, NO_USAGE, overBudget, RUN_ID, SparloopError, type Usage } from "@sparloop/core";
import type { BatchOptions } from "./options";
import { type PlannedRun, storeOf } from "./plan-batch";
import { batchPrefix } from "./run-ids";

/** What a batch has spent, run by run. */
export interface Ledger {
  /** All that one run has spent so far. */
  of(runId: string): Usage;
  set(runId: string, usage: Usage): void;
  total(): Usage;
  /** Aborted once the batch's budget is used up, with a sentence that says so. */
  usedUp: AbortSignal;
}

/** Opens the ledger from the journals, which are the only record of spend: a resume cannot reset it. */
export async function openLedger(batch: BatchOptions, planned: PlannedRun[]): Promise<Ledger> {
  const spent = new Map<string, Usage>();
  const limit = new AbortController();
  const total = (): Usage => [...spent.values()].reduce(sum, NO_USAGE);

  function enforce(): void {
    const over = overBudget(batch.totalBudget ?? {}, total());
    if (over) limit.abort(`The batch's ${over}. Run it again with a larger one to go on.`);
  }

  for (const { options, earlier } of planned) {
    spent.set(options.runId, earlier?.usage ?? (await spendOf(batch, options.runId)));
  }
  const store = batch.fleet?.store ?? batch.store;
  const ids = store ? await store.list() : await readdir(batch.dir).catch(() => []);
  const prefix = batchPrefix(batch.dir);
  for (const runId of ids.filter((id) => RUN_ID.test(id) && id.startsWith(prefix) && !spent.has(id))) {
    spent.set(runId, await spendOf(batch, runId));
  }
  enforce();

  return {
    total,
    usedUp: limit.signal,
    of: (runId) => spent.get(runId) ?? NO_USAGE,
    set(runId, usage) {
      spent.set(runId, usage);
      enforce();
    },
  };
}

/** Spend that cannot be read is not known to be nothing, so it stops a batch that has a budget to keep. */
async function spendOf(batch: BatchOptions, runId: string): Promise<Usage> {
  try {
    return fold(await storeOf(batch, runId).read(runId))?.usage ?? NO_USAGE;
  } catch (cause) {
    if ((batch.totalBudget?.usd ?? batch.totalBudget?.tokens) === undefined) return NO_USAGE;
    const message = `The batch's budget cannot be kept, because the spend of run "${runId}" cannot be read.\n${messageOf(cause)}`;
    throw new SparloopError("misuse", message, { cause });
  }
}

function sum(a: Usage, b: Usage): Usage {
  const total = { ...a };
  for (const key of Object.keys(b) as (keyof Usage)[]) total[key] = (a[key] ?? 0) + (b[key] ?? 0);
  return total;
}
