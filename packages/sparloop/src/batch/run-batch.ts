import { setMaxListeners } from "node:events";
import { addUsage, hasVerdict, messageOf, type RunResult, redactor, resultOfState, sealer } from "@sparloop/core";
import type { Fleet } from "../fleet/connect-fleet";
import { onRemote } from "../fleet/job-file";
import { createCleanups } from "../harness/cleanups";
import { createHarness } from "../harness/harness";
import { isOver } from "../harness/open-run";
import { dataOf } from "../job";
import { redactAttachment } from "../runs/attachments";
import { type Ledger, openLedger } from "./ledger";
import type { BatchOptions, BatchResult, BatchRun } from "./options";
import { type PlannedRun, planBatch } from "./plan-batch";

const DEFAULT_CONCURRENCY = 2;

/**
 * Runs every job with every configuration, a few at a time. Called again with the same `dir`, it goes on where it
 * stopped. It rejects only for misuse, before anything is spent: what goes wrong with one run is that run's `error`.
 */
export async function runBatch(options: BatchOptions): Promise<BatchResult> {
  const planned = await planBatch(options);
  const ledger = await openLedger(options, planned);
  const { fleet, concurrency = DEFAULT_CONCURRENCY } = options;
  const signal = AbortSignal.any([ledger.usedUp, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const all = planned.map((plan) => ({ plan, run: rowOf(plan, fleet) }));
  const waiting = all.filter(({ plan: { earlier, options } }) => !earlier || !isOver(earlier, options.limits));
  let done = all.length - waiting.length;

  async function lane(): Promise<void> {
    let held = createCleanups();
    for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
      const { plan, run } = next;
      const [before, now] = [held, createCleanups()];
      held = now;
      try {
        // Each hold is taken before the last is let go, so that the browser lives from one run to the next.
        for (const evaluator of fleet ? [] : plan.options.evaluators) {
          now.add(await evaluator.prepare?.({ contract: plan.options.contract, app: plan.options.app }));
        }
        await before.run();
        run.result = await (fleet ? onFleet(fleet, plan, ledger, signal) : here(plan, ledger, signal));
        if (run.result) ledger.set(run.runId, run.result.usage);
      } catch (error) {
        await before.run();
        run.error = redactor(Object.values(plan.options.secrets ?? {}))(messageOf(error));
        run.result = undefined;
      }
      const progress = { done: ++done, total: all.length, usage: ledger.total() };
      await Promise.allSettled([(async () => options.onRunEnded?.(run, progress))()]);
    }
    await held.run();
  }

  await Promise.all(Array.from({ length: Math.min(concurrency, waiting.length) }, lane));
  const runs = all.map(({ run }) => run);
  const { compareConfigurations } = await import("@sparloop/report");
  return { ...ending(runs, signal, ledger), runs, configurations: compareConfigurations(runs), usage: ledger.total() };
}

function rowOf({ job, configuration, options: { runId, prompt }, earlier }: PlannedRun, fleet?: Fleet): BatchRun {
  const result = earlier && resultOfState(earlier);
  return { runId, job, configuration, prompt, result: result && fleet ? onRemote(result) : result };
}

function here({ options }: PlannedRun, ledger: Ledger, signal: AbortSignal): Promise<RunResult> {
  const { runId } = options;
  return createHarness({ ...options, signal })
    .on("usage", (delta) => ledger.set(runId, addUsage(ledger.of(runId), delta)))
    .run();
}

async function onFleet(
  fleet: Fleet,
  { options, configuration }: PlannedRun,
  ledger: Ledger,
  signal: AbortSignal,
): Promise<RunResult | undefined> {
  const { runId, secrets = {}, tools = [] } = options;
  const redact = redactor([...Object.values(secrets), ...tools.flatMap((tool) => tool.secrets ?? [])]);
  // Redacting goes through JSON, which has neither bytes nor Infinity.
  const { attachments, budget, ...data } = dataOf(options);
  const job = {
    ...redact(sealer(secrets).seal(data)),
    attachments: attachments && (await Promise.all(attachments.map((one) => redactAttachment(one, redact)))),
    budget,
    runId,
    configuration,
  };
  return fleet.run(job, { signal, onUsage: (usage) => ledger.set(runId, usage) });
}

function ending(
  runs: BatchRun[],
  signal: AbortSignal,
  { usedUp }: Ledger,
): Pick<BatchResult, "status" | "reason" | "message"> {
  const statuses = runs.map(({ result }) => result?.status ?? "stopped");
  const open = statuses.filter((status) => !hasVerdict(status)).length;
  if (open === 0) return { status: statuses.includes("failed") ? "failed" : "passed" };
  if (usedUp.aborted) return { status: "stopped", reason: "budget", message: usedUp.reason };
  if (signal.aborted)
    return { status: "stopped", reason: "aborted", message: "The batch was stopped. Run it again to go on." };
  const message = `${open} of ${runs.length} runs ended without a verdict. Fix the cause, and run the batch again to go on with those.`;
  return { status: "stopped", message };
}
