import { readInside } from "@sparloop/system";
import { readGit } from "../git";
import { CODEOWNERS_PATHS, type OwnerRule, ownersOf, parseCodeowners } from "./codeowners";

/** Who answers for a path, and who has worked on it. */
export interface Ownership {
  /** From CODEOWNERS. */
  owners: string[];
  /** Up to five, by their part in the path's last 300 commits. */
  authors: { name: string; commits: number }[];
}

/** A repository's CODEOWNERS. `prefix` is the way from its root to the project. */
interface Codeowners {
  rules: OwnerRule[];
  notices: string[];
  prefix: string;
}

/** Finds and reads CODEOWNERS. Above the project's folder only what is committed is read. */
export async function loadCodeowners(dir: string): Promise<Codeowners> {
  for (const path of CODEOWNERS_PATHS) {
    const text = readInside(dir, path);
    if (text !== undefined) return { ...parseCodeowners(path, text), prefix: "" };
  }
  const prefix = (await readGit(dir, ["rev-parse", "--show-prefix"])) ?? "";
  for (const path of prefix ? CODEOWNERS_PATHS : []) {
    const text = await readGit(dir, ["cat-file", "blob", `HEAD:${path}`]);
    if (text !== undefined) return { ...parseCodeowners(path, text), prefix };
  }
  return { rules: [], notices: [], prefix };
}

/** The ownership of a path in the project. A folder's path ends with a slash. */
export async function ownershipOf(dir: string, path: string, { rules, prefix }: Codeowners): Promise<Ownership> {
  return { owners: ownersOf(rules, prefix + path), authors: await authorsOf(dir, path) };
}

/** Who made the recent commits to a path. */
export async function authorsOf(dir: string, path: string): Promise<Ownership["authors"]> {
  const log = await readGit(dir, ["log", "--no-merges", "--no-follow", "--max-count=300", "--format=%aN", "--", path]);
  const counts = new Map<string, number>();
  for (const name of log ? log.split("\n") : []) counts.set(name, (counts.get(name) ?? 0) + 1);
  const authors = [...counts].map(([name, commits]) => ({ name, commits }));
  return authors.sort((a, b) => b.commits - a.commits).slice(0, 5);
}
