import { join } from "node:path";
import type { Placement } from "@sparloop/core";
import type { Branch } from "../git/branch";
import { alternatesOf } from "../git/git";
import { writeGitView } from "../git/git-view";
import { rootOf } from "../git/records";
import type { SandboxFiles } from "./sandbox";

const READ_BY_GIT = ["objects", "refs", "packed-refs", "HEAD", "index", "info", "shallow", "config", "worktrees"];

/**
 * What the generator's `git` needs: the objects, and in place of the real git directory one at `view` that it may
 * change, as installers of hooks do. `refresh` makes that anew, at the last checkpoint.
 */
export async function gitView(
  placement: Placement,
  { adminDir, tree, tip }: Branch,
  view: string,
): Promise<Pick<SandboxFiles, "mounts" | "readable"> & { refresh(): Promise<void> }> {
  const { gitDir } = placement;
  const pointer = join(rootOf(placement), ".git");
  // macOS cannot show one folder in place of another.
  const real = process.platform === "darwin" ? READ_BY_GIT.map((name) => join(gitDir, name)) : [];
  const refresh = async (): Promise<void> => writeGitView(view, tree, await tip());
  await refresh();
  return {
    refresh,
    readable: [...(await alternatesOf(tree.git)), ...real],
    mounts: [
      { from: pointer, at: pointer },
      { from: view, at: adminDir, writable: true },
      { from: join(gitDir, "objects"), at: join(adminDir, "objects") },
    ],
  };
}
