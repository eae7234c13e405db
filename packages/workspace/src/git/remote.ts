import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Placement, SparloopError, type Workspace } from "@sparloop/core";
import { openBranch } from "./branch";
import { commitOf, isAncestor, refsOf } from "./git";
import { withRepositoryLock } from "./lock";
import { choose } from "./place";
import { checkRunId, readRecord, readRecords, tipRef } from "./records";
import { prepareRepository } from "./repository";

/** Pushes a run's checkpoints to the branch `sparloop/<runId>` of `remote`. It never overwrites another worker's. */
export async function pushWork({ placement }: Workspace, remote: string): Promise<void> {
  const { gitDir, workdir } = placement;
  const run = (await readRecords(gitDir)).find((record) => record.placement.workdir === workdir);
  if (!run) throw new SparloopError("misuse", `No run was placed in ${workdir}, so there is nothing to push.`);
  const flags = ["--quiet", "--no-signed", "--no-follow-tags", "--recurse-submodules=no"];
  await refsOf(gitDir, { mayReachOut: true })([
    "push",
    ...flags,
    "--",
    address(remote),
    `${tipRef(run.runId)}:${remoteRef(run.runId)}`,
  ]);
}

/**
 * Makes or updates a copy of a run in `dir`, at its last pushed checkpoint, and resolves to the copy's placement.
 * A copy that already has that checkpoint keeps its unfinished work.
 */
export async function placeFromRemote(options: {
  dir: string;
  runId: string;
  remote: string;
  /** The placement that the run was given at its start, on whichever machine. */
  placement: Placement;
}): Promise<Placement> {
  const { dir, runId, remote } = options;
  const { base, notices, subfolder } = options.placement;
  checkRunId(runId);
  const repository = await prepareRepository(dir);
  const { gitDir } = repository;
  const refs = refsOf(gitDir, { mayReachOut: true });

  const [pushed] = (await refs(["ls-remote", "--", address(remote), remoteRef(runId)])).split("\t");
  if (pushed && !(await commitOf(refs, pushed))) {
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--update-shallow"];
    await refs(["fetch", ...flags, "--", address(remote), remoteRef(runId)]);
  }
  if (!(await commitOf(refs, base))) {
    const message = `The remote has no work of run "${runId}". Check that every worker is given the same remote.`;
    throw new SparloopError("git", message);
  }

  const placement = await withRepositoryLock(gitDir, async () => {
    const earlier = await readRecord(gitDir, runId);
    return earlier?.placement ?? choose(repository, runId, { base, notices, ...(subfolder && { subfolder }) });
  });
  const branch = await openBranch({ placement, runId });
  if (pushed && !(await isAncestor(refs, pushed, await branch.tip()))) await branch.reset(pushed);
  return placement;
}

function remoteRef(runId: string): string {
  return `refs/heads/sparloop/${runId}`;
}

/** Git runs in another folder than the caller, so a relative path must be made absolute. */
function address(remote: string): string {
  return existsSync(remote) ? resolve(remote) : remote;
}
