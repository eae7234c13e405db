import type { LeftOut } from "@sparloop/core";
import { beyondLimits } from "./bulk";
import { fields, type Git, SUBMODULE_MODE } from "./git";
import { NEVER_COMMITTED } from "./ignored";
import { screenFiles } from "./screen";

/** What staging leaves out, beside what the folder's `.gitignore` names. */
export interface StageRules {
  /** Patterns that are left out without a word. */
  exclude?: string[];
  /** Files of patterns, each with the reason that is given. A `!` line in the folder's `.gitignore` overrules them. */
  lists?: { reason: LeftOut["reason"]; file: string }[];
  /** Texts that no commit may gain. */
  secrets?: string[];
  /** The files are the user's own, so there can be any number of them. */
  anyAmount?: boolean;
}

/** A tree object, and what is not in it. A tracked file that is left out stays as it was. */
export interface Staged {
  tree: string;
  leftOut: LeftOut[];
  /** Every file that holds one of the secrets, as `latin1`. */
  withSecrets: string[];
}

const NAMED_FOR_A_REASON = 10;

/** Lists paths with `git ls-files`, as `latin1`. */
export async function listFiles(git: Git, flags: string[]): Promise<string[]> {
  return fields(await git(["ls-files", "-z", ...flags], { encoding: "latin1" }));
}

/** Gives `latin1` paths to `git update-index`. */
export async function updateIndex(git: Git, flags: string[], paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  await git(["update-index", "-z", ...flags], { input: `${paths.join("\0")}\0`, encoding: "latin1" });
}

/** The tracked files that may differ from the index. */
export async function trackedChanges(git: Git): Promise<{ deleted: string[]; modified: string[] }> {
  const diff = await git(["diff-files", "--raw", "-z", "--ignore-submodules=dirty"], { encoding: "latin1" });
  const deleted: string[] = [];
  const modified: string[] = [];
  for (const [, before, now, letter, path = ""] of diff.matchAll(/:(\d+) (\d+) \w+ \w+ (\w)\0([^\0]+)\0/g)) {
    // A submodule stays at its commit, and a repository that took a file's place is added as plain files.
    if (letter !== "D" && now !== SUBMODULE_MODE) modified.push(path);
    else if (before !== now) deleted.push(path);
  }
  return { deleted, modified };
}

/** `git add` is of no use here: it runs `git status` inside submodules, under configuration that the folder holds. */
export async function stage(git: Git, root: string, rules: StageRules): Promise<Staged> {
  const { exclude = [], lists = [], secrets = [] } = rules;
  const reasons = new Map<string, LeftOut["reason"]>();
  const changes = await trackedChanges(git);
  await updateIndex(git, ["--force-remove", "--stdin"], changes.deleted);

  const added = await throughRepositories(git, exclude, async (all) => {
    for (const { reason, file } of all.length > 0 ? lists : []) {
      const allowed = new Set(await untracked(git, exclude, [`--exclude-from=${file}`]));
      for (const path of all) if (!allowed.has(path) && !reasons.has(path)) reasons.set(path, reason);
    }
    return all.filter((path) => !reasons.has(path));
  });
  const kept = changes.modified.length > 0 && lists.find(({ reason }) => reason === "kept");
  if (kept) {
    const matching = ["--cached", "--ignored", `--exclude-from=${kept.file}`];
    const listed = new Set(await listFiles(git, matching));
    const stillSo = new Set(listed.size > 0 ? await listFiles(git, [...matching, "--exclude-standard"]) : []);
    for (const path of changes.modified) if (listed.has(path) && stillSo.has(path)) reasons.set(path, "kept");
  }

  const isIn = (path: string): boolean => !reasons.has(path);
  const { places, rest } = rules.anyAmount ? { places: [], rest: added } : beyondLimits(root, added);
  const modified = changes.modified.filter(isIn);
  for (const [path, reason] of await screenFiles({ git, root, secrets }, [...modified, ...rest]))
    reasons.set(path, reason);
  await updateIndex(git, ["--add", "--remove", "--replace", "--stdin"], [...modified, ...rest].filter(isIn));
  for (const place of places) reasons.set(place, "too-many");
  const withSecrets = [...reasons.keys()].filter((path) => reasons.get(path) === "secret");
  return { withSecrets, tree: (await git(["write-tree"])).trim(), leftOut: summarize(reasons) };
}

/** Git does not look inside a nested repository unless the index has a file there, so each is given one for a moment. */
async function throughRepositories(
  git: Git,
  exclude: string[],
  choose: (untracked: string[]) => Promise<string[]>,
): Promise<string[]> {
  const placeholders: string[] = [];
  let paths = await untracked(git, exclude);
  for (let nested = paths.filter(isFolder); nested.length > 0; nested = paths.filter(isFolder)) {
    const blob = (await git(["hash-object", "-w", "--stdin"])).trim();
    const names = nested.map((folder) => `${folder}.sparloop-placeholder`);
    const entries = names.map((path) => `100644 ${blob}\t${path}`);
    await updateIndex(git, ["--index-info"], entries);
    placeholders.push(...names);
    paths = await untracked(git, exclude);
  }
  return choose(paths).finally(() => updateIndex(git, ["--force-remove", "--stdin"], placeholders));
}

function isFolder(path: string): boolean {
  return path.endsWith("/");
}

/** The new files that no rule excludes, as `latin1`. A Python environment is known by its `pyvenv.cfg`. */
export async function untracked(git: Git, exclude: string[], rules: string[] = []): Promise<string[]> {
  const patterns = [...NEVER_COMMITTED, ...exclude].map((pattern) => `--exclude=${pattern}`);
  return withoutEnvironments(await listFiles(git, ["--others", "--exclude-standard", ...rules, ...patterns]));
}

/** Paths without those in a Python environment. */
export function withoutEnvironments(paths: string[]): string[] {
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/s.exec(path)?.[1] ?? []);
  return paths.filter((path) => !environments.some((folder) => path.startsWith(folder)));
}

/** A path that git listed as `latin1`, for people to read. */
export function readable(path: string): string {
  return Buffer.from(path, "latin1").toString();
}

function summarize(reasons: Map<string, LeftOut["reason"]>): LeftOut[] {
  return [...new Set(reasons.values())].map((reason) => {
    const paths = [...reasons.keys()].filter((path) => reasons.get(path) === reason).sort();
    const more = paths.length - NAMED_FOR_A_REASON;
    return { reason, paths: paths.slice(0, NAMED_FOR_A_REASON).map(readable), ...(more > 0 && { more }) };
  });
}
