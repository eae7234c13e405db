import { access, constants, mkdir, readdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Placement, SparloopError } from "@sparloop/core";
import { ifMissing, realPath, remove } from "@sparloop/system";
import { openBranch } from "./branch";
import { ask, commitOf, fields, userGit } from "./git";
import { DISPOSABLE, LIKELY_SECRETS, NEVER_COMMITTED, patternFor } from "./ignored";
import { withRepositoryLock } from "./lock";
import { checkRunId, readRecord, readRecords, stateDir, tipRef, writeRecord } from "./records";
import { isEmpty, prepareRepository, type Repository } from "./repository";
import { listFiles, readable, withoutEnvironments } from "./stage";
import { findSubmodules } from "./submodules";
import { openTree } from "./tree";

/** The commit that a run starts from, and what the user should know about it. */
export type Start = Pick<Placement, "base" | "notices" | "subfolder">;

/** Chooses where a run works, and makes that place. Called again before any checkpoint, it gives the same answer. */
export async function place({
  dir,
  runId,
  attached = [],
}: {
  dir: string;
  runId: string;
  attached?: string[];
}): Promise<Placement> {
  checkRunId(runId);
  const repository = { ...(await prepareRepository(dir)), attached: attached.map(realPath) };
  const { gitDir, top } = repository;
  const placement = await withRepositoryLock(gitDir, async () => {
    const earlier = (await readRecord(gitDir, runId))?.placement;
    if (!earlier) return choose(repository, runId, await startOf(repository, runId));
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
  const inPlace = unused && !(await readRecords(gitDir)).some(({ placement }) => placement.kind === "in-place");
  const branch = inPlace ? (await git(["symbolic-ref", "--short", "HEAD"])).trim() : `sparloop/${runId}`;
  if (await commitOf(git, `refs/heads/${branch}`)) throw taken(runId, `${top} already has a branch ${branch}`);
  if (!inPlace && (await commitOf(git, "refs/heads/sparloop"))) {
    const message = `The branch "sparloop" in ${top} keeps git from creating ${branch}. Rename it with "git branch -m".`;
    throw new SparloopError("misuse", message);
  }

  const root = inPlace ? top : join(await worktreesFolder(top), runId);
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

async function startOf(repository: Repository, runId: string): Promise<Start> {
  const { top, subfolder } = repository;
  const git = userGit(top);
  const base = await commitOf(git, "HEAD");
  if (!base) return snapshot(repository, runId);

  const notices: string[] = [];
  const status = ["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty"];
  const changed = fields(await git([...status, "--untracked-files=normal"])).map((line) => line.slice(3));
  if (changed.length > 0) {
    notices.push(
      `The run starts from the last commit, and does not see your uncommitted work (${some(changed)}), which is left as it is. Commit it first to include it.`,
    );
  }
  const submodules = await findSubmodules(repository.gitDir, base);
  const missing = submodules.filter(({ gitDir }) => !gitDir).map(({ path }) => path);
  if (missing.length > 0) {
    notices.push(
      `Submodules that your checkout lacks are empty folders in the run too (${some(missing)}). If the app needs them, run "git submodule update --init --recursive".`,
    );
  }
  if (await ask(git, ["grep", "--name-only", "filter=", base, "--", ":(glob)**/.gitattributes"])) {
    notices.push("Git filters do not run in the run's checkout, so files in Git LFS are pointers there.");
  }
  return { base, notices, ...(subfolder && { subfolder }) };
}

/** Commits a folder that has no history, and leaves its files, its index and its HEAD as they are. */
async function snapshot({ gitDir, top, attached }: Repository, runId: string): Promise<Start> {
  const ownDir = join(stateDir(gitDir, runId), "snapshot");
  await remove(ownDir);
  const tree = await openTree({ gitDir, ownDir, root: top });
  // The user's global and private ignore rules often name secrets too.
  const ignoring = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const ignored = fields(await userGit(top)(ignoring)).map(patternFor);
  await writeFile(join(ownDir, "info", "exclude"), ignored.join("\n"));
  const secretNames = [...LIKELY_SECRETS, "*.pem", ".npmrc"];
  const isNew = await isEmpty(top, attached);
  const base = await tree.commit(
    (await tree.stage({ exclude: isNew ? ["*"] : secretNames, anyAmount: true })).tree,
    [],
    "Start",
  );
  const disposable = DISPOSABLE.map((pattern) => `--exclude=${pattern}`);
  const left = withoutEnvironments(await listFiles(tree.git, ["--others", "--exclude-standard", ...disposable])).map(
    readable,
  );
  await remove(ownDir);
  if (isNew) return { base, notices: [] };

  const notices = [
    `${top} had no commits, so the run works on a copy, and your files are left as they are. "sparloop accept" takes its result into them.`,
  ];
  if (left.length > 0) notices.push(`Left out of the copy, as they may hold secrets or are very large: ${some(left)}.`);
  return { base, notices };
}

function some(paths: string[]): string {
  return paths.slice(0, 5).join(", ") + (paths.length > 5 ? ` and ${paths.length - 5} more` : "");
}
