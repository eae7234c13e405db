import { mkdir, readlink, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SparloopError } from "@sparloop/core";
import { failedWith, ifMissing, isRunning, ownIdentity } from "@sparloop/system";

const PATIENCE_MS = 600_000;

/** Does `work` while no other run is adding to the repository's worktrees. A dead holder's lock is taken over. */
export async function withRepositoryLock<T>(gitDir: string, work: () => Promise<T>): Promise<T> {
  await mkdir(join(gitDir, "sparloop"), { recursive: true });
  return withLock(join(gitDir, "sparloop", "lock"), work);
}

async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  const holderOf = (): Promise<string | undefined> => readlink(path).catch(ifMissing);
  while (!(await take(path))) {
    const holder = await holderOf();
    if (holder && !isRunning(holder)) {
      // Under a lock of its own, or a second waiter could remove the lock that the first has just taken.
      await withLock(`${path}.takeover`, async () => {
        if ((await holderOf()) === holder) await rm(path);
      });
    } else if (Date.now() > deadline) {
      throw new SparloopError("git", `${path} has been held for ten minutes. If no run is starting, delete it.`);
    } else await sleep(25);
  }
  try {
    return await work();
  } finally {
    await rm(path, { force: true });
  }
}

async function take(path: string): Promise<boolean> {
  try {
    await symlink(ownIdentity(), path);
    return true;
  } catch (error) {
    if (failedWith(error, "EEXIST")) return false;
    throw error;
  }
}
