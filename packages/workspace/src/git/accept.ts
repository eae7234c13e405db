import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, SparloopError } from "@sparloop/core";
import { ifMissing, remove } from "@sparloop/system";
import { isScratchInUse, scratchName, scratchRoot } from "../scratch";
import { usersCheckout } from "./checkouts";
import { ask, commitOf, fields, type Git, someOf, treeOf, userGit } from "./git";
import { withRepositoryLock } from "./lock";
import { isIn, peoplesCommits, SQUASH_TRAILER, squashedInto } from "./merged";
import { type Placed, readRecords } from "./records";
import { findRepository } from "./repository";
import { withTree } from "./submodules";
import { IDENTITY } from "./tree";

/** What git leaves in its directory while an operation is unfinished. */
const UNFINISHED = {
  MERGE_HEAD: "merge",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  BISECT_LOG: "bisect",
};

/** Which result to take, and where to. */
interface Taking extends Placed {
  /** A folder in the user's checkout. By default, the repository's main one. */
  dir?: string;
  commit: string;
  squash?: boolean;
  /** For a merge or a squashed commit. */
  message: string;
}

/** A result that is now in a checkout. */
export interface Accepted {
  /** The top of the checkout. */
  dir: string;
  /** Its `HEAD`. */
  commit: string;
  /** `unchanged`: it had the result already. */
  how: "fast-forward" | "merge" | "squash" | "unchanged";
  /** What the user should know, such as that the merged files were never evaluated together. */
  notices: string[];
}

/** Takes a result into the user's checkout, or rejects and leaves the checkout as it was. */
export async function takeResult(taking: Taking): Promise<Accepted> {
  const { runId, placement, commit: theirs } = taking;
  const found = await findRepository(taking.dir ?? placement.workdir);
  const gitDir = found?.gitDir ?? placement.gitDir;
  const top = await usersCheckout(gitDir, found?.top);
  const refusal = (why: string): SparloopError =>
    new SparloopError("git", `Run "${runId}" cannot be accepted, and nothing was changed. ${why}`);
  if (!top || !(await commitOf(userGit(top), theirs))) {
    throw refusal(`No checkout at ${top ?? gitDir} has its commits. Fetch the branch ${placement.branch} first.`);
  }
  return withRepositoryLock(gitDir, async () => {
    const git = userGit(top);
    const ownDir = (await git(["rev-parse", "--absolute-git-dir"])).trim();
    const [, operation] = Object.entries(UNFINISHED).find(([name]) => existsSync(join(ownDir, name))) ?? [];
    if (operation) throw refusal(`A ${operation} is under way in ${top}. Finish or abort it first.`);
    for (const other of await readRecords(gitDir)) {
      const scratch = join(scratchRoot(), scratchName(gitDir, other.runId));
      if (other.placement.workdir === top && existsSync(scratch) && (await isScratchInUse(scratch))) {
        throw refusal(`Run "${other.runId}" is working in ${top}. Wait for it, or stop it.`);
      }
    }

    const born = await commitOf(git, "HEAD");
    const isRelated = born && (await ask(git, ["merge-base", born, theirs]));
    const snapshot = isRelated ? undefined : await snapshotOf(git, theirs);
    const head = born ?? snapshot;
    if (!head || !(isRelated || snapshot)) {
      throw refusal(`It shares no history with ${top}. Switch to the branch that the run started from.`);
    }
    const had = [...new Set([head, ...(snapshot ? [snapshot] : []), ...(await squashedInto(git, head))])];
    const notices = await notTaken(git, taking, [...had, theirs]);
    if (await isIn(git, theirs, had)) return { dir: top, commit: head, how: "unchanged", notices };

    const isAhead = await isIn(git, head, [theirs]);
    const { tree, conflicts } = isAhead ? { tree: await treeOf(git, theirs) } : await merge(gitDir, had, theirs);
    if (!tree) {
      const byHand = `git merge ${isRelated ? "" : "--allow-unrelated-histories "}${theirs.slice(0, 12)}`;
      throw refusal(`It conflicts with your commits in ${someOf(conflicts ?? [])}. To resolve that, run "${byHand}".`);
    }
    if (tree !== (await treeOf(git, theirs))) {
      notices.push('The result was not evaluated together with your later commits. "sparloop verify" checks both.');
    }
    const how = taking.squash ? "squash" : isAhead ? "fast-forward" : "merge";
    let commit = theirs;
    if (how === "merge") commit = await commitAsUser(git, tree, [head, theirs], taking.message);
    if (how === "squash") {
      commit = await commitAsUser(git, tree, [head], `${taking.message}\n\n${SQUASH_TRAILER}: ${theirs}`);
    }

    const undo = born ? undefined : await adopt(git, join(ownDir, "index"), head);
    const careful = ["--quiet", "--ff-only", "--no-squash", "--no-overwrite-ignore", "--no-autostash"];
    await git(["merge", ...careful, "--no-verify-signatures", commit]).catch(async (error: unknown) => {
      await undo?.();
      const paths = [...messageOf(error).matchAll(/^\t(.+)$/gm)].map(([, path = ""]) => path);
      if (paths.length === 0) throw refusal(messageOf(error));
      throw refusal(`It would overwrite what no commit has: ${someOf(paths)}. Commit that or move it away first.`);
    });
    return { dir: top, commit, how, notices };
  });
}

/** The first commit of a result, if the harness made it from files that had no history. */
async function snapshotOf(git: Git, commit: string): Promise<string | undefined> {
  const [root] = (await git(["rev-list", "--max-parents=0", commit, "--"])).split("\n");
  return root && (await peoplesCommits(git, root, [])) === 0 ? root : undefined;
}

async function notTaken(git: Git, { placement: { branch } }: Taking, had: string[]): Promise<string[]> {
  const head = await commitOf(git, `refs/heads/${branch}`);
  if (!head || (await peoplesCommits(git, head, had)) === 0) return [];
  return [`${branch} has commits of yours that are no part of the result. "git merge ${branch}" takes them too.`];
}

/** Merges in a folder of its own, as if the first of `had` descended from the others. */
async function merge(gitDir: string, had: string[], theirs: string): Promise<{ tree?: string; conflicts?: string[] }> {
  const root = await mkdtemp(join(tmpdir(), "sparloop-merge-"));
  return withTree(gitDir, root, async ({ git, commit }) => {
    await git(["reset", "--quiet", "--hard", await commit(await treeOf(git, had[0] ?? ""), had, "Ours")]);
    if ((await ask(git, ["merge", "--quiet", "--no-edit", theirs])) !== undefined) {
      return { tree: await treeOf(git, "HEAD") };
    }
    return { conflicts: fields(await git(["diff", "--name-only", "-z", "--diff-filter=U"])) };
  }).finally(() => remove(root));
}

async function commitAsUser(git: Git, tree: string, parents: string[], message: string): Promise<string> {
  const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
  const input = `${message.replaceAll("\0", "")}\n`;
  const env = (await ask(git, ["config", "user.email"])) ? undefined : IDENTITY;
  return (await git(args, { input, env })).trim();
}

/** Makes `snapshot` the first commit of a checkout, whose files and staged changes stay. It resolves to the way back. */
async function adopt(git: Git, index: string, snapshot: string): Promise<() => Promise<void>> {
  const before = await readFile(index).catch(ifMissing);
  const staged = await git(["ls-files", "-z", "--stage"], { encoding: "latin1" });
  await git(["read-tree", snapshot]);
  await git(["update-index", "-z", "--index-info"], { input: staged, encoding: "latin1" });
  await git(["update-ref", "HEAD", snapshot, ""]);
  return async () => {
    await git(["update-ref", "-d", "HEAD"]);
    await (before ? writeFile(index, before) : rm(index));
  };
}
