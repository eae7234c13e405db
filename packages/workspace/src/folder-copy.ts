import { randomBytes } from "node:crypto";
import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Checkout } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import { openCleanCheckout } from "./clean-checkout";
import { envFilesIn } from "./git/env-files";
import { pathIn, userGit } from "./git/git";
import { LIKELY_SECRETS, privateIgnores } from "./git/ignored";
import { findRepository } from "./git/repository";
import { listFiles, updateIndex } from "./git/stage";
import { openTree } from "./git/tree";
import { checkedSandbox } from "./sandbox/native";
import { openScratch } from "./scratch";
import type { WorkspaceOptions } from "./workspace";

/**
 * A clean checkout of a folder as it is, git or not: its tracked files, and those that could be committed.
 * Commands run on the copy, so they cannot harm the folder, and nothing is written to its repository.
 */
export async function copyOfFolder(
  path: string,
  options: Omit<WorkspaceOptions, "placement" | "runId" | "hide">,
): Promise<Checkout & { close(): Promise<void> }> {
  const repository = await findRepository(realPath(path));
  const { top = realPath(path), subfolder } = repository ?? {};
  const sandbox = await checkedSandbox(options.sandbox);
  const scratch = await openScratch(`copy-${randomBytes(4).toString("hex")}`);
  try {
    const gitDir = join(scratch.dir, "objects.git");
    await mkdir(gitDir, { mode: 0o700 });
    await userGit(gitDir)(["init", "--quiet", "--bare", "--template="]);
    const tree = await openTree({ gitDir, ownDir: join(gitDir, "own"), root: top });
    const file = join(gitDir, "private");
    const ignored = await privateIgnores(repository?.gitDir ?? gitDir, repository?.top);
    await writeFile(file, [...LIKELY_SECRETS, ignored].join("\n"));
    await tree.stage({ lists: [{ reason: "ignored", file }], anyAmount: true });
    if (repository) await updateIndex(tree.git, ["--add", "--replace", "--stdin"], await trackedFiles(top));
    const base = await tree.commit((await tree.git(["write-tree"])).trim(), [], "The folder as it is");

    const hidden = [top, ...(repository ? [repository.gitDir] : [])];
    const clean = await openCleanCheckout({
      ...options,
      name: "verify",
      scratch,
      sandbox,
      hidden,
      gitDir,
      base,
      envFiles: options.env && (await envFilesIn(top, tree.git)),
      subfolder,
    });
    const close = (): Promise<void> => clean.quarters.shell.close().then(scratch.close);
    return { ...(await clean.switchTo(base)), close };
  } catch (error) {
    await scratch.close();
    throw error;
  }
}

/** The plain files and links that the user's git tracks and that are there, whatever it would ignore. */
async function trackedFiles(top: string): Promise<string[]> {
  const entries = await listFiles(userGit(top), ["--stage", "--recurse-submodules"]);
  const paths = new Set(entries.flatMap((line) => /^1[02]0\d+ \w+ \d\t(.*)/s.exec(line)?.[1] ?? []));
  return [...paths].filter((path) => {
    const entry = lstatSync(pathIn(top, path), { throwIfNoEntry: false });
    return entry !== undefined && !entry.isDirectory();
  });
}
