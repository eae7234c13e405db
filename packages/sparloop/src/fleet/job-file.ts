import { isDeepStrictEqual } from "node:util";
import { type RunResult, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";
import type { JobData } from "../job";
import { loadAttachment } from "../runs/attachments";

const NAME = "job.json";
const VERSION = 1;

/** A run for a fleet. It holds data only: agents, evaluators, tools and secrets are the workers' own. */
export interface FleetJob extends JobData {
  /** If the store has this run, it resumes. */
  runId: string;
  /** One of the workers' `configurations`. Without it, the run takes their plain options. */
  configuration?: string;
  /** Whether the planner's spec waits for `approve`. */
  approval?: boolean;
}

/** JSON has null for `Infinity`. */
const limit = z.union([z.number(), z.null().transform(() => Number.POSITIVE_INFINITY)]);

const fileSchema = z.object({
  version: z.literal(VERSION),
  job: z.looseObject({
    runId: z.string(),
    prompt: z.string(),
    configuration: z.string().optional(),
    approval: z.boolean().optional(),
    attachments: z
      .array(z.object({ name: z.string(), data: z.base64().transform((data) => Buffer.from(data, "base64")) }))
      .optional(),
    budget: z.object({ usd: limit, tokens: limit, minutes: limit }).partial().optional(),
  }),
});

/** Leaves a job in the store, for whichever worker takes it. A spec or a contract can be too large for Temporal. */
export async function putJob(store: Store, job: FleetJob): Promise<void> {
  const files = job.attachments && (await Promise.all(job.attachments.map(loadAttachment)));
  const attachments = files?.map(({ name, data }) => ({ name, data: Buffer.from(data).toString("base64") }));
  const text = JSON.stringify({ version: VERSION, job: { ...job, attachments } });
  await refuseAnother(store, fileSchema.parse(JSON.parse(text)).job);
  await store.put(job.runId, NAME, new TextEncoder().encode(text));
}

/** A job that joins a run is not looked at by a worker, and would be what the next worker opens that run with. */
async function refuseAnother(store: Store, job: FleetJob): Promise<void> {
  const { runId, budget, limits, configuration, approval, ...asked } = job;
  if (!(await store.get(runId, NAME)) || (await store.read(runId)).length === 0) return;
  const earlier = new Map(Object.entries(await getJob(store, runId)));
  const differing = Object.entries(asked).filter(
    ([key, value]) => earlier.has(key) && !isDeepStrictEqual(earlier.get(key), value),
  );
  if (differing.length === 0) return;
  const message = `Run "${runId}" was submitted with other options: ${differing.map(([key]) => key).join(", ")}. Give the same options, or a new runId.`;
  throw new SparloopError("misuse", message);
}

/** The job that was left for a run. */
export async function getJob(store: Store, runId: string): Promise<FleetJob> {
  const bytes = await store.get(runId, NAME);
  if (!bytes) {
    const message = `The worker's store has no job for run "${runId}". Give the workers the store that the job was submitted with.`;
    throw new SparloopError("misuse", message);
  }
  try {
    return fileSchema.parse(JSON.parse(new TextDecoder().decode(bytes))).job;
  } catch (cause) {
    const message = `The job of run "${runId}" is damaged, or from a newer Sparloop. Upgrade the workers, and submit it again.`;
    throw new SparloopError("misuse", message, { cause });
  }
}

/** A job's result, with the branch that its work has on the fleet's remote. The journal has that of one worker's copy. */
export function onRemote(result: RunResult): RunResult {
  return { ...result, branch: `sparloop/${result.runId}` };
}
