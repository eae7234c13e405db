import { copyFile, mkdir, rename, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing } from "@sparloop/system";
import { type Git, gitWith, refsOf } from "./git";
import { NEVER_COMMITTED } from "./ignored";
import { type Staged, type StageRules, stage } from "./stage";

/**
 * A folder, seen through a git directory of the harness's own that shares only objects with the repository.
 * It has no hooks, filters or user configuration, so nothing in the folder can make git run a program or alter a byte.
 */
export interface Tree extends TreeOptions {
  git: Git;
  /** Stages all that is fit to commit. */
  stage(rules: StageRules): Promise<Staged>;
  /** Copies the index with its time, by which git knows which files it must read again. */
  copyIndex(to: string): Promise<void>;
  /** Makes a commit object, and moves no ref. */
  commit(tree: string, parents: string[], message: string): Promise<string>;
}

/** Where a {@link Tree} lies. */
interface TreeOptions {
  gitDir: string;
  /** The harness's own git directory, which is made if need be. */
  ownDir: string;
  root: string;
}

/** Who the harness commits as. */
export const IDENTITY = {
  GIT_AUTHOR_NAME: "Sparloop",
  GIT_AUTHOR_EMAIL: "sparloop@localhost",
  GIT_COMMITTER_NAME: "Sparloop",
  GIT_COMMITTER_EMAIL: "sparloop@localhost",
};

/** Opens a {@link Tree}. */
export async function openTree({ gitDir, ownDir, root }: TreeOptions): Promise<Tree> {
  const format = (await refsOf(gitDir)(["rev-parse", "--show-object-format"])).trim();
  for (const folder of ["refs/heads", "info", "objects"]) await mkdir(join(ownDir, folder), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/sparloop\n",
    config: configFor(format),
    "info/attributes": "* -text -filter -ident -working-tree-encoding\n",
    "info/exclude": `${NEVER_COMMITTED.join("\n")}\n`,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(ownDir, name), text);
  await copyFile(join(gitDir, "shallow"), join(ownDir, "shallow")).catch(ifMissing);

  const git = gitWith(root, {
    ...IDENTITY,
    PATH: process.env.PATH,
    GIT_DIR: ownDir,
    GIT_WORK_TREE: root,
    GIT_OBJECT_DIRECTORY: join(gitDir, "objects"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
  });
  return {
    git,
    gitDir,
    ownDir,
    root,
    stage: (rules) => stage(git, root, rules),
    async copyIndex(to) {
      const { atime, mtime } = await stat(join(ownDir, "index"));
      await copyFile(join(ownDir, "index"), `${to}.sparloop`);
      await utimes(`${to}.sparloop`, atime, mtime);
      await rename(`${to}.sparloop`, to);
    },
    async commit(tree, parents, message) {
      const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
      return (await git(args, { input: `${message.replaceAll("\0", "").trim()}\n` })).trim();
    },
  };
}

function configFor(format: string): string {
  const core = `[core]\nbare = false\nquotePath = false\nbigFileThreshold = 8m\nrepositoryFormatVersion = ${format === "sha1" ? 0 : 1}\n`;
  return format === "sha1" ? core : `${core}[extensions]\nobjectFormat = ${format}\n`;
}
