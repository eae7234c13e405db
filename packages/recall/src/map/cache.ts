import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceFile } from "@sparloop/system";
import type { Parsed } from "../languages/parse";

/** Raise it whenever the facts of an unchanged file would come out differently. */
const VERSION = 2;

/** What is known of one file. */
export type CachedFile = Parsed & {
  /** While the file's metadata gives this, it need not be read. */
  stamp: string;
  /** While its text gives this, it need not be parsed: so a new worktree starts from the work of the others. */
  hash: string;
};

/** Reads the index. One that is missing, damaged or of another version is empty, since it can be made again. */
export async function loadCache(stateDir: string): Promise<Map<string, CachedFile>> {
  try {
    const { version, files } = JSON.parse(await readFile(join(stateDir, "index.json"), "utf8"));
    return new Map(version === VERSION ? files : []);
  } catch {
    return new Map();
  }
}

/** Replaces the index in one step. Of several writers the last wins, and any of their indexes is valid for all. */
export async function saveCache(stateDir: string, files: Map<string, CachedFile>): Promise<void> {
  await replaceFile(join(stateDir, "index.json"), JSON.stringify({ version: VERSION, files: [...files] }));
}
