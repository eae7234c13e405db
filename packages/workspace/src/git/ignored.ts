import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ifMissing } from "@sparloop/system";
import { ask, refsOf, userGit } from "./git";

/** What a run or an install can make again. */
export const DISPOSABLE: string[] = [
  ".harness",
  "node_modules",
  ".venv/",
  "__pycache__/",
  ".pytest_cache/",
  ".mypy_cache/",
  ".ruff_cache/",
  ".DS_Store",
];

/** What no checkpoint takes in, whatever `.gitignore` says. A file that is already tracked stays tracked. */
export const NEVER_COMMITTED: string[] = [...DISPOSABLE, ".env", ".env.local", ".env.*.local"];

/** The names of files that are for secrets. */
export const LIKELY_SECRETS: string[] = [
  ".env.*",
  ".env-*",
  ".envrc",
  "*.env",
  "!.env.example",
  "!.env.sample",
  "!.env.template",
  ".dev.vars",
  "*.key",
  "*.p12",
  "*.pfx",
  "*.jks",
  "*.keystore",
  "*.tfstate",
  "*.tfvars",
  "id_rsa*",
  "id_ecdsa*",
  "id_ed25519*",
  ".pypirc",
  ".netrc",
  ".pgpass",
  ".git-credentials",
  ".ssh/",
  ".aws/",
  ".gnupg/",
  "credentials.json",
  "service-account*.json",
  "secrets.json",
  "secrets.toml",
  "secrets.y*ml",
];

/** The ignore pattern that matches one path, given from the top of the repository, and no other. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
}

/** What the user's git ignores by rules that no commit has: their global ones, the repository's, and uncommitted ones. */
export async function privateIgnores(gitDir: string, checkout: string | undefined): Promise<string> {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "ignore");
  const global = (await ask(refsOf(gitDir), ["config", "--path", "core.excludesFile"])) ?? usual;
  const files = [resolve(checkout ?? gitDir, global), join(gitDir, "info", "exclude")];
  const texts = await Promise.all(files.map((path) => readFile(path, "utf8").catch(ifMissing)));
  if (checkout) {
    const committed = await userGit(checkout)(["cat-file", "blob", "HEAD:.gitignore"]).catch(() => "");
    const lines = (text = ""): string[] => text.split(/\r?\n/);
    const now = lines(await readFile(join(checkout, ".gitignore"), "utf8").catch(ifMissing));
    texts.push(now.filter((line) => !lines(committed).includes(line)).join("\n"));
  }
  return texts.map((text = "") => text.replace(/^\uFEFF/, "")).join("\n");
}
