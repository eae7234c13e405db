import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remove } from "@sparloop/system";
import { checkoutsOf } from "./checkouts";
import { commitOf, gitlinksOf, refsOf, userGit } from "./git";
import { openTree, type Tree } from "./tree";

/** A submodule of a commit, at any depth. */
interface Submodule {
  path: string;
  commit: string;
  /** The user's clone of it, if one has that commit. */
  gitDir?: string;
}

/** A commit's submodules, outer ones first. Nothing is fetched: their files come from the user's own checkouts. */
export async function findSubmodules(gitDir: string, commit: string): Promise<Submodule[]> {
  const links = await gitlinksOf(refsOf(gitDir), commit);
  if (links.length === 0) return [];
  // A clone in a run's worktree could be a generator's, with a configuration of its choosing.
  const isUsers = (path: string): boolean => !/\.sparloop\/[^/]+$/.test(path);
  const folders = (await checkoutsOf(gitDir)).map(({ path }) => path).filter(isUsers);

  async function follow(some: Submodule[]): Promise<Submodule[]> {
    const found: Submodule[] = [];
    for (const link of some) {
      const clone = await cloneWith(link, folders);
      const inner = clone ? await gitlinksOf(refsOf(clone), link.commit) : [];
      const nested = await follow(inner.map((one) => ({ ...one, path: `${link.path}/${one.path}` })));
      found.push({ ...link, gitDir: clone }, ...nested);
    }
    return found;
  }
  return follow(links);
}

async function cloneWith({ path, commit }: Submodule, checkouts: string[]): Promise<string | undefined> {
  for (const folder of checkouts.map((top) => join(top, path)).filter((one) => existsSync(join(one, ".git")))) {
    const found = await userGit(folder)(["rev-parse", "--path-format=absolute", "--git-common-dir"]).catch(() => "");
    if (found && (await commitOf(refsOf(found.trim()), commit))) return found.trim();
  }
  return undefined;
}

/** Does `work` on `root` as a {@link Tree} of the repository at `gitDir`, with an index that is thrown away. */
export async function withTree<T>(gitDir: string, root: string, work: (tree: Tree) => Promise<T>): Promise<T> {
  const ownDir = await mkdtemp(join(tmpdir(), "sparloop-tree-"));
  try {
    return await work(await openTree({ gitDir, ownDir, root }));
  } finally {
    await remove(ownDir);
  }
}
