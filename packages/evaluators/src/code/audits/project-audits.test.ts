import { readdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../test/project";
import { startTarget } from "../../../test/target";
import { code } from "../code";
import { readDiagnostics } from "./diagnostics";

const manifest = (scripts) => ({ "package.json": JSON.stringify({ scripts }) });
const suite = (tests) =>
  `const { test } = require("node:test"), assert = require("node:assert");\n${Object.entries(tests)
    .map(([name, holds]) => `test("${name}", () => assert.ok(${holds}));`)
    .join("\n")}`;

async function project(files, config = {}, options = {}) {
  const workdir = folderWith(files);
  const target = await startTarget(undefined, { workdir, app: { config } });
  const context = { ...target, contract: { criteria: [] }, pages: false };
  const audit = (id) =>
    code(options)
      .audits.find((one) => one.id === id)
      .run(context);
  const keys = async (id) => (await audit(id)).problems.map(({ key }) => key);
  return { ...target, audit, keys };
}

test("build, types and tests gate, and lint informs", () => {
  const gates = Object.fromEntries(code().audits.map(({ id, gates }) => [id, gates]));
  expect(gates).toEqual({ build: true, types: true, lint: false, tests: true });
});

test("an audit with nothing to run does not apply", async () => {
  const placeholder = manifest({ test: 'echo "Error: no test specified" && exit 1' });
  for (const { audit } of [
    await project({}),
    await project(placeholder),
    await project(placeholder, { test: "npm test" }),
  ]) {
    for (const id of ["build", "types", "lint", "tests"]) expect(await audit(id)).toBeUndefined();
  }
});

test("a test that was red keeps its key in another checkout, and a new failure gets a new one", async () => {
  const base = await project({ ...manifest({ test: "node --test" }), "a.test.js": suite({ old: false, fine: true }) });
  const later = await project({ "a.test.js": `\n\n${suite({ fine: false, old: false })}` }, { test: "node --test" });
  expect(await base.keys("tests")).toEqual(["a.test.js > old"]);
  expect(await later.keys("tests")).toEqual(["a.test.js > fine", "a.test.js > old"]);

  writeFiles(later.workdir, { "a.test.js": "syntax error here" });
  expect(await later.keys("tests")).toEqual([expect.not.stringContaining("old")]);
});

test("tests that pass are counted and their output is kept, on a port and data of their own", async () => {
  const write = `process.env.PORT > 0 && !require("fs").writeFileSync(process.env.DATA_DIR + "/app.db", "")`;
  const { audit, app, evidence } = await project({ "a.test.js": suite({ write }) }, { test: "node --test" });
  expect(await audit("tests")).toEqual({
    problems: [],
    summary: "node --test: 1 passed, 0 failed",
    evidence: evidence.saved,
    held: { count: 1, names: ["write"] },
  });
  expect(evidence.saved).toHaveLength(1);
  expect(readdirSync(app.env.DATA_DIR)).toEqual([]);
});

test.each([
  ["true", {}],
  ["node --test", {}],
  ["node --test", { "a.test.js": "" }],
])("%s with %j runs no test, and is no pass", async (command, files) => {
  expect(await (await project(files, { test: command })).keys("tests")).toEqual(["no test ran"]);
});

test("a command that never ends is a problem", async () => {
  const { keys } = await project({}, { test: "echo 3 passed; sleep 60" }, { auditTimeoutMs: 200 });
  expect(await keys("tests")).toEqual(["timed out"]);
});

test("type errors are keyed without their lines, and a repeat counts as new", async () => {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const { audit } = await project({
    ...manifest({ typecheck: `node "${tsc}" --noEmit --skipLibCheck --lib es5 a.ts` }),
    "a.ts": 'const a: number = "x";\nconst b: number = "y";',
  });
  const key = "a.ts: TS2322: Type 'string' is not assignable to type 'number'.";
  expect((await audit("types")).problems).toEqual([
    { key, message: expect.stringContaining("a.ts(1,7)") },
    { key: `${key} #2`, message: expect.stringContaining("a.ts(2,7)") },
  ]);
});

test("reads the errors of linters, and leaves their warnings", () => {
  const output = [
    "src/a.js\n  1:7  error    'x' is never used  no-unused-vars\n  2:1  warning  No console  no-console",
    "src/b.ts:3:1 lint/suspicious/noDebugger  FIXABLE  ━━━━",
    'app/main.py:4: error: Name "y" is not defined\napp/main.py:4: note: See the docs',
  ].join("\n");
  expect(readDiagnostics(output).map(({ key }) => key)).toEqual([
    "src/a.js: 'x' is never used no-unused-vars",
    "src/b.ts: lint/suspicious/noDebugger",
    'app/main.py: error: Name "y" is not defined',
  ]);
});

test("finds the build of a package one level down", async () => {
  const { audit } = await project({
    "web/package.json": JSON.stringify({ scripts: { build: "echo Error: no entry >&2; exit 1" } }),
    "web/node_modules/.keep": "",
  });
  expect((await audit("build")).problems).toEqual([
    { key: "web: the command failed: Error: no entry", message: expect.stringContaining("no entry") },
  ]);
});

test("a manifest that is not JSON fails, and one that is a symlink to elsewhere is not read", async () => {
  expect(await (await project({ "package.json": "{" })).keys("build")).toHaveLength(1);
  const linked = await project({});
  symlinkSync(join(folderWith(manifest({ build: "true" })), "package.json"), join(linked.workdir, "package.json"));
  expect(await linked.audit("build")).toBeUndefined();
});
