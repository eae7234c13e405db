import { join } from "node:path";
import type { Store } from "@sparloop/core";
import { fileStore } from "@sparloop/store";
import { inspectFolder } from "@sparloop/workspace";

/** The store in a repository's git directory, where `git clean` does not reach. */
export function storeIn(gitDir: string): Store {
  return fileStore(join(gitDir, "sparloop", "runs"));
}

/** The store that runs in this workspace use by default, or undefined while the folder has no repository. */
export async function defaultStore(workspace: string): Promise<Store | undefined> {
  const { gitDir } = await inspectFolder(workspace);
  return gitDir === undefined ? undefined : storeIn(gitDir);
}
