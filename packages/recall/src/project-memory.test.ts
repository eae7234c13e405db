import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, folder, git, write } from "../test/projects";
import { openRecall } from "./open-recall";
import { projectMemory } from "./project-memory";

const FIX = {
  criterion: "post-recipe",
  failure: "step 2 (request): 500, SQLITE_BUSY with TOKEN=swordfish",
  summary: "Turned on WAL mode",
  files: ["db.js"],
  commit: "3f786850e387550fdab836ed7e6dc881de23001b",
};

test("an empty or missing folder recalls nothing and writes nothing", async () => {
  const stateDir = folder();
  for (const dir of [folder(), join(folder(), "later")]) {
    expect(await projectMemory({ dir, stateDir }).recall("Build a shop")).toBe("");
  }
  expect(readdirSync(stateDir)).toEqual([]);
});

test("a fix reaches later runs and people, once and without secrets, and the checkout is untouched", async () => {
  const dir = folder();
  git(dir, "init");
  commit(dir, { "db.js": "export function connect() {}" });
  const stateDir = join(dir, ".git/sparloop/recall");
  const memory = projectMemory({ dir, stateDir });
  await memory.rememberFix(FIX);
  await memory.rememberFix(FIX);
  const text = await projectMemory({ dir, stateDir }).recall("Add tags");
  expect(text).toContain("SQLITE_BUSY with TOKEN=[redacted] Fix: Turned on WAL mode (commit 3f786850e3) (db.js)");
  expect(git(dir, "status", "--porcelain", "--ignored")).toBe("");
  expect((await (await openRecall({ dir })).search("sqlite busy")).entries).toHaveLength(1);

  const call = (name: string, input: object) =>
    memory.tools.find((tool) => tool.name === name)?.run(input, { signal: new AbortController().signal });
  expect(await call("recall_search", { query: "busy" })).toContain("WAL mode");
  expect(await call("recall_lookup", { name: "connect" })).toMatch(/db.js:1 function connect\(\).*WAL mode/s);
});

test("the recall keeps to any budget, with the task's files and the most used first", async () => {
  const pages = Array.from({ length: 200 }, (_, n) => [
    `page${n}.ts`,
    `import "./shared"; export function 表示${n}(a: string) {} app.get("/p${n}", show);`,
  ]);
  const dir = folder({ ...Object.fromEntries(pages), "shared.ts": "export class Db {}", "z.ts": "class Invoice {}" });
  const stateDir = folder();
  for (let n = 0; n < 30; n++) await projectMemory({ dir, stateDir }).rememberFix({ ...FIX, criterion: `c${n}` });
  for (const tokens of [1, 50, 333, 2000]) {
    const bytes = Buffer.byteLength(await projectMemory({ dir, stateDir, tokens }).recall("invoices"));
    expect(bytes).toBeLessThanOrEqual(tokens * 3);
    expect(bytes).toBeGreaterThan(tokens * 3 - 200);
  }
  const text = await projectMemory({ dir, stateDir }).recall("Email the invoices");
  expect(text).toMatch(/## Map \(\d+ of 202\)\nz.ts\n {2}class Invoice\nshared.ts\n/);
  expect(text).toMatch(/## Memory.*## Endpoints/s);
});

test("no program that the repository's config names is run", async () => {
  const [dir, outside] = [folder(), folder()];
  git(dir, "init");
  commit(dir, { "a.py": "" });
  const signed = git(dir, "cat-file", "commit", "HEAD").replace("\n\n", "\ngpgsig -----BEGIN PGP SIGNATURE-----\n\n");
  const program = join(outside, "program");
  write(outside, { program: `#!/bin/sh\ntouch ${outside}/ran`, signed });
  chmodSync(program, 0o755);
  git(dir, "update-ref", "HEAD", git(dir, "hash-object", "-w", "-t", "commit", join(outside, "signed")));
  for (const key of ["gpg.program", "core.fsmonitor", "core.pager", "diff.external"]) git(dir, "config", key, program);
  git(dir, "config", "log.showSignature", "true");
  expect(await projectMemory({ dir, stateDir: folder() }).recall("x")).toContain("tester (1)");
  expect(existsSync(join(outside, "ran"))).toBe(false);
  git(dir, "log");
  expect(existsSync(join(outside, "ran"))).toBe(true);
});
