import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { git, open, repository, tempDir, textOf, writeFiles } from "../../test/fixtures";
import { takeResult } from "./accept";
import { place } from "./place";

const LINES = "1\n2\n3\n4\n5\n6\n7\n";

/** A run in `dir` that has committed `files` and ended. */
async function built(dir, files, { runId = "run", from } = {}) {
  const workspace = await open({ runId, placement: await place({ dir, runId, from }) });
  const commit = await workspace.commit(files);
  const take = (more) => takeResult({ runId, placement: workspace.placement, dir, commit, message: "Built", ...more });
  return { ...workspace, write: workspace.commit, runId, commit, take };
}

function commitIn(dir, files) {
  git(writeFiles(dir, files), "add", "-A");
  git(dir, "commit", "-m", "Mine");
}

const stateOf = (dir) => [git(dir, "for-each-ref"), git(dir, "ls-files", "-s"), git(dir, "status", "-s", "--ignored")];

test("a result is taken once, and staged, unstaged and untracked work stays as it is", async () => {
  const dir = repository({ "a.txt": "a", "b.txt": "b", "c.txt": "c" });
  const run = await built(dir, { "a.txt": "built" });
  git(writeFiles(dir, { "b.txt": "staged", "c.txt": "edited", "d.txt": "new" }), "add", "b.txt");
  const before = git(dir, "status", "-s");
  expect(await run.take({ dir: run.dir })).toEqual({ dir, commit: run.commit, how: "fast-forward", notices: [] });
  expect([textOf(dir, "a.txt"), git(dir, "status", "-s")]).toEqual(["built", before]);
  expect((await run.take({ squash: true })).how).toBe("unchanged");
});

test("later commits are merged, and the user hears what was not evaluated and what was not taken", async () => {
  const dir = repository({ "a.txt": LINES });
  const run = await built(dir, { "a.txt": LINES.replace("1", "one") });
  commitIn(dir, { "a.txt": LINES.replace("7", "seven") });
  commitIn(run.dir, { "by-hand.txt": "" });
  const { how, notices } = await run.take();
  expect([how, textOf(dir, "a.txt")]).toEqual(["merge", "one\n2\n3\n4\n5\n6\nseven\n"]);
  expect(notices).toEqual([
    expect.stringContaining("git merge sparloop/run"),
    expect.stringContaining("not evaluated"),
  ]);
  expect(git(dir, "status", "-s")).toBe("");
});

test.for([
  ["a commit", (dir) => commitIn(dir, { "a.txt": "mine" }), "a.txt", /conflicts with your commits in a.txt/],
  ["an edit", (dir) => writeFiles(dir, { "a.txt": "mine" }), "a.txt", /no commit has: a.txt/],
  ["an untracked file", (dir) => writeFiles(dir, { "é.txt": "mine" }), "é.txt", /no commit has: é.txt/],
  ["an ignored file", (dir) => writeFiles(dir, { "app.db": "mine" }), "app.db", /no commit has: app.db/],
  ["an ignored folder", (dir) => writeFiles(dir, { "data/x": "mine" }), "data/x", /no commit has: data/],
  ["an unfinished merge", (dir) => writeFiles(dir, { ".git/MERGE_HEAD": "mine" }), ".git/MERGE_HEAD", /merge is under/],
])("%s in the way is named, and nothing changes", async ([, obstruct, path, why]) => {
  const dir = repository({ "a.txt": "a", ".gitignore": "app.db\ndata\n" });
  git(dir, "config", "merge.autoStash", "true");
  const run = await built(dir, { "a.txt": "built", ".gitignore": "", "é.txt": "", "app.db": "", data: "" });
  obstruct(dir);
  const before = stateOf(dir);
  for (const squash of [false, true]) await expect(run.take({ squash })).rejects.toThrow(why);
  expect([textOf(dir, path), stateOf(dir)]).toEqual(["mine", before]);
});

test("a squashed result counts as merged, so its follow-up does not conflict with it", async () => {
  const dir = repository({ "a.txt": "0" });
  git(dir, "config", "user.name", "Test");
  git(dir, "config", "user.email", "test@localhost");
  const first = await built(dir, { "a.txt": "1" });
  const second = await built(dir, { "a.txt": "2" }, { runId: "second", from: first });
  await first.take({ squash: true });
  expect((await first.take()).how).toBe("unchanged");
  const resultOf = async (runId) => ({ run: first, second })[runId]?.commit;
  expect((await place({ dir, runId: "third", resultOf })).notices).toEqual([expect.stringMatching(/it: "second"\./)]);

  expect(await second.take({ squash: true })).toMatchObject({ how: "squash", notices: [] });
  expect([textOf(dir, "a.txt"), git(dir, "log", "--format=%s %an")]).toEqual([
    "2",
    "Built Test\nBuilt Test\nFirst Test",
  ]);
  expect((await place({ dir, runId: "fourth", resultOf })).notices).toEqual([]);
});

test("a round that is picked after a later one was accepted is taken too", async () => {
  const dir = repository({ "a.txt": "0" });
  const run = await built(dir, { "a.txt": "1" });
  await run.take({ commit: await run.write({ "a.txt": "2" }) });
  await run.take({ commit: await run.restore(run.commit, "Pick") });
  expect(textOf(dir, "a.txt")).toBe("1");
});

test("a folder with no history takes its result, or stays without history", async () => {
  const dir = writeFiles(join(tempDir(), "app"), { "a.txt": "a", "b.txt": "b", ".env": "KEY=1" });
  const run = await built(dir, { "a.txt": "built" });
  writeFiles(dir, { "a.txt": "mine", "b.txt": "mine" });
  await expect(run.take()).rejects.toThrow(/no commit has: a.txt\./);
  expect([git(dir, "branch", "--list", "main"), existsSync(join(dir, ".git/index"))]).toEqual(["", false]);

  writeFiles(dir, { "a.txt": "a" });
  await run.take();
  const texts = ["a.txt", "b.txt", ".env"].map((name) => readFileSync(join(dir, name), "utf8"));
  expect([texts, git(dir, "rev-parse", "main")]).toEqual([["built", "mine", "KEY=1"], run.commit]);
});

test("a folder that got its first commit after the run takes its result", async () => {
  const dir = writeFiles(join(tempDir(), "app"), { "a.txt": "a" });
  const run = await built(dir, { "a.txt": "built" });
  commitIn(dir, { "b.txt": "b" });
  await run.take();
  expect([textOf(dir, "a.txt"), textOf(dir, "b.txt")]).toEqual(["built", "b"]);
});

test("a follow-up lies beside the earlier run, also when it is started in that run's folder", async () => {
  const dir = repository({ "web/a.txt": "0" });
  const first = await built(join(dir, "web"), { "a.txt": "1" });
  commitIn(dir, { "b.txt": "b" });
  const fromTop = await place({ dir, runId: "top", from: first });
  const fromInside = await place({ dir: first.dir, runId: "inside", from: first });
  for (const { workdir, base } of [fromTop, fromInside]) {
    expect([dirname(dirname(workdir)), base, textOf(workdir, "a.txt")]).toEqual([`${dir}.sparloop`, first.commit, "1"]);
  }
  expect(fromTop.notices).toEqual([expect.stringContaining("lacks your later commits")]);
});
