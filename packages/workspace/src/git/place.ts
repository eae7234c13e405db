import { access, constants, mkdir, readdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Placement, SparloopError } from "@sparloop/core";
import { ifMissing, realPath } from "@sparloop/system";
import { openBranch } from "./branch";
import { commitOf, userGit } from "./git";
import { NEVER_COMMITTED } from "./ignored";
import { withRepositoryLock } from "./lock";
import { checkRunId, readRecord, readRecords, rootOf, tipRef, writeRecord } from "./records";
import { isEmpty, prepareRepository, type Repository } from "./repository";
import { type Start, type Starting, startOf } from "./start";

/** Chooses where a run works, and makes that place. Called again before any checkpoint, it gives the same answer. */
export async function place({
  dir,
  attached = [],
  ...starting
}: Starting & { dir: string; attached?: string[] }): Promise<Placement> {
  const { runId } = starting;
  checkRunId(runId);
  const repository = { ...(await prepareRepository(dir)), attached: attached.map(realPath) };
  const { gitDir, top } = repository;
  const placement = await withRepositoryLock(gitDir, async () => {
    const earlier = (await readRecord(gitDir, runId))?.placement;
    if (!earlier) return choose(repository, runId, await startOf(repository, starting));
    const tip = await commitOf(userGit(top), tipRef(runId));
    if (tip && tip !== earlier.base) throw taken(runId, `${top} already holds the work of a run with that id`);
    return earlier;
  });
  await openBranch({ placement, runId });
  return placement;
}

/** Decides between the folder itself and a worktree, and records the choice. The repository's lock must be held. */
export async function choose(repository: Repository, runId: string, start: Start): Promise<Placement> {
  const { gitDir, top } = repository;
  const git = userGit(top);
  const unused = !(await commitOf(git, "HEAD")) && (await isEmpty(top, repository.attached));
  const others = (await readRecords(gitDir)).map(({ placement }) => placement);
  const inPlace = unused && !others.some(({ kind }) => kind === "in-place");
  const branch = inPlace ? (await git(["symbolic-ref", "--short", "HEAD"])).trim() : `sparloop/${runId}`;
  if (await commitOf(git, `refs/heads/${branch}`)) throw taken(runId, `${top} already has a branch ${branch}`);
  if (!inPlace && (await commitOf(git, "refs/heads/sparloop"))) {
    const message = `The branch "sparloop" in ${top} keeps git from creating ${branch}. Rename it with "git branch -m".`;
    throw new SparloopError("misuse", message);
  }

  const isRunsWorktree = others.some((other) => other.kind === "worktree" && rootOf(other) === top);
  const root = inPlace ? top : join(isRunsWorktree ? dirname(top) : await worktreesFolder(top), runId);
  if (!inPlace && (await readdir(root).catch(ifMissing))?.length) throw taken(runId, `${root} already exists`);
  if (inPlace) {
    // The finished folder is the user's to work in, and their `git status` should be as clean as the checkpoint.
    await mkdir(join(gitDir, "info"), { recursive: true });
    await writeFile(join(gitDir, "info", "exclude"), `\n${NEVER_COMMITTED.join("\n")}\n`, { flag: "a" });
  }
  const workdir = join(root, start.subfolder ?? "");
  const placement: Placement = { kind: inPlace ? "in-place" : "worktree", workdir, gitDir, branch, ...start };
  await writeRecord({ runId, placement });
  return placement;
}

function taken(runId: string, cause: string): SparloopError {
  const next = "Resume that run with the store that it was started with, or choose another id.";
  return new SparloopError("misuse", `The run "${runId}" cannot start: ${cause}. ${next}`);
}

/**
 * Beside the repository, where its test runners and watchers do not look and its `node_modules` is out of reach.
 * No part of the name starts with a dot, because Vite and Express refuse to serve files from such paths.
 */
async function worktreesFolder(top: string): Promise<string> {
  const parent = await access(dirname(top), constants.W_OK).then(
    () => dirname(top),
    () => homedir(),
  );
  return realPath(join(parent, `${basename(top).replace(/^\.+/, "")}.sparloop`));
}
