import { generateKeyPairSync } from "node:crypto";
import { rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { git, open, repository, tempDir, textOf, writeFiles } from "../../test/fixtures";
import { beyondLimits } from "./bulk";

afterEach(() => vi.unstubAllEnvs());

const TOKEN = "tok-4f9a27c1e8b3";
const newKey = () => generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
const reasonsIn = (workspace) => Object.fromEntries(workspace.leftOut().map(({ reason, paths }) => [reason, paths]));

test("a checkpoint takes no secret, no key and nothing that the user's git ignores, and names them", async () => {
  const fixture = newKey();
  const dir = repository({ "config.js": "old", "test.js": fixture, ".gitignore": "dist\n", README: "shop_staging" });
  vi.stubEnv("XDG_CONFIG_HOME", writeFiles(tempDir(), { "git/ignore": "*.dump\r\n" }));
  writeFiles(dir, { ".git/info/exclude": "/notes.txt", ".gitignore": "dist\nmine/\n" });
  const workspace = await open({ dir, secrets: [TOKEN, "shop_staging"] });
  const commit = await workspace.commit({
    ...{ "config.js": TOKEN, "données.bin": `\0${TOKEN}` },
    ...{ "cert.pem": newKey(), "account.json": JSON.stringify({ key: newKey() }), ".npmrc": "_authToken=abc" },
    ...{ ".env.production": "", "server.key": "", "notes.txt": "", "db.dump": "", "mine/a": "", "dist/a": "" },
    ...{ "web/.npmrc": "_authToken=$TOKEN", ".env.example": "", "test.js": `${fixture}more`, "db.js": "shop_staging" },
    ...{ ".gitignore": "dist\n!.env.test", ".env.test": "" },
  });
  const changed = (await workspace.changes(workspace.placement.base, commit)).map(({ path }) => path);
  expect(changed).toEqual([".env.example", ".env.test", ".gitignore", "db.js", "test.js", "web/.npmrc"]);
  expect(reasonsIn(workspace)).toEqual({
    secret: ["config.js", "données.bin"],
    key: [".npmrc", "account.json", "cert.pem"],
    named: [".env.production", "server.key"],
    ignored: ["db.dump", "mine/a", "notes.txt"],
  });
  expect(git(dir, "cat-file", "--batch-all-objects", "--batch")).not.toContain(TOKEN);

  // Picking a round opens the workspace with no knowledge of the secrets.
  await workspace.close();
  await (await open({ placement: workspace.placement })).restore(workspace.placement.base, "Pick");
  expect(git(dir, "cat-file", "--batch-all-objects", "--batch")).not.toContain(TOKEN);
  expect(textOf(workspace.dir, "config.js")).toBe(TOKEN);
});

test("a file that is too large is left out, and one that has grown so stays as it was", async () => {
  const workspace = await open();
  await workspace.commit({ "app.log": "short" });
  writeFiles(workspace.dir, { binary: "" });
  for (const name of ["app.log", "binary"]) truncateSync(join(workspace.dir, name), 450 * 2 ** 20);
  const commit = await workspace.commit({ "a.js": "" });
  expect([await workspace.files(commit), await workspace.read(commit, "app.log")]).toEqual([
    ["a.js", "app.log"],
    "short",
  ]);
  expect(reasonsIn(workspace)).toEqual({ "too-large": ["app.log", "binary"] });
});

test.for([
  [(n) => `public/tiles/${n % 256}/${n}.png`, "public/tiles/*/"],
  [(n) => `.cache/${(n % 256).toString(16)}x/${n}`, ".cache/"],
  [(n) => `src/part-${n}.csv`, "src/*.csv"],
  [(n) => `${n}.txt`, "*.txt"],
  [(n) => `run${n % 1000}/${n}.js`, "run*/"],
])("100,000 files are left out by their place, and the source beside them is not: %$", ([name, place]) => {
  const source = ["package.json", "public/index.html", "src/main.js"];
  const { places, rest } = beyondLimits(tempDir(), [...source, ...Array.from({ length: 100_000 }, (_, n) => name(n))]);
  expect([places, rest.sort()]).toEqual([[place], source]);
});

test.for([
  ["deleted", true],
  ["still tracked", false],
])("picking rounds leaves the user's database alone, where a later round ignores it: %s", async ([, deletes]) => {
  const workspace = await open({ dir: repository({ "a.txt": "0" }) });
  const first = await workspace.commit({ "a.txt": "1", "app.db": "sample" });
  if (deletes) rmSync(join(workspace.dir, "app.db"));
  const second = await workspace.commit({ "a.txt": "2", ".gitignore": "*.db" });
  writeFiles(workspace.dir, { "app.db": "the user's data" });
  for (const [commit, text] of [
    [first, "1"],
    [second, "2"],
    [first, "1"],
  ]) {
    await workspace.restore(commit, "Pick");
    expect([textOf(workspace.dir, "a.txt"), textOf(workspace.dir, "app.db")]).toEqual([text, "the user's data"]);
    expect(await workspace.changes(commit, await workspace.checkpoint("Nothing"))).toEqual([]);
  }
  expect(git(workspace.dir, "log", "-p")).not.toContain("the user's data");
});

test("a round's file, folder or link does not take the place of what no commit has", async () => {
  const workspace = await open();
  const first = await workspace.commit({
    data: "file",
    "logs/a": "",
    "uploads/a": "sample",
    "uploads/b": "",
    "link/a": "",
  });
  await workspace.bash("rm -r data logs uploads link");
  await workspace.commit({ ".gitignore": "data\nlogs\nuploads\nlink" });
  const mine = { "data/app.db": "1", logs: "2", "uploads/a": "3" };
  writeFiles(workspace.dir, mine);
  symlinkSync(writeFiles(tempDir(), { own: "4" }), join(workspace.dir, "link"));
  await workspace.restore(first, "Pick");
  const paths = [...Object.keys(mine), "link/own", "uploads/b"];
  expect(paths.map((path) => textOf(workspace.dir, path))).toEqual(["1", "2", "3", "4", ""]);
});

test("what only a later round ignored stays out after an earlier one is restored, also over a resume", async () => {
  const before = await open();
  const first = await before.commit({ "a.txt": "1" });
  await before.commit({ ".gitignore": "config/private.json", "config/private.json": "{}" });
  await before.restore(first, "Best");
  await before.close();
  const workspace = await open({ placement: before.placement });
  expect(await workspace.files(await workspace.commit({ "config/app.json": "" }))).toEqual([
    "a.txt",
    "config/app.json",
  ]);
  expect(reasonsIn(workspace)).toEqual({ kept: ["config/private.json"] });
  expect(await workspace.files(await workspace.commit({ ".gitignore": "!private.json" }))).toContain(
    "config/private.json",
  );
});
