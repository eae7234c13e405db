import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SparloopError } from "@sparloop/core";
import { readGit } from "./git";
import { PROJECT_MEMORY } from "./memory/memory-file";
import { project, type Recall } from "./project";
import { chooseEmbedder } from "./search/embedder";

/** Which project, and how it is searched. */
export interface RecallOptions {
  /** The project's folder. By default, the nearest one from here upwards that has a memory file or a `.git`, or else here. */
  dir?: string;
  /** Where the index is cached. By default it is in the git directory, or without git in `.sparloop/cache`. */
  stateDir?: string;
  /**
   * The embedding model: a name on Hugging Face or an absolute folder, or false for keywords alone. By default it is
   * `SPARLOOP_EMBEDDINGS`, or else all-MiniLM-L6-v2 if `@huggingface/transformers` is installed.
   */
  embeddings?: string | false;
}

/** Opens a project's map and memory. Nothing is parsed until a call needs it, and nothing needs closing. */
export async function openRecall(options: RecallOptions = {}): Promise<Recall> {
  const dir = projectDir(options.dir);
  const embedder = chooseEmbedder(options.embeddings);
  return project({ dir, stateDir: options.stateDir ?? (await defaultStateDir(dir)), embedder });
}

/** The real path of the project's folder. */
export function projectDir(given: string | undefined): string {
  if (given !== undefined) {
    if (existsSync(given) && statSync(given).isDirectory()) return realpathSync(given);
    throw new SparloopError("misuse", `${resolve(given)} is not a folder. Name the project's folder.`);
  }
  for (let dir = process.cwd(); dir !== dirname(dir); dir = dirname(dir)) {
    if ([PROJECT_MEMORY, ".git"].some((mark) => existsSync(join(dir, mark)))) return dir;
  }
  return process.cwd();
}

async function defaultStateDir(dir: string): Promise<string> {
  const gitDir = await readGit(dir, ["rev-parse", "--git-common-dir"]);
  if (gitDir) return resolve(dir, gitDir, "sparloop", "recall");
  const cache = join(dir, ".sparloop", "cache");
  try {
    mkdirSync(cache, { recursive: true });
    writeFileSync(join(cache, ".gitignore"), "*\n", { flag: "wx" });
  } catch {
    // It is there already, or the folder is read-only, which is reported when the index cannot be saved.
  }
  return cache;
}
