import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Placement, SparloopError } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import { ask, refsOf } from "./git";
import { readRecords, rootOf } from "./records";

/** A repository's checkouts, each with the ref of the branch that it is on. A repository that is gone has none. */
export async function checkoutsOf(gitDir: string): Promise<{ path: string; branchRef?: string }[]> {
  if (!existsSync(join(gitDir, "objects"))) return [];
  const refs = refsOf(gitDir);
  // For a submodule, git lists the git directory in place of the folder.
  const [listing, elsewhere] = await Promise.all([
    refs(["worktree", "list", "--porcelain"]),
    ask(refs, ["config", "core.worktree"]),
  ]);
  return [...listing.matchAll(/^worktree (.+)\n(?:HEAD .+\nbranch (.+))?/gm)]
    .map(([, path = "", branchRef], index) => ({
      path: realPath(index === 0 && elsewhere ? resolve(gitDir, elsewhere) : path),
      branchRef,
    }))
    .filter(({ path }) => existsSync(path));
}

/** The user's own checkout: `wanted`, unless that is a run's worktree, or else the repository's first. */
export async function usersCheckout(gitDir: string, wanted?: string): Promise<string | undefined> {
  const runs = (await readRecords(gitDir)).flatMap(({ placement }) =>
    placement.kind === "worktree" ? rootOf(placement) : [],
  );
  const paths = wanted && !runs.includes(wanted) ? [wanted] : (await checkoutsOf(gitDir)).map(({ path }) => path);
  return paths.find((path) => path !== gitDir && !runs.includes(path));
}

/** Refuses a run's folder that has been switched to another branch, whose files would end up on the run's. */
export async function requireOwnBranch(placement: Placement): Promise<void> {
  const { gitDir, branch } = placement;
  const folder = (await checkoutsOf(gitDir)).find(({ path }) => path === rootOf(placement));
  if (!folder || folder.branchRef === `refs/heads/${branch}`) return;
  const message = `${folder.path} is no longer on the run's branch. Run "git switch ${branch}" there, and try again.`;
  throw new SparloopError("misuse", message);
}
