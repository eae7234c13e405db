import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { openRecall } from "../src/open-recall";

/** Writes files under a folder. */
export function write(dir: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

/** A folder with these files, which goes when the test ends. */
export function folder(files: Record<string, string | Uint8Array> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "recall-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  write(dir, files);
  return dir;
}

/** A project with these files, searched by keyword. */
export async function open(files: Record<string, string | Uint8Array> = {}) {
  const [dir, stateDir] = [folder(files), folder()];
  return { dir, stateDir, recall: await openRecall({ dir, stateDir, embeddings: false }) };
}

/** What is known of a project with these files. */
export async function overviewOf(files: Record<string, string | Uint8Array>) {
  return (await open(files)).recall.overview();
}

/** The endpoints of a project with these files, all of which must parse. */
export async function endpointsOf(files: Record<string, string>): Promise<string[]> {
  const { endpoints, skipped } = await overviewOf(files);
  expect(skipped).toEqual([]);
  return endpoints.map(({ method, path }) => `${method} ${path}`).sort();
}

/** Runs git with none of the machine's config. */
export function git(dir: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=tester", "-c", "user.email=tester@example.com", "-c", "init.defaultBranch=main"];
  return execFileSync("git", [...identity, ...args], { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Writes files and commits all that has changed. */
export function commit(dir: string, files: Record<string, string> = {}, author = "tester"): void {
  write(dir, files);
  git(dir, "add", "-A");
  git(dir, "commit", "-m", "Change", `--author=${author} <${author}@example.com>`);
}
