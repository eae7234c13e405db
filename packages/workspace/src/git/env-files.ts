import { lstat, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifMissing, realPath } from "@sparloop/system";
import { parse } from "dotenv";
import { usersCheckout } from "./checkouts";
import { fields, type Git, userGit } from "./git";
import { DISPOSABLE } from "./ignored";

const ENV_FILE = /(^|\/)\.env(\.[\w.-]+)?$/;
/** Each instance has its own. */
const NEVER_WRITTEN = ["PORT", "DATA_DIR"];

/** A file of variables that the user's checkout has, and no commit does. */
export interface EnvFile {
  /** From the top of the repository. */
  path: string;
  names: string[];
}

/** The env files in the user's checkout that no commit has. Only the names in them are taken. */
export async function findEnvFiles(gitDir: string, checkout?: string): Promise<EnvFile[]> {
  const top = await usersCheckout(gitDir, checkout);
  return top ? envFilesIn(top, userGit(top)) : [];
}

/** The env files in `top` that `git` does not track. */
export async function envFilesIn(top: string, git: Git): Promise<EnvFile[]> {
  const listing = ["ls-files", "-z", "--others", "--exclude-standard", ...DISPOSABLE.map((one) => `--exclude=${one}`)];
  const listed = await Promise.all([listing, [...listing, "--ignored", "--directory"]].map((args) => git(args)));
  const files: EnvFile[] = [];
  for (const path of listed.flatMap(fields).filter((one) => ENV_FILE.test(one))) {
    // In a folder that a run has used in place, a generator could have left a link or a pipe of that name.
    if (!(await lstat(join(top, path)).catch(ifMissing))?.isFile()) continue;
    const names = Object.keys(parse(new TextDecoder().decode(await readFile(join(top, path)))));
    if (names.length > 0) files.push({ path, names });
  }
  return files;
}

/** Gives the checkout at `root` each of `files` that it lacks, with those of its variables that the user has passed. */
export async function writeEnvFiles(root: string, files: EnvFile[], passed: Record<string, string>): Promise<void> {
  for (const { path, names } of files) {
    const file = join(root, path);
    const given = Object.entries(passed).filter(([name]) => names.includes(name));
    const isFree = realPath(dirname(file)) === dirname(file) && !(await lstat(file).catch(() => undefined));
    if (given.length === 0 || !isFree) continue;
    const lines = given.flatMap(([name, value]) => (NEVER_WRITTEN.includes(name) ? [] : `${name}=${quoted(value)}\n`));
    await writeFile(file, lines.join(""), { flag: "wx" }).catch(ifMissing);
  }
}

function quoted(value: string): string {
  if (/^[\w./:@+,=-]*$/.test(value)) return value;
  const quote = ["'", '"'].find((mark) => !value.includes(mark)) ?? "`";
  return quote + value + quote;
}
