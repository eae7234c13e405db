import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fields, type Git, gitWith, refsOf, SUBMODULE_MODE } from "./git";
import { NEVER_COMMITTED } from "./ignored";

/**
 * A folder, seen through a git directory of the harness's own that shares only objects with the repository.
 * It has no hooks, filters or user configuration, so nothing in the folder can make git run a program or alter a byte.
 */
export interface Tree {
  git: Git;
  /** Stages all that is not ignored or in `exclude`, and resolves to the tree object. */
  stage(exclude: string[]): Promise<string>;
  /** Makes a commit object, and moves no ref. */
  commit(tree: string, parents: string[], message: string): Promise<string>;
}

/** Where a {@link Tree} lies. */
export interface TreeOptions {
  gitDir: string;
  /** The harness's own git directory, which is made if need be. */
  ownDir: string;
  root: string;
}

const IDENTITY = {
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
    stage: (exclude) => stage(git, exclude),
    async commit(tree, parents, message) {
      const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
      return (await git(args, { input: `${message.replaceAll("\0", "").trim()}\n` })).trim();
    },
  };
}

function configFor(format: string): string {
  const core = `[core]\nbare = false\nquotePath = false\nrepositoryFormatVersion = ${format === "sha1" ? 0 : 1}\n`;
  return format === "sha1" ? core : `${core}[extensions]\nobjectFormat = ${format}\n`;
}

/** `git add` is of no use here: it runs `git status` inside submodules, under configuration that the folder holds. */
async function stage(git: Git, exclude: string[]): Promise<string> {
  const update = async (flags: string[], paths: string[]): Promise<void> => {
    if (paths.length === 0) return;
    await git(["update-index", "-z", ...flags], { input: `${paths.join("\0")}\0`, encoding: "latin1" });
  };
  const diff = await git(["diff-files", "--raw", "-z", "--ignore-submodules=dirty"], { encoding: "latin1" });
  const deleted: string[] = [];
  const modified: string[] = [];
  for (const [, before, now, letter, path = ""] of diff.matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g)) {
    // A submodule stays at its commit, and a repository that took a file's place is added below, as plain files.
    if (letter !== "D" && now !== SUBMODULE_MODE) modified.push(path);
    else if (before !== now) deleted.push(path);
  }
  await update(["--force-remove", "--stdin"], deleted);

  // Git does not look inside a nested repository unless the index has a file there, so each is given one for a moment.
  const placeholders: string[] = [];
  let added = await untracked(git, exclude);
  for (let nested = added.filter(isFolder); nested.length > 0; nested = added.filter(isFolder)) {
    const blob = (await git(["hash-object", "-w", "--stdin"])).trim();
    const paths = nested.map((folder) => `${folder}.sparloop-placeholder`);
    await update(
      ["--index-info"],
      paths.map((path) => `100644 ${blob}\t${path}`),
    );
    placeholders.push(...paths);
    added = await untracked(git, exclude);
  }
  await update(["--force-remove", "--stdin"], placeholders);
  await update(["--add", "--remove", "--replace", "--stdin"], [...modified, ...added]);
  return (await git(["write-tree"])).trim();
}

function isFolder(path: string): boolean {
  return path.endsWith("/");
}

/** The files that a checkpoint would add, as `latin1`. A Python environment is known by its `pyvenv.cfg`. */
export async function untracked(git: Git, exclude: string[]): Promise<string[]> {
  const patterns = [...NEVER_COMMITTED, ...exclude].map((pattern) => `--exclude=${pattern}`);
  const args = ["ls-files", "-z", "--others", "--exclude-standard", ...patterns];
  const paths = fields(await git(args, { encoding: "latin1" }));
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/s.exec(path)?.[1] ?? []);
  return paths.filter((path) => !environments.some((folder) => path.startsWith(folder)));
}
