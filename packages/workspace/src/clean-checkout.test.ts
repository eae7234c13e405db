import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  git,
  needsSandbox,
  open,
  repository,
  signal,
  tempDir,
  textOf,
  withSubmodules,
  writeFiles,
} from "../test/fixtures";
import { buildsOnInstall, splitInstall } from "./app/dependencies";
import { listLeftovers } from "./leftovers";
import { checkoutCommit } from "./workspace";

const filesIn = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((path) => !/^\.git(\/|$)/.test(path))
    .sort();

test("git works as in a fresh clone, in the generator's shell, its self-check and the evaluation alike", async (context) => {
  needsSandbox(context);
  const dir = repository({ "a.txt": "0" });
  git(dir, "tag", "-a", "-m", "First", "v1.0");
  git(dir, "remote", "add", "origin", "https://me:token@git.invalid/shop");
  const workspace = await open({ dir, sandbox: true });
  const commit = await workspace.commit({ "a.txt": "1" });
  const prepare = `git config core.hooksPath .husky && touch "$(git rev-parse --git-dir)/hooks/pre-commit" &&
    git rev-parse HEAD^{tree} && git describe --abbrev=0 && git status --porcelain && git remote -v`;
  for (const { shell } of [workspace.working, await workspace.draft(), await workspace.checkout(commit)]) {
    expect(await shell.run(prepare)).toMatchObject({
      exitCode: 0,
      stdout: `${git(dir, "rev-parse", `${commit}^{tree}`)}\nv1.0\n`,
    });
  }
  expect([textOf(dir, ".git/config").includes("husky"), existsSync(join(dir, ".git/hooks/pre-commit"))]).toEqual([
    false,
    false,
  ]);
  expect((await (await workspace.checkout(commit)).shell.run("git config core.hooksPath")).exitCode).toBe(1);
});

test("a self-check lacks what the evaluation will lack, and moves no branch", async () => {
  const workspace = await open();
  writeFiles(workspace.dir, { ".gitignore": "built", built: "", ".env": "", "a.txt": "" });
  expect(filesIn((await workspace.draft()).dir)).toEqual([".gitignore", "a.txt"]);
  expect(git(workspace.dir, "rev-parse", "HEAD")).toBe(workspace.placement.base);
});

test("submodules have their files at the pinned commits, nested ones too", async (context) => {
  needsSandbox(context);
  const local = ["-c", "protocol.file.allow=always"];
  const [inner, lib, dir] = [
    repository({ deep: "deep " }),
    repository({ file: "pinned" }),
    repository({ "a.txt": "" }),
  ];
  for (const [parent, child, path] of [
    [lib, inner, "inner"],
    [dir, lib, "vendor/lib"],
  ]) {
    git(parent, ...local, "submodule", "add", child, path);
    git(parent, "commit", "-m", "Submodule");
  }
  git(dir, ...local, "submodule", "update", "--init", "--recursive");
  writeFiles(dir, { "vendor/lib/file": "the user's own edit" });
  const workspace = await open({ dir, sandbox: true });
  const read = "cat vendor/lib/inner/deep vendor/lib/file";
  expect(await workspace.bash(read)).toBe("deep pinned");
  const commit = await workspace.checkpoint("Nothing");
  expect(commit).toBe(workspace.placement.base);
  const { shell } = await workspace.checkout(commit);
  expect(await shell.run(`git submodule -q update --init --recursive && ${read}`)).toMatchObject({
    stdout: "deep pinned",
  });
  await workspace.close();
  expect(await listLeftovers(workspace.placement.gitDir)).toMatchObject([{ unsaved: [] }]);
});

test("npm is given the credentials that are passed as secrets, and no others", async () => {
  const lines = [
    "//a.invalid/:_authToken=$" + "{TOKEN}",
    '//b.invalid/:_authToken="passed"',
    "//c.invalid/:_authToken=private",
    "//d.invalid/:_authToken=$" + "{OTHER}",
  ];
  vi.stubEnv("NPM_CONFIG_USERCONFIG", join(writeFiles(tempDir(), { npmrc: `\uFEFF${lines.join("\r\n")}` }), "npmrc"));
  vi.stubEnv("OTHER", "private");
  onTestFinished(() => vi.unstubAllEnvs());
  const workspace = await open({ env: { TOKEN: "referred to", SECOND: "passed" } });
  expect(await workspace.bash("grep _auth $NPM_CONFIG_USERCONFIG | tr -d '{}'")).toBe(
    "//a.invalid/:_authToken=$TOKEN\n//b.invalid/:_authToken=$SECOND",
  );
});

test("a test script that watches unless CI is set ends in the generator's shell", async () => {
  expect(await (await open()).bash('[ -n "$CI" ] && echo ended')).toBe("ended");
});

test("a checkout holds the commit and nothing else", async () => {
  const workspace = await open();
  const commit = await workspace.commit({ "a.txt": "1", "b/c.txt": "2", "node_modules/own/index.js": "" });
  writeFiles(workspace.dir, { "uncommitted.txt": "" });
  await workspace.bash("mkdir -p $XDG_CACHE_HOME/warm");
  const first = await workspace.checkout(commit);
  expect((await first.shell.run("ls $XDG_CACHE_HOME")).stdout).toBe("");
  expect((await first.shell.run("node -r own -e ''")).stderr).toContain("Cannot find module 'own'");
  await first.shell.run("echo -n 9 > a.txt; rm -r b; git init -q x; touch new ~/state $TMPDIR/state");

  const { dir, shell } = await workspace.checkout(commit);
  expect(filesIn(dir)).toEqual(["a.txt", "b", "b/c.txt"]);
  expect(textOf(dir, "a.txt")).toBe("1");
  expect((await shell.run("find ~ $TMPDIR -type f")).stdout).toBe("");
});

test("nothing stays in a submodule's folder, and no repository in a tracked one", async () => {
  const workspace = await open({ dir: withSubmodules("lib") });
  const commit = await workspace.commit({ "wiki/.gitkeep": "" });
  await (await workspace.checkout(commit)).shell.run("git init -q lib; touch lib/state; git init -q wiki");
  const { dir } = await workspace.checkout(commit);
  expect(filesIn(dir)).toEqual(["a.txt", "lib", "wiki", "wiki/.gitkeep"]);
});

test("dependencies are kept while the manifests stand, and builds are always new", async () => {
  const tools = writeFiles(tempDir(), {
    npm: '#!/bin/sh\necho fetch >> "$0.log"; rm -rf node_modules; mkdir -p node_modules/dep',
  });
  chmodSync(join(tools, "npm"), 0o755);
  const workspace = await open({ env: { PATH: `${tools}:${process.env.PATH}` } });
  async function round(files) {
    const checkout = await workspace.checkout(await workspace.commit(files));
    const install = "npm ci && mkdir dist node_modules/.cache && cp source dist/out";
    const launches = await Promise.all([1, 2].map(() => checkout.launch({ install }, signal)));
    expect(launches.map(({ failure }) => failure)).toEqual([undefined, undefined]);
    expect(readdirSync(join(checkout.dir, "node_modules"))).toContain("dep");
    return [textOf(checkout.dir, "dist/out"), textOf(tools, "npm.log").match(/fetch/g).length];
  }
  expect(await round({ "package.json": "{}", source: "a" })).toEqual(["a", 1]);
  expect(await round({ source: "b" })).toEqual(["b", 1]);
  expect(await round({ "blocks/package.json": '{"scripts":{"prepare":"tsc"}}' })).toEqual(["b", 2]);
  expect(await round({ source: "c" })).toEqual(["c", 3]);
});

test.for([
  ["npm ci", "npm ci", undefined],
  [
    "npm --prefix web install --no-audit && npm run build",
    "npm --prefix web install --no-audit",
    "true && npm run build",
  ],
  ["(cd web && npm ci && npm run build) && make", "(cd web && npm ci)", "(cd web && true && npm run build) && make"],
  ["python3 -m venv .venv && .venv/bin/pip install -q -r api/requirements.txt", "same", undefined],
  ["pip install .", undefined, "same"],
  ["rm -rf node_modules && npm ci", undefined, "same"],
  ["npm ci && make || true", undefined, "same"],
])("only an opening fetch is skipped: %s", ([command, ...parts]) => {
  const [fetch, rest] = parts.map((part) => (part === "same" ? command : part));
  expect(splitInstall(command)).toEqual({ fetch, rest });
});

test.for([
  ["fastapi\n-r ../requirements.txt\n--constraint=constraints.txt", false],
  ["fastapi\r\n-r base.txt\r\n", true],
  ["--constraint=pins.txt", true],
  ["\uFEFF-e .", true],
])("requirements that reach a file which is no manifest are installed each time: %j", ([text, builds]) => {
  expect(buildsOnInstall("api/requirements-dev.txt", text)).toBe(builds);
});

test("a commit can be served beside a live run", async () => {
  const workspace = await open();
  const commit = await workspace.commit({ "a.txt": "1" });
  const live = await workspace.checkout(await workspace.commit({ "a.txt": "2" }));
  const options = { placement: workspace.placement, runId: "run", sandbox: true, hide: [] };
  const served = await checkoutCommit({ ...options, commit });
  expect((await served.shell.run("cat a.txt")).stdout).toBe("1");
  await served.close();
  expect((await live.shell.run("cat a.txt")).stdout).toBe("2");
  await expect(checkoutCommit({ ...options, commit: "nothing" })).rejects.toMatchObject({ code: "misuse" });
});

test("what an app caches goes with its commit, and what an install downloaded stays", async () => {
  const workspace = await open();
  const install = "[ -d node_modules ] || { mkdir node_modules; echo tool > $XDG_CACHE_HOME/tool; }";
  const round = async (text, command) => {
    const checkout = await workspace.checkout(await workspace.commit({ "a.txt": text }));
    await checkout.launch({ install }, signal);
    return (await checkout.shell.run(`cd $XDG_CACHE_HOME; cat *; ${command}`)).stdout;
  };
  expect(await round("1", "echo old > answer")).toBe("tool\n");
  expect(await round("2", "echo changed > tool")).toBe("tool\n");
  expect(await round("3", "")).toBe("tool\n");
});

test("the generator cannot read what a check left in a package manager's cache", async (context) => {
  needsSandbox(context);
  const workspace = await open({ sandbox: true });
  const checkout = await workspace.checkout(await workspace.commit({ "package.json": '{"scripts":{"start":"true"}}' }));
  const { stdout } = await checkout.shell.run("npm start --silent -- HIDDEN; grep -rl HIDDEN $npm_config_cache");
  expect(stdout).toContain("_logs");
  const search = `cat ${stdout.trim()}; grep -r HIDDEN $npm_config_cache`;
  expect(await workspace.bash(search)).not.toContain("HIDDEN");
  expect((await (await workspace.draft()).shell.run(search)).stdout).toBe("");
});

test("an install from a folder that the sandbox hides says so", async (context) => {
  needsSandbox(context);
  const lib = repository({ "package.json": '{"name":"lib","version":"1.0.0"}' });
  const dir = repository({ "package.json": JSON.stringify({ dependencies: { lib: `git+file://${lib}` } }) });
  const workspace = await open({ dir, sandbox: true });
  const checkout = await workspace.checkout(await workspace.commit({ "a.txt": "" }));
  const { failure } = await checkout.launch({ install: "npm install", start: "true" }, signal);
  expect(failure).toContain("The sandbox hides your other folders");
});
