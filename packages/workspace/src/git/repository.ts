import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { messageOf, SparloopError } from "@sparloop/core";
import { ifMissing, isWithin, realPath } from "@sparloop/system";
import { commitOf, requireGit, userGit } from "./git";
import { withRepositoryLock } from "./lock";

/** The repository that a run in some folder uses. */
export interface Repository {
  gitDir: string;
  /** The top of the user's own checkout. */
  top: string;
  /** The folder's path from `top`. It is empty at the top. */
  subfolder: string;
  /** The real paths of the run's attachments. A folder that holds nothing else is new. */
  attached?: string[];
}

/** Finds the common git directory of the repository that a run in `dir` would use, if there is one yet. It changes nothing. */
export async function inspectFolder(dir: string): Promise<{ gitDir: string | undefined }> {
  return { gitDir: (await findRepository(dir))?.gitDir };
}

/** Creates `dir` and a repository in it, unless it is the top or a tracked subfolder of one. */
export async function prepareRepository(dir: string): Promise<Repository> {
  const top = realPath(dir);
  const found = await findRepository(top);
  if (found) return found;
  if (top === realPath(homedir()) || top === dirname(top)) {
    throw new SparloopError("misuse", `${top} is not a project's folder. Name a new folder, or a project, to work in.`);
  }
  const gitDir = join(top, ".git");
  await mkdir(gitDir, { recursive: true }).catch((cause: unknown) => {
    const message = `The workspace ${top} cannot be created (${messageOf(cause)}). Choose a folder that you can write to.`;
    throw new SparloopError("misuse", message, { cause });
  });
  await withRepositoryLock(gitDir, async () => {
    for (const stale of ["config.lock", "HEAD.lock"]) await rm(join(gitDir, stale), { force: true });
    await mkdir(join(gitDir, "hooks"), { recursive: true });
    await userGit(top)(["init", "--quiet", "--template=", "--initial-branch=main"]);
  });
  return { gitDir, top, subfolder: "" };
}

/** Whether a folder holds nothing of the user's, apart from the files at these real paths. */
export async function isEmpty(dir: string, apart: string[] = []): Promise<boolean> {
  for (const name of await readdir(dir)) {
    const path = join(dir, name);
    if (name === ".git" || name === ".DS_Store" || apart.includes(path)) continue;
    if (!apart.some((file) => isWithin(path, file)) || !(await isEmpty(path, apart))) return false;
  }
  return true;
}

/** The repository that a run in `dir` would use, if there is one yet. */
export async function findRepository(path: string): Promise<Repository | undefined> {
  const dir = realPath(path);
  await requireGit();
  const entry = await stat(dir).catch(ifMissing);
  if (!entry) return undefined;
  if (!entry.isDirectory()) throw new SparloopError("misuse", `The workspace ${dir} is a file. Name a folder.`);

  const git = userGit(dir);
  const found = await git(["rev-parse", "--path-format=absolute", "--git-common-dir", "--show-toplevel"]).catch(
    (cause: unknown) => {
      if (/not a git repository \(or any/.test(messageOf(cause))) return undefined;
      throw new SparloopError("misuse", `${dir} cannot be used as a workspace. ${messageOf(cause)}`, { cause });
    },
  );
  const [gitDir, top] = found?.slice(0, -1).split("\n").map(realPath) ?? [];
  if (!gitDir || !top) return undefined;
  if (top === dir) return { gitDir, top, subfolder: "" };
  const tracked = !(await isEmpty(dir)) && (await commitOf(git, "HEAD")) && (await git(["ls-tree", "HEAD"]));
  return tracked ? { gitDir, top, subfolder: relative(top, dir) } : undefined;
}
