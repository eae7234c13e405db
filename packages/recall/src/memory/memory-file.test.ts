import { execFile } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { commit, folder, git, open, overviewOf } from "../../test/projects";
import { PROJECT_MEMORY } from "./memory-file";

const FROZEN = readFileSync(new URL("../../test/frozen/memory-v1.jsonl", import.meta.url), "utf8");

test("version 1 is read, however it was saved and merged", async () => {
  const { entries } = await overviewOf({ [PROJECT_MEMORY]: FROZEN });
  expect(entries).toMatchObject([
    { kind: "error", text: "Café names were garbled.", fix: "Send a charset.", files: ["src/server.ts"] },
    { id: "1a1b2c3d4e5f", text: "Sessions live in Redis." },
  ]);
  const mangled = `\uFEFF${(FROZEN + FROZEN).split("\n").reverse().join(" \r\n")}`;
  expect(await overviewOf({ [PROJECT_MEMORY]: mangled })).toMatchObject({ entries, notices: [] });
});

test("lines that cannot be read are named and kept, and an open last line swallows nothing", async () => {
  const before = `<<<<<<< HEAD\n{"v":2}\n{"v":1,"id":"a","at":"soon","kind":"note","text":""}\n{"v":1,"id":"cut`;
  const { dir, recall } = await open({ [PROJECT_MEMORY]: before });
  await recall.remember({ text: "two\nlines" });
  const { entries, notices } = await recall.overview();
  expect(entries).toMatchObject([{ text: "two\nlines" }]);
  expect(notices.join("\n")).toMatch(/:1 .*not JSON.*\n.*:2 .*Upgrade.*\n.*:3 .*"at".*\n.*:4 /);
  expect(readFileSync(join(dir, PROJECT_MEMORY), "utf8")).toContain(before);
});

test("an entry supersedes another, and a task the task before", async () => {
  const { recall } = await open();
  const old = await recall.remember({ text: "use REST" });
  await recall.remember({ kind: "task", text: "use the first task" });
  expect((await recall.search("use")).entries).toHaveLength(2);
  await recall.remember({ text: "use gRPC", supersedes: old.id });
  await recall.remember({ kind: "task", text: "use the second task" });
  expect((await recall.search("use")).entries.map(({ text }) => text).sort()).toEqual([
    "use gRPC",
    "use the second task",
  ]);
  await expect(recall.remember({ text: "x", supersedes: "nope" })).rejects.toThrow('no entry "nope"');
});

test("secrets never reach the file", async () => {
  const { dir, recall } = await open();
  await recall.remember({ text: "PASSWORD=swordfish failed", fix: "use redis://:swordfish@cache" });
  expect(readFileSync(join(dir, PROJECT_MEMORY), "utf8")).not.toContain("swordfish");
});

test("branches that both remember merge with no conflict", async () => {
  const { dir, recall } = await open();
  git(dir, "init");
  for (const [text, ...checkout] of [
    ["base", "-b", "trunk"],
    ["left", "-b", "left"],
    ["right", "trunk"],
  ]) {
    git(dir, "checkout", ...checkout);
    await recall.remember({ text });
    commit(dir);
  }
  git(dir, "merge", "left");
  const { entries, notices } = await recall.overview();
  expect([entries.map(({ text }) => text), notices]).toEqual([["right", "left", "base"], []]);
});

test("processes that write at once lose nothing", async () => {
  const { dir, recall } = await open();
  const child = fileURLToPath(new URL("../../test/child.ts", import.meta.url));
  const run = (name: string) => promisify(execFile)(process.execPath, ["--import=tsx", child, "remember", dir, name]);
  await Promise.all(["a", "b", "c"].map(run));
  const { entries, notices } = await recall.overview();
  expect([new Set(entries.map(({ text }) => text)).size, notices]).toEqual([120, []]);
});

test("a link out of the project is neither read nor written", async () => {
  const [{ dir, recall }, outside] = [await open(), folder({ "memory.jsonl": FROZEN })];
  symlinkSync(outside, join(dir, ".sparloop"));
  expect((await recall.overview()).entries).toEqual([]);
  await expect(recall.remember({ text: "x" })).rejects.toThrow("leads outside");
  expect([readdirSync(outside), readFileSync(join(outside, "memory.jsonl"), "utf8")]).toEqual([
    ["memory.jsonl"],
    FROZEN,
  ]);
});
