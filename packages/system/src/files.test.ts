import { execFileSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readInside, remove, replaceFile } from "./files";
import { isWithin } from "./paths";

function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), "system-test-"));
  onTestFinished(() => remove(dir));
  return dir;
}

test("a path is within a folder by its parts, not by its letters", () => {
  for (const path of ["/a/b", "/a/b/", "/a/b/..c", "/a/x/../b/c"]) expect(isWithin("/a/b", path)).toBe(true);
  for (const path of ["/a", "/a/bc", "/a/b/../c"]) expect(isWithin("/a/b", path)).toBe(false);
});

test("a replaced file keeps its link and its permissions, and no draft is left", async () => {
  const dir = tempDir();
  await replaceFile(join(dir, "new/file"), "old");
  chmodSync(join(dir, "new/file"), 0o600);
  symlinkSync("new/file", join(dir, "link"));
  await replaceFile(join(dir, "link"), "new");
  expect(readInside(dir, "new/file")).toBe("new");
  expect(lstatSync(join(dir, "link")).isSymbolicLink()).toBe(true);
  expect(statSync(join(dir, "link")).mode & 0o777).toBe(0o600);
  await expect(replaceFile(join(dir, "new"), "over a folder")).rejects.toThrow();
  expect(readdirSync(dir, { recursive: true }).sort()).toEqual(["link", "new", "new/file"]);
});

test("only a plain file inside the folder is read", () => {
  const dir = join(tempDir(), "project");
  mkdirSync(dir);
  writeFileSync(join(dir, "../outside"), "secret");
  writeFileSync(join(dir, "text"), "\uFEFFhello");
  symlinkSync("../outside", join(dir, "link"));
  execFileSync("mkfifo", [join(dir, "pipe")]);
  expect(readInside(dir, "text")).toBe("hello");
  expect(readInside(dir, "text", 3)).toBeUndefined();
  for (const name of ["../outside", "link", "pipe", "missing", "."]) expect(readInside(dir, name)).toBeUndefined();
});
