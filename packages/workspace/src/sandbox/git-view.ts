import { join } from "node:path";
import type { Placement } from "@sparloop/core";
import type { Branch } from "../git/branch";
import { alternatesOf } from "../git/git";
import { rootOf } from "../git/records";
import type { SandboxFiles } from "./sandbox";

const READ_BY_GIT = ["objects", "refs", "packed-refs", "HEAD", "index", "info", "shallow", "config", "worktrees"];

/** What the generator's `git` needs: a git directory of the harness's making in place of the real one, and the objects. */
export async function gitView(
  placement: Placement,
  { adminDir, ownDir, tree }: Branch,
): Promise<Pick<SandboxFiles, "mounts" | "readable">> {
  const { gitDir } = placement;
  const pointer = join(rootOf(placement), ".git");
  // macOS cannot show one folder in place of another.
  const real = process.platform === "darwin" ? READ_BY_GIT.map((name) => join(gitDir, name)) : [];
  return {
    readable: [...(await alternatesOf(tree.git)), ...real],
    mounts: [
      { from: pointer, at: pointer },
      { from: ownDir, at: adminDir },
      { from: join(gitDir, "objects"), at: join(adminDir, "objects") },
    ],
  };
}
