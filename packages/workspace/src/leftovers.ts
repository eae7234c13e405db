import { existsSync } from "node:fs";
import { readdir, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { ifMissing, realPath, remove } from "@sparloop/system";
import { commitOf, refsOf } from "./git/git";
import { DISPOSABLE } from "./git/ignored";
import { withRepositoryLock } from "./git/lock";
import { adminDirOf, type Placed, readRecords, rootOf, stateDir } from "./git/records";
import { listFiles, readable, trackedChanges, withoutEnvironments } from "./git/stage";
import { findSubmodules, withTree } from "./git/submodules";
import { isScratchInUse, removeScratch, scratchName, scratchRoot } from "./scratch";

/** A folder that the harness made for a run, and that can go. */
export interface Leftover {
  runId: string;
  /** `scratch` holds the checkouts, caches and data folders of a run or a `serve` that did not close. */
  kind: "worktree" | "scratch";
  path: string;
  gitDir: string;
  /** The files in it that no commit has, ignored ones too. Dependencies and caches do not count. */
  unsaved: string[];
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
      found.push({ runId, gitDir, kind: "scratch", path, unsaved: [], inUse: await isScratchInUse(path) });
    }
    // A record that came with a copy of the repository names the original's worktree.
    if (placement.kind !== "worktree" || placement.gitDir !== gitDir) continue;
    const path = rootOf(placement);
    if (!existsSync(path) || !existsSync(adminDirOf(gitDir, runId))) continue;
    const inUse = await isScratchInUse(join(scratchRoot(), name));
    found.push({ runId, gitDir, kind: "worktree", path, unsaved: await unsavedIn(record), inUse });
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

/** What a worktree holds that no commit has and no install would make again. Ignored files count. */
async function unsavedIn({ placement, runId }: Placed): Promise<string[]> {
  const { gitDir } = placement;
  const root = rootOf(placement);
  const head = await commitOf(refsOf(adminDirOf(gitDir, runId)), "HEAD");
  if (!head) return ["."];
  const paths = await differences(gitDir, root, head);
  const holders = await refsOf(gitDir)(["for-each-ref", "--count=1", `--contains=${head}`]);
  if (!holders) paths.push(`detached HEAD ${head.slice(0, 10)}`);
  for (const { path, commit, gitDir: clone } of await findSubmodules(gitDir, head)) {
    const names = (await readdir(join(root, path)).catch(ifMissing)) ?? [];
    const isCopy = clone && names.length > 0 && !names.includes(".git");
    paths.push(
      ...(isCopy ? await differences(clone, join(root, path), commit) : names).map((name) => `${path}/${name}`),
    );
  }
  return paths;
}

function differences(gitDir: string, root: string, commit: string): Promise<string[]> {
  return withTree(gitDir, root, async ({ git }) => {
    await git(["read-tree", commit]);
    await git(["update-index", "-q", "--ignore-submodules", "--refresh"]);
    const { modified, deleted } = await trackedChanges(git);
    const others = await listFiles(git, ["--others", ...DISPOSABLE.map((pattern) => `--exclude=${pattern}`)]);
    return [...modified, ...deleted, ...withoutEnvironments(others)].map(readable);
  });
}
