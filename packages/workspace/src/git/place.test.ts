import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { git, open, repository, tempDir, textOf, withSubmodules, writeFiles } from "../../test/fixtures";
import { place } from "./place";
import { readRecord } from "./records";
import { inspectFolder, prepareRepository } from "./repository";

afterEach(() => vi.unstubAllEnvs());

test("an empty folder inside another repository is used in place, with a repository of its own", async () => {
  const outer = repository({ "a.txt": "a" });
  const dir = writeFiles(join(outer, "new"), { ".DS_Store": "" });
  expect(await inspectFolder(dir)).toEqual({ gitDir: undefined });
  expect(readdirSync(dir)).toEqual([".DS_Store"]);

  const workspace = await open({ dir });
  expect(workspace.placement).toMatchObject({ kind: "in-place", workdir: dir, gitDir: join(dir, ".git"), notices: [] });
  expect(await workspace.files(workspace.placement.base)).toEqual([]);
  const commit = await workspace.commit({ "b.txt": "b", "node_modules/x.js": "" });
  expect(git(dir, "rev-parse", "HEAD")).toBe(commit);
  expect(git(dir, "status", "--porcelain")).toBe("");
  expect(git(outer, "rev-list", "--all", "--count")).toBe("1");
});

test("a repository gets a worktree, and its checkout, index and HEAD stay as they were", async () => {
  const dir = repository({ "a.txt": "a" });
  writeFiles(dir, { "a.txt": "unsaved", "staged.txt": "s" });
  git(dir, "add", "staged.txt");
  const state = () => [readFileSync(join(dir, ".git/index")), git(dir, "rev-parse", "HEAD"), readdirSync(dir)];
  const before = state();

  const workspace = await open({ dir });
  expect(workspace.placement.notices.join()).toContain("a.txt, staged.txt");
  expect(workspace.dir).not.toMatch(/\/\.|\.git/);
  expect(textOf(workspace.dir, "a.txt")).toBe("a");
  const commit = await workspace.commit({ "a.txt": "built" });
  expect(git(dir, "rev-parse", "sparloop/run")).toBe(commit);
  expect(git(dir, "worktree", "list")).toContain("[sparloop/run]");
  expect(git(workspace.dir, "status", "--porcelain")).toBe("");
  expect(state()).toEqual(before);
  expect(textOf(dir, "a.txt")).toBe("unsaved");
});

test("a repository's name may end in a space", async () => {
  const dir = join(tempDir(), "my app ");
  renameSync(repository({ "a.txt": "a" }), dir);
  expect(textOf((await place({ dir, runId: "run" })).workdir, "a.txt")).toBe("a");
});

test("a notice names the submodules, also those that no .gitmodules does", async () => {
  const { notices } = await place({ dir: withSubmodules("client", "vendor/lib"), runId: "run" });
  expect(notices.join()).toMatch(/Submodules.*client, vendor\/lib/);
});

test("in a tracked subfolder, every path is relative to it", async () => {
  const top = repository({ "apps/web/a.txt": "a\n", "lock.txt": "1\n" });
  const workspace = await open({ dir: join(top, "apps/web") });
  const { base } = workspace.placement;
  const commit = await workspace.commit({ "a.txt": "b\n", "../../lock.txt": "2\n" });
  expect(await workspace.files(commit)).toEqual(["a.txt"]);
  expect(await workspace.read(commit, "a.txt")).toBe("b\n");
  expect((await workspace.changes(base, commit)).map(({ path }) => path)).toEqual(["a.txt", "../../lock.txt"]);
  expect((await workspace.diff(base, commit)).match(/^\+\+\+ .*/gm)).toEqual(["+++ b/a.txt", "+++ b/../../lock.txt"]);
  expect(readdirSync((await workspace.checkout(commit)).dir)).toEqual(["a.txt"]);
});

test("from a subfolder, a glob for any depth also finds what changed in the rest of the repository", async () => {
  const top = repository({ "apps/web/a.txt": "", "lib/a.test.js": "1", "tests/b.js": "1" });
  const workspace = await open({ dir: join(top, "apps/web") });
  const commit = await workspace.commit({ "../../lib/a.test.js": "2", "../../tests/b.js": "2" });
  const changed = async (...globs) =>
    (await workspace.changes(workspace.placement.base, commit, globs)).map(({ path }) => path);
  expect(await changed("**/*.test.*")).toEqual(["../../lib/a.test.js"]);
  expect(await changed("../../tests")).toEqual(["../../tests/b.js"]);
  expect(await changed("tests")).toEqual([]);
});

test("a folder without git is copied without its secrets", async () => {
  const files = {
    "a.txt": "a",
    ".env": "KEY=1",
    ".env.example": "KEY=",
    "tls/café.pem": "k",
    ".gitignore": "log\n",
    log: "",
  };
  const dir = writeFiles(join(tempDir(), "plain"), files);
  const workspace = await open({ dir });
  const { base, notices } = workspace.placement;
  expect(await workspace.files(base)).toEqual([".env.example", ".gitignore", "a.txt"]);
  expect(notices[1]).toContain(".env, tls/café.pem");

  await workspace.commit({ "a.txt": "built" });
  expect(textOf(dir, "a.txt")).toBe("a");
});

test.for(["new folder", "repository"])("ten runs at once in one %s get ten places", async (kind) => {
  const dir = kind === "repository" ? repository({ "a.txt": "a" }) : join(tempDir(), "new");
  const placements = await Promise.all(Array.from({ length: 10 }, (_, n) => place({ dir, runId: `run-${n}` })));
  expect(new Set(placements.map(({ workdir }) => workdir)).size).toBe(10);
  expect(placements.filter((it) => it.kind === "in-place")).toHaveLength(kind === "repository" ? 0 : 1);
  for (const { workdir, base } of placements) expect(git(workdir, "rev-parse", "HEAD")).toBe(base);
});

test("placing again gives the same place past a dead process's lock, but never takes over finished work", async () => {
  const dir = join(tempDir(), "app");
  const placement = await place({ dir, runId: "run" });
  symlinkSync("999999999:1", join(placement.gitDir, "sparloop/lock"));
  expect(await place({ dir, runId: "run" })).toEqual(placement);
  await (await open({ placement })).commit({ "a.txt": "a" });
  await expect(place({ dir, runId: "run" })).rejects.toThrow(/already holds the work/);
});

test("a branch or a folder of the user's is never taken over", async () => {
  const dir = repository({ "a.txt": "a" });
  git(dir, "branch", "sparloop/mine");
  await expect(place({ dir, runId: "mine" })).rejects.toThrow(/already has a branch/);
  writeFiles(`${dir}.sparloop`, { "kept/notes.txt": "mine" });
  await expect(place({ dir, runId: "kept" })).rejects.toThrow(/already exists/);
});

test("a bad run id, a file and a missing git are misuse", async () => {
  const dir = writeFiles(tempDir(), { file: "" });
  await expect(place({ dir: join(dir, "new"), runId: "../x" })).rejects.toMatchObject({ code: "misuse" });
  expect(existsSync(join(dir, "new"))).toBe(false);
  await expect(prepareRepository(join(dir, "file"))).rejects.toThrow(/is a file/);
  vi.stubEnv("PATH", dir);
  await expect(inspectFolder(dir)).rejects.toMatchObject({
    code: "misuse",
    message: expect.stringContaining("Install"),
  });
});

test("a git that is too old is named, with the version that is needed", async () => {
  const dir = writeFiles(tempDir(), { git: "#!/bin/sh\necho git version 2.25.1" });
  chmodSync(join(dir, "git"), 0o755);
  vi.stubEnv("PATH", dir);
  await expect(inspectFolder(dir)).rejects.toThrow(/git 2\.31 or later.*2\.25\.1/);
});

test("a placement record of version 1 can be read", async () => {
  const path = join(tempDir(), "sparloop/workspaces/run/placement.json");
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(join(import.meta.dirname, "../../test/frozen/placement-1.json"), path);
  expect((await readRecord(join(path, "../../../.."), "run")).placement.subfolder).toBe("web");
});
