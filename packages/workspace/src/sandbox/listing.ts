import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing, remove } from "@sparloop/system";

/** The paths under a folder, each with a stamp that changes when a file does. */
export type Listing = Map<string, string>;

/** Lists all that is under a folder. It follows no link. */
export async function listFolder(dir: string, listing: Listing = new Map()): Promise<Listing> {
  for (const name of await readdir(dir).catch(() => [])) {
    const path = join(dir, name);
    const entry = await lstat(path).catch(ifMissing);
    listing.set(path, entry?.isDirectory() ? "folder" : `${entry?.size} ${entry?.mtimeMs}`);
    if (entry?.isDirectory()) await listFolder(path, listing);
  }
  return listing;
}

/** Removes what a folder has gained since it was listed, and tells whether the rest is as it was. */
export async function pruneFolder(dir: string, before: Listing = new Map()): Promise<boolean> {
  const now = await listFolder(dir);
  for (const [path, stamp] of now) if (before.get(path) !== stamp) await remove(path);
  return [...before].every(([path, stamp]) => now.get(path) === stamp);
}
