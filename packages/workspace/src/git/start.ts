import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Placement, SparloopError } from "@sparloop/core";
import { isWithin, remove } from "@sparloop/system";
import { findEnvFiles } from "./env-files";
import { ask, commitOf, fields, type Git, someOf, treeOf, userGit } from "./git";
import { DISPOSABLE, LIKELY_SECRETS, patternFor } from "./ignored";
import { isIn, peoplesCommits, squashedInto } from "./merged";
import { readRecord, readRecords, stateDir } from "./records";
import { isEmpty, type Repository } from "./repository";
import { listFiles, readable, withoutEnvironments } from "./stage";
import { findSubmodules } from "./submodules";
import { openTree } from "./tree";

/** The commit that a run starts from, and what the user should know about it. */
export type Start = Pick<Placement, "base" | "notices" | "subfolder">;

/** What decides where a run starts. */
export interface Starting {
  runId: string;
  /** An earlier run's result, in place of `HEAD`. */
  from?: { runId: string; commit: string };
  /** The names of the variables that the user passes to the app. */
  passed?: string[];
  /** The result of another run in this repository, if it has passed. */
  resultOf?(runId: string): Promise<string | undefined>;
}

/** Chooses a run's {@link Start}. */
export async function startOf(repository: Repository, starting: Starting): Promise<Start> {
  const start = await baseOf(repository, starting);
  const others = [await unmerged(repository, start.base, starting), await unpassed(repository, starting)];
  return { ...start, notices: [...start.notices, ...others.flat()] };
}

async function baseOf(repository: Repository, starting: Starting): Promise<Start> {
  const { gitDir, top } = repository;
  const { runId, from } = starting;
  const git = userGit(top);
  const head = await commitOf(git, "HEAD");
  const base = from ? await commitOf(git, from.commit) : head;
  if (from && !base) {
    const message = `${top} does not have the result of run "${from.runId}". Use that run's workspace, or fetch its branch first.`;
    throw new SparloopError("misuse", message);
  }
  if (!base) return snapshot(repository, runId);

  const subfolder = repository.subfolder || (from && (await readRecord(gitDir, from.runId))?.placement.subfolder);
  const notices = head ? await unseen(git, head, base, from?.runId) : [];
  const missing = (await findSubmodules(gitDir, base)).filter((one) => !one.gitDir).map(({ path }) => path);
  if (missing.length > 0) {
    notices.push(
      `Submodules that your checkout lacks are empty folders in the run too (${someOf(missing)}). If the app needs them, run "git submodule update --init --recursive".`,
    );
  }
  if (await ask(git, ["grep", "--name-only", "filter=", base, "--", ":(glob)**/.gitattributes"])) {
    notices.push("Git filters do not run in the run's checkout, so files in Git LFS are pointers there.");
  }
  return { base, notices, ...(subfolder && { subfolder }) };
}

/** Notices of the user's work that `base` lacks. */
async function unseen(git: Git, head: string, base: string, from: string | undefined): Promise<string[]> {
  const status = ["--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty"];
  const changed = fields(await git([...status, "--untracked-files=normal"])).map((line) => line.slice(3));
  const isBehind = (await treeOf(git, head)) !== (await treeOf(git, base)) && (await peoplesCommits(git, head, [base]));
  const start = from ? `The run starts from the result of run "${from}"` : "The run starts from the last commit";
  const remedy = from ? "" : " Commit it first to include it.";
  return [
    isBehind &&
      `${start}, which lacks your later commits. To include them, accept that run and start from your checkout.`,
    changed.length > 0 &&
      `${start}, and does not see your uncommitted work (${someOf(changed)}), which is left as it is.${remedy}`,
  ].filter((notice) => typeof notice === "string");
}

/** A notice of the passed runs that `base` lacks. One whose branch was deleted is not wanted. */
async function unmerged({ gitDir, top }: Repository, base: string, { resultOf }: Starting): Promise<string[]> {
  const records = (await readRecords(gitDir)).filter(({ placement }) => placement.kind === "worktree");
  if (!resultOf || records.length === 0) return [];
  const git = userGit(top);
  const had = [base, ...(await squashedInto(git, base))];
  const listing = ["for-each-ref", "--sort=-committerdate", `--no-merged=${base}`, "--format=%(refname:lstrip=2)"];
  const waiting: { runId: string; commit: string }[] = [];
  for (const branch of (await git([...listing, "refs/heads/sparloop/"])).split("\n")) {
    const runId = records.find(({ placement }) => placement.branch === branch)?.runId;
    const commit = runId && (await resultOf(runId));
    if (!runId || !commit || !(await commitOf(git, commit)) || (await isIn(git, commit, had))) continue;
    if ((await treeOf(git, commit)) !== (await treeOf(git, base))) waiting.push({ runId, commit });
  }
  const [newest] = waiting;
  if (!newest) return [];
  const names = someOf(waiting.map(({ runId }) => `"${runId}"`));
  return [
    `An earlier result is not merged, so this run starts without it: ${names}. To build on it, use --from ${newest.runId}, or run "sparloop accept ${newest.runId}" first. If you do not want it, delete its branch.`,
  ];
}

/** A notice of the env files, in the project's folder or above it, of which the user passes nothing. */
async function unpassed({ gitDir, top, subfolder }: Repository, { passed = [] }: Starting): Promise<string[]> {
  const dir = join(top, subfolder);
  const paths = (await findEnvFiles(gitDir, top))
    .filter(({ names }) => !names.some((name) => passed.includes(name)))
    .map(({ path }) => join(top, path))
    .filter((path) => isWithin(dir, path) || isWithin(dirname(path), dir));
  if (paths.length === 0) return [];
  return [
    `The run does not see ${someOf(paths)}, which no commit has. If the app needs those variables, pass them with --env-file or in \`secrets\`. The model can then read them, so use no production keys.`,
  ];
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
  if (left.length > 0)
    notices.push(`Left out of the copy, as they may hold secrets or are very large: ${someOf(left)}.`);
  return { base, notices };
}
