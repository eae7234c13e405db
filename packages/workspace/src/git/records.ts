import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Placement, RUN_ID, SparloopError } from "@sparloop/core";
import { ifMissing, replaceFile } from "@sparloop/system";
import { z } from "zod";

const recordSchema = z.object({
  version: z.literal(1),
  runId: z.string(),
  placement: z.object({
    kind: z.enum(["in-place", "worktree"]),
    workdir: z.string(),
    subfolder: z.string().optional(),
    gitDir: z.string(),
    branch: z.string(),
    base: z.string(),
    notices: z.array(z.string()),
  }),
});

/** A run and its place. The record is written before the place is made, and proves that the harness made it. */
export interface Placed {
  runId: string;
  placement: Placement;
}

/** Refuses an id that could not name a folder and a branch. */
export function checkRunId(runId: string): void {
  if (RUN_ID.test(runId)) return;
  const message = `The run id ${JSON.stringify(runId)} cannot name a branch. Use letters, digits, "-" and "_".`;
  throw new SparloopError("misuse", message);
}

/** The folder in the repository's git directory where a run's own git state is kept. */
export function stateDir(gitDir: string, runId: string): string {
  checkRunId(runId);
  return join(gitDir, "sparloop", "workspaces", runId);
}

/** The git directory of a run's worktree. */
export function adminDirOf(gitDir: string, runId: string): string {
  return join(gitDir, "worktrees", `sparloop-${runId}`);
}

/** The ref that holds a run's latest checkpoint, wherever the generator moves the branch. */
export function tipRef(runId: string): string {
  return `refs/sparloop-checkpoints/${runId}`;
}

/** The top of the run's checkout, of which `workdir` may be a subfolder. */
export function rootOf({ workdir, subfolder }: Placement): string {
  return subfolder ? workdir.slice(0, -subfolder.length - 1) : workdir;
}

/** Keeps a run's placement. */
export async function writeRecord({ runId, placement }: Placed): Promise<void> {
  const path = join(stateDir(placement.gitDir, runId), "placement.json");
  await replaceFile(path, JSON.stringify({ version: 1, runId, placement }));
}

/** A run's placement, if it has one in this repository. */
export async function readRecord(gitDir: string, runId: string): Promise<Placed | undefined> {
  const path = join(stateDir(gitDir, runId), "placement.json");
  const text = await readFile(path, "utf8").catch(ifMissing);
  try {
    return text === undefined ? undefined : recordSchema.parse(JSON.parse(text));
  } catch (cause) {
    const message = `${path} is damaged, or from a newer Sparloop. Upgrade Sparloop, or delete the file.`;
    throw new SparloopError("store", message, { cause });
  }
}

/** Every run that was placed in this repository. */
export async function readRecords(gitDir: string): Promise<Placed[]> {
  const names = (await readdir(join(gitDir, "sparloop", "workspaces")).catch(ifMissing)) ?? [];
  const runIds = names.filter((name) => RUN_ID.test(name));
  return (await Promise.all(runIds.map((runId) => readRecord(gitDir, runId)))).filter((record) => !!record);
}
