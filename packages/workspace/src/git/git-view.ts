import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { empty, ifMissing } from "@sparloop/system";
import { alternatesOf, refsOf } from "./git";
import type { Tree } from "./tree";

/**
 * Makes `dir` a git directory like a fresh clone's, at `commit`, for commands that a model wrote. It borrows the
 * repository's objects and has its tags, and none of its settings. The harness never reads it, so they may change it.
 */
export async function writeGitView(dir: string, tree: Tree, commit: string): Promise<void> {
  const { gitDir, ownDir } = tree;
  await mkdir(dir, { recursive: true });
  await empty(dir);
  for (const folder of ["refs/heads", "info", "hooks", "objects/info"])
    await mkdir(join(dir, folder), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/sparloop\n",
    "refs/heads/sparloop": `${commit}\n`,
    "packed-refs": await refsOf(gitDir)(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
    "objects/info/alternates": `${join(gitDir, "objects")}\n`,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(dir, name), text);
  for (const name of ["config", "info/attributes", "info/exclude"]) await copyFile(join(ownDir, name), join(dir, name));
  await tree.copyIndex(join(dir, "index"));
  await copyFile(join(gitDir, "shallow"), join(dir, "shallow")).catch(ifMissing);
}

/** The folders that git must read to find the objects of these repositories, borrowed ones too. */
export async function objectFolders(gitDirs: string[]): Promise<string[]> {
  const borrowed = await Promise.all(gitDirs.map((gitDir) => alternatesOf(refsOf(gitDir))));
  return [...gitDirs.map((gitDir) => join(gitDir, "objects")), ...borrowed.flat()];
}
