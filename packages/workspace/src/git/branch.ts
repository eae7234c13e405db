import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type LeftOut, type ProjectRecord, SparloopError } from "@sparloop/core";
import { ifMissing, isWithin, realPath, replaceFile } from "@sparloop/system";
import { checkoutsOf } from "./checkouts";
import { commitOf, fields, isAncestor, refsOf, treeOf } from "./git";
import { LIKELY_SECRETS, privateIgnores } from "./ignored";
import { linkWorktree } from "./link-worktree";
import { treeWithRecord } from "./project-tree";
import { adminDirOf, type Placed, rootOf, stateDir, tipRef } from "./records";
import type { StageRules } from "./stage";
import { findSubmodules, withTree } from "./submodules";
import { keepOut, switchFiles } from "./switch-files";
import { openTree, type Tree } from "./tree";

/** A run's line of checkpoints, and the folder that they are taken from. */
export interface Branch {
  tree: Tree;
  /** The git directory that the folder's `.git` leads to. */
  adminDir: string;
  tip(): Promise<string>;
  checkpoint(message: string): Promise<string>;
  /** A commit of the folder as a checkpoint would take it, on no branch. */
  draft(): Promise<string>;
  /** What the last checkpoint or draft left out. */
  leftOut(): LeftOut[];
  restore(commit: string, message: string, record?: ProjectRecord): Promise<string>;
  /** Makes `commit` the tip and the folder's content, and drops what was there. */
  reset(commit: string): Promise<void>;
}

/** Opens a run's branch, and makes or fixes its folder. Uncommitted work is kept. */
export async function openBranch(
  { placement, runId }: Placed,
  given: Pick<StageRules, "exclude" | "secrets"> = {},
): Promise<Branch> {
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
  const usersOwn = checkouts.find(({ path }) => !isWithin(dirname(root), path))?.path;
  const rules = { ...given, lists: await writeLists(stateDir(gitDir, runId), await privateIgnores(gitDir, usersOwn)) };
  const folder = { git: tree.git, root, keptFile: join(stateDir(gitDir, runId), "kept"), spareIndex: `${index}.spare` };
  const secretsFile = join(stateDir(gitDir, runId), "with-secrets");
  let leftOut: LeftOut[] = [];
  const tip = async (): Promise<string> => (await commitOf(refs, tipRef(runId))) ?? base;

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
    await tree.copyIndex(join(adminDir, "index"));
    await mkdir(placement.workdir, { recursive: true });
  }

  async function stage(): Promise<string> {
    const staged = await tree.stage(rules);
    leftOut = staged.leftOut;
    if (given.secrets?.length)
      await writeFile(secretsFile, staged.withSecrets.map((path) => `${path}\0`).join(""), "latin1");
    return staged.tree;
  }

  async function checkpoint(message: string): Promise<string> {
    const [files, parent] = await Promise.all([stage(), tip()]);
    const [before, foreign] = await Promise.all([treeOf(tree.git, parent), foreignCommit(parent)]);
    const parents = foreign ? [parent, foreign] : [parent];
    const commit = files === before && !foreign ? parent : await tree.commit(files, parents, message);
    await publish(commit);
    return commit;
  }

  async function reset(commit: string): Promise<void> {
    await stage();
    await tree.git(["read-tree", "--reset", "-u", commit]);
    await publish(commit);
  }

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
  await fillSubmodules(gitDir, root, base);

  return {
    tree,
    adminDir,
    tip,
    leftOut: () => leftOut,
    draft: async () => tree.commit(await stage(), [await tip()], "Work in progress"),
    checkpoint,
    reset,
    async restore(commit, message, record) {
      const source = { commit, index: `${index}.record`, subfolder: placement.subfolder };
      const files = record ? await treeWithRecord(tree.git, source, record) : await treeOf(tree.git, commit);
      // Whoever picks a round later does not know the run's secrets.
      await keepOut(
        folder,
        given.secrets ? [] : fields((await readFile(secretsFile, "latin1").catch(ifMissing)) ?? ""),
      );
      const parent = await checkpoint("Keep unfinished work");
      if (files === (await treeOf(tree.git, parent))) return parent;
      await switchFiles(folder, files);
      const restored = await tree.commit(files, [parent], message);
      await publish(restored);
      await stage();
      return restored;
    },
  };
}

/** Writes the lists of what checkpoints leave out into a run's state folder. What is `kept` there outlasts a resume. */
async function writeLists(dir: string, usersRules: string): Promise<StageRules["lists"]> {
  await writeFile(join(dir, "named"), LIKELY_SECRETS.join("\n"));
  await writeFile(join(dir, "ignored"), usersRules);
  await writeFile(join(dir, "kept"), "", { flag: "a" });
  return (["named", "ignored", "kept"] as const).map((reason) => ({ reason, file: join(dir, reason) }));
}

/** Gives each submodule whose folder is empty the files of its commit. */
async function fillSubmodules(gitDir: string, root: string, base: string): Promise<void> {
  for (const { path, commit, gitDir: clone } of await findSubmodules(gitDir, base)) {
    const folder = join(root, path);
    if (!clone || realPath(folder) !== folder || (await readdir(folder).catch(ifMissing))?.length !== 0) continue;
    await withTree(clone, folder, ({ git }) => git(["read-tree", "--reset", "-u", commit]));
  }
}
