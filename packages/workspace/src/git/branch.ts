import { existsSync } from "node:fs";
import { copyFile, lstat, mkdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { ifMissing, realPath, remove, replaceFile } from "@sparloop/system";
import { checkoutsOf } from "./checkouts";
import { commitOf, isAncestor, refsOf } from "./git";
import { withRepositoryLock } from "./lock";
import { adminDirOf, type Placed, rootOf, stateDir, tipRef } from "./records";
import { openTree, type Tree } from "./tree";

/** A run's line of checkpoints, and the folder that they are taken from. */
export interface Branch {
  tree: Tree;
  /** The git directory that the folder's `.git` leads to. */
  adminDir: string;
  /** The harness's own git directory, which holds the run's history and nothing else of the repository. */
  ownDir: string;
  tip(): Promise<string>;
  checkpoint(message: string): Promise<string>;
  restore(commit: string, message: string): Promise<void>;
  /** Makes `commit` the tip and the folder's content, and drops what was there. */
  reset(commit: string): Promise<void>;
}

/** Opens a run's branch, and makes or mends its folder. Uncommitted work is kept. `exclude` is never committed. */
export async function openBranch({ placement, runId }: Placed, exclude: string[] = []): Promise<Branch> {
  const { gitDir, base } = placement;
  if (!existsSync(join(gitDir, "objects"))) {
    const message = `The repository of run "${runId}" is no longer at ${gitDir}. Move it back, or start a new run.`;
    throw new SparloopError("misuse", message);
  }
  const root = rootOf(placement);
  const refs = refsOf(gitDir);
  const branchRef = `refs/heads/${placement.branch}`;
  const ownDir = join(stateDir(gitDir, runId), "git");
  const adminDir = placement.kind === "in-place" ? gitDir : adminDirOf(gitDir, runId);
  const index = join(ownDir, "index");

  const checkouts = placement.kind === "worktree" ? await checkoutsOf(gitDir) : [];
  const rival = checkouts.find((checkout) => checkout.branchRef === branchRef && checkout.path !== realPath(root));
  if (rival) {
    const message = `Run "${runId}" commits to ${placement.branch}, which your own checkout is on. Switch to another branch in ${rival.path}, and try again.`;
    throw new SparloopError("misuse", message);
  }

  const locked = [index, join(adminDir, "index"), join(adminDir, "HEAD"), join(gitDir, branchRef)];
  for (const path of [...locked, join(gitDir, tipRef(runId))]) await rm(`${path}.lock`).catch(ifMissing);
  await mkdir(root, { recursive: true });
  const tree = await openTree({ gitDir, ownDir, root });
  const tip = async (): Promise<string> => (await commitOf(refs, tipRef(runId))) ?? base;
  const treeOf = async (commit: string): Promise<string> =>
    (await tree.git(["rev-parse", "--verify", "--end-of-options", `${commit}^{tree}`])).trim();

  /** The branch's commit, if someone other than the harness has made one there. */
  async function foreignCommit(own: string): Promise<string | undefined> {
    const head = await commitOf(refs, branchRef);
    return head && !(await isAncestor(refs, head, own)) ? head : undefined;
  }

  /** Points the refs at `commit`, and has plain git in the folder agree. */
  async function publish(commit: string, head = commit): Promise<void> {
    await refs(["update-ref", "--stdin"], {
      input: `update ${tipRef(runId)} ${commit}\nupdate ${branchRef} ${head}\n`,
    });
    await replaceFile(join(ownDir, "refs/heads/sparloop"), `${head}\n`);
    if (placement.kind === "worktree") await linkWorktree({ gitDir, adminDir, root, branchRef });
    await refsOf(adminDir)(["symbolic-ref", "HEAD", branchRef]);
    await copyIndex(index, join(adminDir, "index"));
    await mkdir(placement.workdir, { recursive: true });
  }

  async function checkpoint(message: string): Promise<string> {
    const [files, parent] = await Promise.all([tree.stage(exclude), tip()]);
    const [before, foreign] = await Promise.all([treeOf(parent), foreignCommit(parent)]);
    const parents = foreign ? [parent, foreign] : [parent];
    const commit = files === before && !foreign ? parent : await tree.commit(files, parents, message);
    await publish(commit);
    return commit;
  }

  async function reset(commit: string): Promise<void> {
    await tree.stage(exclude);
    await tree.git(["read-tree", "--reset", "-u", commit]);
    await publish(commit);
  }

  await copyFile(join(gitDir, "shallow"), join(ownDir, "shallow")).catch(ifMissing);
  // With no `.git` and none of its files, the folder was removed, whatever has been put there since.
  // The index is written last when a folder is filled, so a kill in the middle is not taken for deleted files.
  if (
    !existsSync(join(root, ".git")) &&
    (await tree.git(["ls-files", "--deleted"])) === (await tree.git(["ls-files"]))
  ) {
    await rm(index, { force: true });
  }
  // What was only staged is read from the folder again, since `git gc` does not know this index and may have pruned it.
  const published = existsSync(index) && (await commitOf(tree.git, "HEAD"));
  if (published) await tree.git(["read-tree", "--reset", published]);
  if (!existsSync(index) || !existsSync(join(root, ".git")) || !(await commitOf(refs, branchRef))) {
    const own = await tip();
    const head = (await foreignCommit(own)) ?? own;
    if (!existsSync(index)) await tree.git(["read-tree", "--reset", "-u", head]);
    await publish(own, head);
  }

  return {
    tree,
    adminDir,
    ownDir,
    tip,
    checkpoint,
    reset,
    async restore(commit, message) {
      const files = await treeOf(commit);
      const parent = await checkpoint("Keep unfinished work");
      if (files === (await treeOf(parent))) return;
      await tree.git(["read-tree", "--reset", "-u", files]);
      await publish(await tree.commit(files, [parent], message));
    },
  };
}

/** The copy keeps the index's time, by which git knows which files it must read again. */
async function copyIndex(from: string, to: string): Promise<void> {
  const { atime, mtime } = await stat(from);
  await copyFile(from, `${to}.sparloop`);
  await utimes(`${to}.sparloop`, atime, mtime);
  await rename(`${to}.sparloop`, to);
}

/**
 * Writes the files that make a folder a linked worktree, as gitrepository-layout(5) lists them.
 * Unlike `git worktree add`, this can be repeated on a folder that holds work, and runs no filter.
 */
async function linkWorktree(link: Record<"gitDir" | "adminDir" | "root" | "branchRef", string>): Promise<void> {
  const { gitDir, adminDir, root, branchRef } = link;
  const pointer = join(root, ".git");
  const text = `gitdir: ${adminDir}\n`;
  const intact = (await lstat(pointer).catch(ifMissing))?.isFile() && (await readFile(pointer, "utf8")) === text;
  if (intact && existsSync(adminDir)) return;

  await withRepositoryLock(gitDir, async () => {
    const draft = join(gitDir, "sparloop", "worktree-draft");
    await remove(draft);
    await mkdir(join(draft, existsSync(join(gitDir, "reftable")) ? "reftable" : "refs"), { recursive: true });
    const files = { HEAD: `ref: ${branchRef}\n`, commondir: "../..\n", gitdir: `${pointer}\n` };
    for (const [name, content] of Object.entries(files)) await writeFile(join(draft, name), content);
    await mkdir(dirname(adminDir), { recursive: true });
    await remove(adminDir);
    await rename(draft, adminDir);
  });
  await remove(pointer);
  await writeFile(pointer, text, { flag: "wx" });
  // Should the worktrees lie within some other repository, they stay out of it.
  await writeFile(join(dirname(root), ".gitignore"), "*\n");
}
