import { readdir, readFile, rm } from "node:fs/promises";
import { join, posix, relative } from "node:path";
import { type FileContents, PROJECT_PATHS, type ProjectRecord } from "@sparloop/core";
import { ifMissing, isWithin, realPath } from "@sparloop/system";
import { commitOf, fields, type Git, refsOf, userGit } from "./git";
import { findRepository } from "./repository";

/** The plain files of a commit that lie in `paths`. These and the result's are relative to `subfolder`. */
export async function readAll(git: Git, commit: string, paths: string[], subfolder = ""): Promise<FileContents> {
  const entries = await list(git, commit, paths, subfolder);
  const blobs = entries.flatMap((line) => {
    const [, id, path] = /^100\d+ blob (\w+)\t(.*)/s.exec(line) ?? [];
    return id && path ? { id, path: posix.relative(`/${subfolder}`, `/${path}`) } : [];
  });
  const input = blobs.map(({ id }) => `${id}\n`).join("");
  const output = await git(["cat-file", "--batch=%(objectsize)"], { input, encoding: "latin1" });
  let offset = 0;
  return Object.fromEntries(
    blobs.map(({ path }) => {
      const start = output.indexOf("\n", offset) + 1;
      const end = start + Number(output.slice(offset, start));
      offset = end + 1;
      return [path, Buffer.from(output.slice(start, end), "latin1")];
    }),
  );
}

/** The tree of `commit`, with the project's record taken from another commit and then edited. `index` is a scratch file. */
export async function treeWithRecord(
  git: Git,
  { commit, index, subfolder = "" }: { commit: string; index: string; subfolder?: string },
  { from, edits = {} }: ProjectRecord,
): Promise<string> {
  const env = { GIT_INDEX_FILE: index };
  const removal = (path: string): string => `0 ${"0".repeat(commit.length)}\t${path}`;
  const [present, wanted] = await Promise.all([commit, from].map((at) => list(git, at, PROJECT_PATHS, subfolder)));
  const texts = Object.values(edits).filter((text) => text !== null);
  const stream = texts.map((text) => `blob\nmark :1\ndata ${Buffer.byteLength(text)}\n${text}\nget-mark :1\n`).join("");
  const ids = texts.length > 0 ? (await git(["fast-import", "--quiet"], { input: stream })).split("\n") : [];
  const lines = [
    ...(present ?? []).map((line) => removal(line.slice(line.indexOf("\t") + 1))),
    ...(wanted ?? []),
    ...Object.entries(edits).map(([name, text]) => {
      const path = posix.join(subfolder, name);
      return text === null ? removal(path) : `100644 ${ids.shift()}\t${path}`;
    }),
  ];
  await Promise.all([index, `${index}.lock`].map((path) => rm(path, { force: true })));
  await git(["read-tree", "--end-of-options", commit], { env });
  const input = lines.map((line) => `${line}\0`).join("");
  await git(["update-index", "-z", "--add", "--replace", "--index-info"], { env, input });
  return (await git(["write-tree"], { env })).trim();
}

/** The record that a run in `dir` would inherit: that of `commit` or HEAD or, with no commits, the folder's own. */
export async function committedRecord(dir: string, commit?: string): Promise<FileContents> {
  const repository = await findRepository(realPath(dir));
  const at = commit ?? (repository && (await commitOf(userGit(repository.top), "HEAD")));
  if (!repository || !at) return recordIn(dir);
  return readAll(refsOf(repository.gitDir), at, PROJECT_PATHS, repository.subfolder);
}

/** The record in a folder as it is. Links are not followed. */
export async function recordIn(folder: string): Promise<FileContents> {
  const dir = realPath(folder);
  const top = join(dir, ".sparloop");
  const entries =
    realPath(top) === top ? await readdir(top, { recursive: true, withFileTypes: true }).catch(ifMissing) : [];
  const files: FileContents = {};
  for (const entry of entries ?? []) {
    const path = join(entry.parentPath, entry.name);
    const isRecord = PROJECT_PATHS.some((one) => isWithin(join(dir, one), path));
    if (entry.isFile() && isRecord && realPath(path) === path) files[relative(dir, path)] = await readFile(path);
  }
  return files;
}

async function list(git: Git, commit: string, paths: string[], subfolder: string): Promise<string[]> {
  const chosen = paths.map((path) => `:(literal)${posix.join(subfolder, path)}`);
  return fields(await git(["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", commit, ...chosen]));
}
