import { existsSync } from "node:fs";
import { mkdtemp, readdir, rm, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { ifMissing, realPath, remove } from "@sparloop/system";
import { commitOf, refsOf, submodulesOf } from "./git/git";
import { WITH_ENV_FILES } from "./git/ignored";
import { withRepositoryLock } from "./git/lock";
import { adminDirOf, type Placed, readRecords, rootOf, stateDir } from "./git/records";
import { openTree, untracked } from "./git/tree";
import { isScratchInUse, removeScratch, scratchName, scratchRoot } from "./scratch";

/** A folder that the harness made for a run, and that can go. */
export interface Leftover {
  runId: string;
  /** `scratch` holds the checkouts, caches and data folders of a run or a `serve` that did not close. */
  kind: "worktree" | "scratch";
  path: string;
  gitDir: string;
  /** It holds work that no commit has. */
  uncommitted: boolean;
  /** A running process is using it. */
  inUse: boolean;
}

/** What the runs of a repository have left on this machine. It changes nothing. */
export async function listLeftovers(repository: string): Promise<Leftover[]> {
  const gitDir = realPath(repository);
  const scratchNames = (await readdir(scratchRoot()).catch(ifMissing)) ?? [];
  const found: Leftover[] = [];
  for (const record of await readRecords(gitDir)) {
    const { runId, placement } = record;
    const name = scratchName(gitDir, runId);
    for (const path of scratchNames.filter((it) => it.startsWith(name)).map((it) => join(scratchRoot(), it))) {
      found.push({ runId, gitDir, kind: "scratch", path, uncommitted: false, inUse: await isScratchInUse(path) });
    }
    // A record that came with a copy of the repository names the original's worktree.
    if (placement.kind !== "worktree" || placement.gitDir !== gitDir) continue;
    const path = rootOf(placement);
    if (!existsSync(path) || !existsSync(adminDirOf(gitDir, runId))) continue;
    const inUse = await isScratchInUse(join(scratchRoot(), name));
    found.push({ runId, gitDir, kind: "worktree", path, uncommitted: await hasUncommitted(record), inUse });
  }
  return found;
}

/** Removes a leftover, uncommitted work and all. The run's branch stays, and the run can still be resumed. */
export async function removeLeftover(item: Leftover): Promise<void> {
  const current = (await listLeftovers(item.gitDir)).find(({ path }) => path === item.path);
  if (!current) {
    if (!existsSync(item.path)) return;
    throw new SparloopError("misuse", `${item.path} was not made by a run in this repository, so it is left alone.`);
  }
  const { path, runId, gitDir } = current;
  if (current.inUse) throw new SparloopError("leased", `${path} is in use by run "${runId}". Stop that first.`);
  if (current.kind === "scratch") return removeScratch(path);

  // With the index gone first, a resume after half a removal fills the folder again.
  await rm(join(stateDir(gitDir, runId), "git", "index"), { force: true });
  await remove(path);
  await withRepositoryLock(gitDir, async () => {
    await remove(adminDirOf(gitDir, runId));
    if ((await readdir(dirname(path))).join() !== ".gitignore") return;
    await rm(join(dirname(path), ".gitignore"));
    await rmdir(dirname(path)).catch(() => {});
  });
}

/** Compares the folder with the commit that it has checked out, through an index of its own. */
async function hasUncommitted({ placement, runId }: Placed): Promise<boolean> {
  const { gitDir } = placement;
  const head = await commitOf(refsOf(adminDirOf(gitDir, runId)), "HEAD");
  if (!head) return true;
  const ownDir = await mkdtemp(join(tmpdir(), "sparloop-status-"));
  try {
    const root = rootOf(placement);
    const { git } = await openTree({ gitDir, ownDir, root });
    for (const path of await submodulesOf(git, head)) {
      if ((await readdir(join(root, path)).catch(ifMissing))?.length) return true;
    }
    await git(["read-tree", head]);
    await git(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    const changed = await git(["diff-files", "--name-only", "--ignore-submodules=all"]);
    return changed !== "" || (await untracked(git, WITH_ENV_FILES)).length > 0;
  } finally {
    await remove(ownDir);
  }
}
