import { createHash } from "node:crypto";
import { lstat, mkdir, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { ifMissing, isRunning, markEnv, ownIdentity, realPath, remove, startWatchdog } from "@sparloop/system";

/** A temporary folder for all that a run needs beside its repository: checkouts, data, homes and caches. */
export interface Scratch {
  dir: string;
  /** Marks a process as this folder's, so that it can be found after a crash. */
  env: Record<string, string>;
  close(): Promise<void>;
}

/** The folder that holds the scratch folders of this user's runs. */
export function scratchRoot(): string {
  return join(realPath(tmpdir()), `sparloop-${process.getuid?.() ?? "user"}`);
}

/** How the names of a run's scratch folders begin. They are short, because the path of a socket must be. */
export function scratchName(gitDir: string, runId: string): string {
  return createHash("sha256").update(`${gitDir}\0${runId}`).digest("hex").slice(0, 12);
}

/** Makes an empty scratch folder, after ending and removing whatever a killed run left under that name. */
export async function openScratch(name: string): Promise<Scratch> {
  const root = scratchRoot();
  // Others may pass through but not look, as PostgreSQL must when root starts it as another user.
  await mkdir(root, { recursive: true, mode: 0o711 });
  const entry = await lstat(root);
  if (!entry.isDirectory() || entry.uid !== process.getuid?.()) {
    throw new SparloopError("misuse", `${root} belongs to someone else. Set TMPDIR to a folder of your own.`);
  }
  const dir = join(root, name);
  if (await lstat(dir).catch(ifMissing)) await removeScratch(dir);
  await mkdir(dir, { mode: 0o711 });
  await writeFile(join(dir, "owner"), ownIdentity());
  return { dir, env: markEnv(markOf(dir)), close: () => remove(dir) };
}

/** Whether the process that opened a scratch folder is still running. */
export async function isScratchInUse(dir: string): Promise<boolean> {
  return isRunning((await readFile(join(dir, "owner"), "utf8").catch(ifMissing)) ?? "");
}

/** Ends the processes that were started from a scratch folder, and removes it. */
export async function removeScratch(dir: string): Promise<void> {
  await startWatchdog(markOf(dir)).release();
  await remove(dir);
}

function markOf(dir: string): string {
  return createHash("sha256").update(dir).digest("hex").slice(0, 20);
}
