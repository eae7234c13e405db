import { chmodSync, existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { git, open, repository, tempDir, textOf, withSubmodules, writeFiles } from "../../test/fixtures";
import { listLeftovers, removeLeftover } from "../leftovers";
import { placeFromRemote, pushWork } from "./remote";

afterEach(() => vi.unstubAllEnvs());

test("a checkpoint leaves out dependencies and notes, and takes the files of nested repositories", async () => {
  const workspace = await open();
  await workspace.writeNotes({ "spec.md": "spec" });
  await workspace.bash("git init -q web && git init -q web/inner && echo 1 > web/a.js && echo 2 > web/inner/b.js");
  const commit = await workspace.commit({
    ".gitignore": "!node_modules\n",
    ".env": "KEY=1",
    "web/node_modules/x.js": "",
    "anyname/pyvenv.cfg": "",
    "anyname/lib/x.py": "",
    "__pycache__/x.pyc": "",
    "naïve name.txt": "",
  });
  expect(await workspace.files(commit)).toEqual([".gitignore", "naïve name.txt", "web/a.js", "web/inner/b.js"]);
  expect(await workspace.checkpoint("Nothing")).toBe(commit);
});

test("files that turn into folders and links are committed as what they are", async () => {
  const workspace = await open();
  const first = await workspace.commit({ a: "1", "b/c": "2", "tests/d.test.js": "3" });
  await workspace.bash("rm -r a b; mkdir a; echo 1 > a/x; ln -s a b; echo 4 > tests/d.test.js");
  const second = await workspace.checkpoint("Second");
  expect(await workspace.files(second)).toEqual(["a/x", "b", "tests/d.test.js"]);
  for (const glob of ["tests", "tests/", "**/*.test.{js,ts}"]) {
    expect(await workspace.changes(first, second, [glob])).toEqual([{ path: "tests/d.test.js", status: "modified" }]);
  }
  expect(await workspace.changes(first, second, [])).toEqual([]);
  expect(await workspace.changes(first, second, ["a", "!a/x"])).toEqual([{ path: "a", status: "deleted" }]);
  expect(await workspace.changes(first, second, ["!a", "!b"])).toMatchObject([{ path: "tests/d.test.js" }]);
  expect(await workspace.read(second, "a")).toBeUndefined();
  expect(await workspace.read(second, "nothing")).toBeUndefined();
});

test("a submodule can be removed or replaced, and a file can give way to a nested repository", async () => {
  const workspace = await open({ dir: withSubmodules("filled", "gone", "kept", "replaced") });
  await workspace.bash("rm -r a.txt gone replaced; echo 1 > replaced");
  for (const name of ["a.txt", "filled"]) {
    const nested = writeFiles(join(workspace.dir, name), { "b.txt": "b" });
    git(nested, "init");
    git(nested, "commit", "--allow-empty", "-m", "Own");
  }
  expect(await workspace.changes(workspace.placement.base, await workspace.checkpoint("Round"))).toEqual([
    { path: "a.txt", status: "deleted" },
    { path: "a.txt/b.txt", status: "added" },
    { path: "gone", status: "deleted" },
    { path: "replaced", status: "modified" },
  ]);
});

test("no hook, filter, signer or line-ending rule of the user's or the workspace's takes part", async () => {
  const dir = repository({ "a.txt": "a" });
  const home = tempDir();
  const program = join(home, "hooks/reference-transaction");
  writeFiles(home, {
    "hooks/reference-transaction": `#!/bin/sh\ntouch ${home}/ran\nexit 1\n`,
    ".gitconfig": `[commit]\ngpgSign=true\n[gpg]\nprogram=${program}\n[user]\nuseConfigOnly=true\n[core]\nautocrlf=true\nhooksPath=${home}/hooks\nfsmonitor=${program}\n[filter "x"]\nclean=${program}\nsmudge=${program}\n[diff]\nexternal=${program}\n`,
  });
  chmodSync(program, 0o755);
  vi.stubEnv("HOME", home);
  const workspace = await open({ dir });
  const commit = await workspace.commit({
    ".gitattributes": "* filter=x text",
    "b.txt": "1\r\n",
    ".git": "gitdir: /none",
  });
  expect(textOf((await workspace.checkout(commit)).dir, "b.txt")).toBe("1\r\n");
  expect(await workspace.diff(workspace.placement.base, commit, ["b.txt"])).toContain("+1\r\n");
  expect(existsSync(join(home, "ran"))).toBe(false);
  expect(textOf(workspace.dir, ".git")).toContain(dir);
});

test.for(["in place", "worktree"])("every checkpoint stays reachable when the generator uses git: %s", async (kind) => {
  const workspace = await open(kind === "worktree" ? { dir: repository({ "a.txt": "0" }) } : {});
  const commits = [await workspace.commit({ "a.txt": "1" })];
  const commit = "git -c user.name=G -c user.email=g@localhost commit -qam own";
  for (const command of ["git clean -qfdx", "git reset -q --hard HEAD~", commit, `git switch -qc other && ${commit}`]) {
    expect(await workspace.bash(`echo '${command}' > a.txt; ${command}`)).toBe("[No output]");
    commits.push(await workspace.commit({ "b.txt": command }));
  }
  await workspace.restore(commits[0], "Back to the best");
  expect(readdirSync(workspace.dir).sort()).toEqual([".git", "a.txt"]);
  expect(textOf(workspace.dir, "a.txt")).toBe("1");
  expect(git(workspace.dir, "branch", "--show-current")).toBe(workspace.placement.branch);
  expect(git(workspace.dir, "rev-list", "HEAD").split("\n")).toEqual(expect.arrayContaining(commits));
  expect(git(workspace.dir, "status", "--porcelain")).toBe("");
});

test("a resume keeps unfinished work, clears stale locks, and brings back a removed worktree", async () => {
  const first = await open({ dir: repository({ "a.txt": "0" }) });
  const { placement } = first;
  await first.commit({ "a.txt": "1" });
  writeFiles(first.dir, { "partial.txt": "p" });
  writeFiles(placement.gitDir, { "refs/heads/sparloop/run.lock": "", "sparloop/workspaces/run/git/index.lock": "" });
  const second = await open({ placement });
  const commit = await second.checkpoint("Resumed");
  expect(await second.files(commit)).toEqual(["a.txt", "partial.txt"]);

  rmSync(first.dir, { recursive: true });
  const own = join(placement.gitDir, "..");
  git(own, "worktree", "prune");
  git(own, "switch", "sparloop/run");
  await expect(open({ placement })).rejects.toThrow(/your own checkout is on/);
  git(own, "switch", "main");
  const linked = join(tempDir(), "linked");
  git(own, "worktree", "add", linked, "sparloop/run");
  await expect(open({ placement })).rejects.toThrow(linked);
  git(linked, "switch", "--detach");
  const third = await open({ placement });
  expect(git(third.dir, "status", "--porcelain")).toBe("");
  expect(await third.checkpoint("Nothing")).toBe(commit);

  rmSync(own, { recursive: true });
  await expect(open({ placement })).rejects.toThrow(/is no longer at/);
});

test("a removed worktree is brought back though an editor or a server has made its folder again", async () => {
  const first = await open({ dir: repository({ "a.txt": "0" }) });
  await first.close();
  rmSync(first.dir, { recursive: true });
  writeFiles(first.dir, { "node_modules/.vite/deps.json": "" });
  const second = await open({ placement: first.placement });
  expect(await second.checkpoint("Nothing")).toBe(first.placement.base);
});

test("unfinished work survives the user's git gc", async () => {
  const dir = repository({ "a.txt": "0" });
  const first = await open({ dir });
  writeFiles(first.dir, { "partial.txt": "p" });
  // Git reads a file again if it is no older than the index.
  utimesSync(join(first.dir, "partial.txt"), 1, 1);
  await first.draft();
  await first.close();
  git(dir, "gc", "--prune=now");
  const second = await open({ placement: first.placement });
  expect(await second.read(await second.checkpoint("Resumed"), "partial.txt")).toBe("p");
});

test("checkpoints travel between workers through a remote", async () => {
  const remote = tempDir();
  git(remote, "init", "--bare");
  const a = await open();
  const { placement } = a;
  const copy = (dir) => placeFromRemote({ dir, runId: "run", remote, placement });
  await expect(copy(join(tempDir(), "early"))).rejects.toThrow(/has no work/);
  await a.commit({ "a.txt": "1" });
  await pushWork(a, remote);
  writeFiles(a.dir, { "partial.txt": "p" });
  await copy(a.dir);
  expect(existsSync(join(a.dir, "partial.txt"))).toBe(true);

  const b = await open({ placement: await copy(join(tempDir(), "b")) });
  expect(textOf(b.dir, "a.txt")).toBe("1");
  const commit = await b.commit({ "a.txt": "2" });
  await pushWork(b, remote);
  await a.checkpoint("Late");
  await expect(pushWork(a, remote)).rejects.toThrow(/rejected/);
  expect(await copy(a.dir)).toEqual(placement);
  expect(await a.checkpoint("Nothing")).toBe(commit);
});

test("cleaning removes what the harness made, spares what is in use, and keeps the branch", async () => {
  const dir = repository({ "a.txt": "0" });
  const workspace = await open({ dir });
  const { gitDir } = workspace.placement;
  const commit = await workspace.commit({ "a.txt": "1", "node_modules/x": "", ".gitignore": "data\n.env*" });
  const live = await listLeftovers(gitDir);
  expect(live).toMatchObject([
    { kind: "scratch", runId: "run", inUse: true },
    { kind: "worktree", unsaved: [], inUse: true },
  ]);
  await expect(removeLeftover(live[1])).rejects.toThrow(/in use/);

  await workspace.close();
  const mine = [".env", ".env.production", "data/app.db"];
  writeFiles(workspace.dir, Object.fromEntries(mine.map((path) => [path, "mine"])));
  expect(await listLeftovers(gitDir)).toMatchObject([{ unsaved: mine }]);
  for (const path of mine) rmSync(join(workspace.dir, path));
  writeFiles(workspace.dir, { "a.txt": "2" });
  const [worktree, ...others] = await listLeftovers(gitDir);
  expect([worktree.unsaved, others]).toEqual([["a.txt"], []]);
  await expect(removeLeftover({ ...worktree, path: dir })).rejects.toThrow(/left alone/);
  await removeLeftover(worktree);
  expect(existsSync(`${dir}.sparloop`)).toBe(false);
  expect(git(dir, "rev-parse", "sparloop/run")).toBe(commit);
  expect(git(dir, "worktree", "list")).not.toContain("sparloop/run");
});

test("a commit that is on no branch keeps its worktree", async () => {
  const workspace = await open({ dir: repository({ "a.txt": "0" }) });
  await workspace.close();
  git(workspace.dir, "switch", "--detach");
  git(workspace.dir, "commit", "--allow-empty", "-m", "Mine");
  expect((await listLeftovers(workspace.placement.gitDir))[0].unsaved).toEqual([expect.stringContaining("detached")]);
});

test("files in a submodule's folder count as uncommitted work", async () => {
  const workspace = await open({ dir: withSubmodules("lib") });
  const { gitDir } = workspace.placement;
  await workspace.close();
  expect(await listLeftovers(gitDir)).toMatchObject([{ unsaved: [] }]);
  writeFiles(workspace.dir, { "lib/mine.txt": "" });
  expect(await listLeftovers(gitDir)).toMatchObject([{ unsaved: ["lib/mine.txt"] }]);
});
