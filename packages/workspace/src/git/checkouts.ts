import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { realPath } from "@sparloop/system";
import { ask, refsOf } from "./git";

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
