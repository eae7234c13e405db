import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "@sparloop/core";
import { readInside } from "@sparloop/system";
import { parseFile } from "../languages/parse";
import { type CachedFile, loadCache, saveCache } from "./cache";
import type { Files } from "./facts";
import { sourceWalker } from "./walk";

const MAX_BYTES = 1_000_000;
/** A file this new could change again within the same tick of the file system's clock, and keep its stamp. */
const SETTLE_MS = 2000;

/** The source at one moment. */
export interface Snapshot {
  /** The same object for as long as no file changes, and the same facts for each file that has not. */
  files: Files;
  /** What was not read, or only in part. */
  skipped: { file: string; reason: string }[];
  /** How many files had to be parsed for it. */
  parsed: number;
  notices: string[];
}

/** Makes a function that brings the index up to date, and parses only what changed. Calls must not overlap. */
export function codeIndex(dir: string, stateDir: string, onFolder?: (folder: string) => void): () => Promise<Snapshot> {
  const walk = sourceWalker(dir, onFolder);
  let known: Map<string, CachedFile> | undefined;
  let files: Files | undefined;
  let unsaved = 0;

  return async () => {
    const paths = walk();
    const before = known ?? (paths.length > 0 ? await loadCache(stateDir) : new Map<string, CachedFile>());
    const now = new Map<string, CachedFile>();
    let parsed = 0;
    for (const path of paths) {
      const earlier = before.get(path);
      const file = await examine(dir, path, earlier);
      now.set(path, file);
      if (file.stamp !== earlier?.stamp || file.hash !== earlier.hash) unsaved++;
      // Parsing holds the thread, and a run's timers must still fire during a first index.
      if (file.hash !== earlier?.hash && ++parsed % 20 === 0) await setImmediate();
    }
    known = now;
    if (!files || parsed > 0 || now.size !== before.size) {
      files = new Map([...now].flatMap(([path, { facts }]) => (facts ? [[path, facts]] : [])));
    }
    const notices: string[] = [];
    // Until a hundredth of the files have changed, parsing them again costs less than writing the index out.
    if (unsaved > now.size / 100) {
      unsaved = 0;
      await saveCache(stateDir, now).catch((error) => notices.push(`The index was not saved: ${messageOf(error)}`));
    }
    const skipped = [...now].flatMap(([file, { problem }]) => (problem ? [{ file, reason: problem }] : []));
    return { files, skipped, parsed, notices };
  };
}

async function examine(dir: string, path: string, earlier: CachedFile | undefined): Promise<CachedFile> {
  let stamp: string;
  let text: string;
  try {
    const { ino, size, mtimeMs, ctimeMs } = lstatSync(join(dir, path));
    stamp = Date.now() - ctimeMs < SETTLE_MS ? "" : `${ino}:${size}:${mtimeMs}:${ctimeMs}`;
    if (stamp && stamp === earlier?.stamp) return earlier;
    if (size > MAX_BYTES) return { stamp, hash: "large", problem: "it is larger than 1 MB" };
    text = readInside(dir, path) ?? "";
  } catch (error) {
    return { stamp: "", hash: "unreadable", problem: `it cannot be read: ${messageOf(error)}` };
  }
  const hash = createHash("sha1").update(text).digest("base64");
  return hash === earlier?.hash ? { ...earlier, stamp } : { ...(await parseFile(path, text)), stamp, hash };
}
