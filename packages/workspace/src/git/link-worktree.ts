import { existsSync } from "node:fs";
import { lstat, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifMissing, remove } from "@sparloop/system";
import { withRepositoryLock } from "./lock";

/**
 * Writes the files that make a folder a linked worktree, as gitrepository-layout(5) lists them.
 * Unlike `git worktree add`, this can be repeated on a folder that holds work, and runs no filter.
 */
export async function linkWorktree(link: Record<"gitDir" | "adminDir" | "root" | "branchRef", string>): Promise<void> {
  const { gitDir, adminDir, root, branchRef } = link;
  const pointer = join(root, ".git");
  const text = `gitdir: ${adminDir}\n`;
  const intact = (await lstat(pointer).catch(ifMissing))?.isFile() && (await readFile(pointer, "utf8")) === text;
  if (intact && existsSync(adminDir)) return;

  await withRepositoryLock(gitDir, async () => {
    const draft = join(gitDir, "sparloop", "worktree-draft");
    await remove(draft);
    await mkdir(join(draft, existsSync(join(gitDir, "reftable")) ? "reftable" : "refs"), { recursive: true });
    const files = { HEAD: `ref: ${branchRef}\n`, commondir: "../..\n", gitdir: `${pointer}\n` };
    for (const [name, content] of Object.entries(files)) await writeFile(join(draft, name), content);
    await mkdir(dirname(adminDir), { recursive: true });
    await remove(adminDir);
    await rename(draft, adminDir);
  });
  await remove(pointer);
  await writeFile(pointer, text, { flag: "wx" });
  // Should the worktrees lie within some other repository, they stay out of it.
  await writeFile(join(dirname(root), ".gitignore"), "*\n");
}
