import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder, git, write } from "../../test/projects";
import { codeIndex } from "./code-index";

test("it lists the files that git would", async () => {
  const sources = "a.ts b.gen.ts out/c.ts web/out/d.ts web/keep.gen.ts web/e.py web/E.py web/dist/f.js dist/g.js h.cs";
  const dir = folder({
    ...Object.fromEntries(sources.split(" ").map((path) => [path, ""])),
    ".gitignore": "\uFEFF*.gen.ts\r\n/out\r\ndist/\r\n",
    "web/.gitignore": "!keep.gen.ts\n!dist/\ne.py",
  });
  git(dir, "init");
  write(dir, { ".git/info/exclude": "h.cs" });
  const expected = git(dir, "ls-files", "--others", "--exclude-standard", ":!*.gitignore").split("\n");
  expect([...(await codeIndex(dir, folder())()).files.keys()].sort()).toEqual(expected);
  expect(expected).toHaveLength(5);
});

test("dependencies and links are left out, and a broken file is named", async () => {
  const outside = folder({ "secret.ts": "export class Secret {}", ignore: "*" });
  const dir = folder({
    "a.ts": "",
    "b.ts": "class {{",
    "node_modules/x/i.js": "",
    "env/pyvenv.cfg": "",
    "env/x.py": "",
  });
  symlinkSync(outside, join(dir, "linked"));
  symlinkSync(join(outside, "secret.ts"), join(dir, "linked.ts"));
  symlinkSync(join(outside, "ignore"), join(dir, ".gitignore"));
  const { files, skipped } = await codeIndex(dir, folder())();
  expect([...files.keys()]).toEqual(["a.ts", "b.ts"]);
  expect(skipped).toEqual([{ file: "b.ts", reason: "it does not parse at line 1, and was read around that" }]);
});

test.each([
  ["new", 0],
  ["settled", 60_000],
])("only what changed is parsed again, among %s files", async (_, age) => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + age });
  onTestFinished(() => void vi.useRealTimers());
  const dir = folder({ "a.py": "def a(): pass", "b.py": "def b(): pass", "c.py": "" });
  const refresh = codeIndex(dir, folder());
  const first = await refresh();
  expect(first.parsed).toBe(3);
  expect((await refresh()).files).toBe(first.files);
  write(dir, { "a.py": "def zz(): pass" });
  const second = await refresh();
  expect([second.parsed, second.files.get("a.py")?.declarations[0]?.name]).toEqual([1, "zz"]);
  rmSync(join(dir, "c.py"));
  expect([...(await refresh()).files.keys()]).toEqual(["a.py", "b.py"]);
});

test("another checkout starts from the saved index, and parses only what differs", async () => {
  const [dir, copy, stateDir] = [folder({ "a.py": "def a(): pass", "b.py": "def b(): pass" }), folder(), folder()];
  await codeIndex(dir, stateDir)();
  cpSync(dir, copy, { recursive: true });
  write(copy, { "b.py": "def c(): pass" });
  expect((await codeIndex(copy, stateDir)()).parsed).toBe(1);
  expect((await codeIndex(dir, stateDir)()).files.get("b.py")?.declarations[0]?.name).toBe("b");
});

test.each(['{"version":2,"files":[["a.py",{"sta', '{"version":0,"files":[]}'])(
  "the index %s is made again",
  async (index) => {
    expect((await codeIndex(folder({ "a.py": "" }), folder({ "index.json": index }))()).parsed).toBe(1);
  },
);

test("an index that cannot be saved is still used", async () => {
  const { files, notices } = await codeIndex(folder({ "a.py": "" }), join(folder({ file: "" }), "file", "state"))();
  expect([files.size, notices]).toEqual([1, [expect.stringContaining("The index was not saved")]]);
});

test.each([
  [1, "is made again", 1],
  [2, "is used", 0],
])("an index of version %i %s, and gives what parsing gives today", async (version, _, parsed) => {
  const frozen = (name: string) => readFileSync(new URL(`../../test/frozen/${name}`, import.meta.url));
  const dir = folder({ "shop.py": frozen("shop.py") });
  const cached = await codeIndex(dir, folder({ "index.json": frozen(`index-v${version}.json`) }))();
  expect(cached.parsed).toBe(parsed);
  expect(cached.files).toEqual((await codeIndex(dir, folder())()).files);
});
