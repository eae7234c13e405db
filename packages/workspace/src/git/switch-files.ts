import { lstat, readFile, rm } from "node:fs/promises";
import { ifMissing, replaceFile } from "@sparloop/system";
import { type Git, pathIn } from "./git";
import { patternFor } from "./ignored";
import { listFiles, trackedChanges, untracked, updateIndex } from "./stage";

/** Above this many files, their folders are listed in their place, since git tries every pattern on every path. */
const MOST_PATTERNS = 500;

/** A folder whose index holds its last checkpoint. */
interface Folder {
  git: Git;
  root: string;
  /** The file that lists, as ignore patterns, what is kept in the folder and out of checkpoints. */
  keptFile: string;
  /** A path for an index of passing use. */
  spareIndex: string;
}

/** Keeps `paths` out of checkpoints, and the tracked files that are ignored and have changed, such as a database. */
export async function keepOut(folder: Folder, paths: string[]): Promise<void> {
  const ignored = new Set(await listFiles(folder.git, ["--cached", "--ignored", "--exclude-standard"]));
  const changed = ignored.size > 0 ? (await changedFiles(folder.git)).filter((path) => ignored.has(path)) : [];
  if (changed.length + paths.length > 0) await writeKept(folder, await readKept(folder), [...changed, ...paths]);
}

/**
 * Makes the index and the folder hold `tree`, without overwriting or deleting anything that is in no commit.
 * What that spares, and what only the old `.gitignore` named, is kept out of later checkpoints too.
 */
export async function switchFiles(folder: Folder, tree: string): Promise<void> {
  const { git, root, spareIndex } = folder;
  const spare: Git = (args, options) => git(args, { ...options, env: { GIT_INDEX_FILE: spareIndex } });
  const [earlier, seen, changed] = await Promise.all([readKept(folder), untracked(git, []), changedFiles(git)]);
  await updateIndex(git, ["--force-remove", "--stdin"], changed);
  const loose = await listFiles(git, ["--others", "--directory", "--no-empty-directory"]);
  // More than is needed, in case of a kill before the exact list is known.
  await writeKept(folder, earlier, loose);

  await rm(`${spareIndex}.lock`, { force: true });
  await spare(["read-tree", tree]);
  const tracked = new Set(await listFiles(git, ["--cached"]));
  const arriving = (await listFiles(spare, ["--cached"])).filter((path) => !tracked.has(path));
  const blocked = await blockedBy(loose, root, arriving);
  await updateIndex(spare, ["--force-remove", "--stdin"], blocked);
  await git(["read-tree", "--reset", "-u", (await spare(["write-tree"])).trim()]);
  await git(["read-tree", "--reset", tree]);

  const known = new Set(seen);
  const uncovered = (await untracked(git, [])).filter((path) => !known.has(path));
  const spared = blocked.length > 0 ? await changedFiles(git) : [];
  const folders = (): string[] => loose.filter((entry) => uncovered.some((path) => path.startsWith(entry)));
  await writeKept(folder, earlier, [...spared, ...(uncovered.length > MOST_PATTERNS ? folders() : uncovered)]);
}

/** Those of `paths` that could not be written without harm to something in `loose`, whose folders end with a slash. */
async function blockedBy(loose: string[], root: string, paths: string[]): Promise<string[]> {
  const entries = new Set(loose);
  const holders = new Set(loose.flatMap(foldersAbove));
  const blocked: string[] = [];
  for (const path of paths) {
    const above = foldersAbove(path);
    const isTaken =
      entries.has(path) ||
      holders.has(`${path}/`) ||
      above.some((folder) => entries.has(folder.slice(0, -1))) ||
      (above.some((folder) => entries.has(folder)) && !(await isFree(root, path)));
    if (isTaken) blocked.push(path);
  }
  return blocked;
}

/** Whether nothing is at `path`, and only plain folders lead to it. */
async function isFree(root: string, path: string): Promise<boolean> {
  for (const step of [...foldersAbove(path).map((folder) => folder.slice(0, -1)), path]) {
    const entry = await lstat(pathIn(root, step)).catch(ifMissing);
    if (!entry) return true;
    if (!entry.isDirectory()) return false;
  }
  return false;
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

async function changedFiles(git: Git): Promise<string[]> {
  await git(["update-index", "-q", "--ignore-submodules", "--refresh"]);
  return (await trackedChanges(git)).modified;
}

async function readKept({ keptFile }: Folder): Promise<string[]> {
  return (await readFile(keptFile, "latin1")).split("\n").filter(Boolean);
}

function writeKept({ keptFile }: Folder, patterns: string[], paths: string[]): Promise<void> {
  const lines = [...new Set([...patterns, ...paths.map(patternFor)])].map((line) => `${line}\n`);
  return replaceFile(keptFile, Buffer.from(lines.join(""), "latin1"));
}
