import { clip, SparloopError } from "@sparloop/core";
import { type Accepted, takeResult } from "@sparloop/workspace";
import { z } from "zod";
import { checkOptions } from "../harness/check-options";
import { readRun } from "./list-runs";
import { addressFields, type RunAddress, readStoredRun } from "./stored-run";

export type { Accepted };

const MAX_SUBJECT = 72;
const MAX_BODY = 2000;

/** Which run's result to take into the checkout at `workspace`, and how. */
export interface AcceptOptions extends RunAddress {
  /** Make one commit of it, in place of one for each round. */
  squash?: boolean;
  /** Take it although the run has not passed. */
  force?: boolean;
}

const schema = z.strictObject({ ...addressFields, squash: z.boolean().optional(), force: z.boolean().optional() });

/**
 * Takes a run's result into the user's checkout, on the branch that it is on. Uncommitted work is kept.
 * If the result conflicts with a commit, or would overwrite what no commit has, it rejects with the code `git`,
 * names the files, and changes nothing.
 */
export async function accept(options: AcceptOptions): Promise<Accepted> {
  checkOptions(schema, options);
  const { runId, workspace: dir, squash, force } = options;
  const { store, started } = await readStoredRun(options);
  const { status, commit, prompt } = await readRun({ store, runId });
  const refusal = (why: string): SparloopError => new SparloopError("misuse", `Run "${runId}" ${why}`);
  if (status === "running") throw refusal("is still going. Wait for it, or stop it.");
  if (!commit) throw refusal("has no result yet. Resume it first.");
  if (status !== "passed" && !force) {
    throw refusal("has not passed. Resume it, or take its best round as it is with `force` (--force).");
  }
  return takeResult({ runId, placement: started.placement, dir, commit, squash, message: messageFor(prompt, runId) });
}

function messageFor(prompt: string, runId: string): string {
  const line = prompt.trim().replace(/\s+/g, " ");
  const isLong = line.length > MAX_SUBJECT;
  const opening = isLong ? `${line.slice(0, MAX_SUBJECT - 3)}...\n\n${clip(prompt.trim(), MAX_BODY)}` : line;
  return `${opening}\n\nBuilt by the Sparloop run ${runId}.`;
}
