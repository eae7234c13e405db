import { execFileSync } from "node:child_process";
import { appendFile, cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { tempFolder } from "../shared/files";

/** Runs git in a folder, and returns what it prints. */
export function git(cwd: string, ...args: string[]): string {
  const settings = ["user.name=Example", "user.email=example@localhost", "commit.gpgsign=false"];
  return execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd, encoding: "utf8" });
}

/** Stands for your project: one commit, a test that is red, and work that is not committed. */
export async function makeRepository(): Promise<string> {
  const dir = join(await tempFolder("existing-repo"), "ledger");
  await cp(new URL("ledger", import.meta.url), dir, { recursive: true });
  git(dir, "init", "--quiet", "--initial-branch=main");
  git(dir, "add", ".");
  git(dir, "commit", "--quiet", "--message=Start the ledger");
  await appendFile(join(dir, "formats.js"), "// To do: a format for the accountant.\n");
  await writeFile(join(dir, "notes.txt"), "Ask about rounding.\n");
  return dir;
}
