import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { open, SERVER, tempDir, textOf, writeFiles } from "../../test/fixtures";

test("bash can start a server and use it, and tells how a command ended", async () => {
  const workspace = await open({ sandbox: true });
  await workspace.call("write", { path: "src/server.js", content: SERVER });
  const visit = "node src/server.js & curl -s --noproxy '*' --retry 9 --retry-connrefused localhost:$PORT/visit";
  expect(await workspace.bash(visit)).toContain('"visits":1');
  expect(await workspace.call("bash", { command: "echo a; echo b >&2; echo c; exit 4" })).toEqual({
    text: "a\nb\nc\n[Exit code 4]",
    isError: true,
  });
  expect((await workspace.call("bash", { command: "sleep 300", timeoutSeconds: 0.1 })).text).toContain(
    "Ended after 0.1 s",
  );
});

test("long output is clipped to its head and tail, and the whole can be read", async () => {
  const workspace = await open();
  const text = await workspace.bash("seq 50000");
  expect(text).toMatch(/^1\n2\n.*left out.*\n50000\n/s);
  expect(text.length).toBeLessThan(17_000);
  const [path] = /\.harness\/\S+log/.exec(text);
  expect((await workspace.call("read", { path, offset: 25_000, limit: 1 })).text).toBe(
    "25000\t25000\n[50000 lines in all. Go on with offset 25001.]",
  );
});

test("edit needs one match, takes text literally, and keeps a BOM and CRLF", async () => {
  const { dir, call } = await open();
  writeFiles(dir, { "a.txt": "\uFEFFone\r\ntwo\r\ntwo\r\n" });
  const edit = (input) => call("edit", { path: "a.txt", ...input });
  expect((await call("read", { path: "a.txt" })).text).toBe("1\tone\n2\ttwo\n3\ttwo");
  expect((await edit({ old: "two", new: "2" })).text).toContain("2 times");
  expect((await edit({ old: "three", new: "3" })).isError).toBe(true);
  await Promise.all([edit({ old: "one\n", new: "$&\n1\n" }), edit({ old: "two", new: "2", all: true })]);
  expect(textOf(dir, "a.txt")).toBe("\uFEFF$&\r\n1\r\n2\r\n2\r\n");
});

test("an image is shown, unless it is too large", async () => {
  const { dir, call } = await open();
  const png = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
  const tall = Buffer.from(png);
  tall.writeUInt32BE(12_000, 20);
  writeFiles(dir, { "dot.png": png, "tall.png": tall });
  expect((await call("read", { path: "dot.png" })).images).toEqual([
    { mediaType: "image/png", data: png.toString("base64") },
  ]);
  expect(await call("read", { path: "tall.png" })).toEqual({ isError: true, text: expect.stringContaining("1×12000") });
});

test.for([true, false])("search finds lines and lists files, with sandbox: %s", async (sandbox) => {
  const { dir, call } = await open({ sandbox });
  writeFiles(dir, { "src/a.ts": "x\nit's 42\n", "b.md": "it's 7", "empty.md": "", "node_modules/c.ts": "it's 1" });
  const search = async (input) => (await call("search", input)).text;
  expect(await search({ pattern: "it's \\d+" })).toBe("b.md:1:it's 7\nsrc/a.ts:2:it's 42");
  expect(await search({ pattern: "it", glob: "*.{ts,js}" })).toBe("src/a.ts:2:it's 42");
  expect(await search({})).toBe("b.md\nempty.md\nsrc/a.ts");
  expect(await search({ pattern: "$(echo it)", path: "src" })).toMatch(/^No line matches\./);
  expect(await search({ glob: "*.rs" })).toBe("There is no such file.");
  expect((await call("search", { pattern: "(" })).isError).toBe(true);
});

test("no tool and no note is led out of the folder, or into .git", async () => {
  const outside = writeFiles(tempDir(), { "handoff.md": "SECRET" });
  const workspace = await open({ dir: `${outside}/app` });
  await workspace.bash("ln -s .. up; ln -s ../handoff.md file; ln -s ../new dangling; ln -s .. .harness; mkfifo pipe");
  for (const path of [
    "../handoff.md",
    `${outside}/handoff.md`,
    "up/handoff.md",
    "file",
    "dangling",
    "dangling/x",
    ".git/config",
    "pipe",
  ]) {
    for (const tool of ["read", "write", "edit"]) {
      expect(
        (await workspace.call(tool, { path, content: "", old: "SECRET", new: "" })).isError,
        `${tool} ${path}`,
      ).toBe(true);
    }
  }
  for (const path of [".", "up", ".."]) {
    expect((await workspace.call("search", { pattern: "SECRET", path })).text).not.toContain("SECRET");
  }
  expect(await workspace.readHandoff()).toBeUndefined();
  await workspace.writeNotes({ "spec.md": "spec" });
  await workspace.bash("ln -s ../../handoff.md .harness/handoff.md");
  expect(await workspace.readHandoff()).toBeUndefined();
  await workspace.writeNotes({ "handoff.md": "notes" });
  expect(await workspace.readHandoff()).toBe("notes");
  expect([readdirSync(outside).sort(), textOf(outside, "handoff.md")]).toEqual([["app", "handoff.md"], "SECRET"]);
});
