import { spawnSync } from "node:child_process";
import { fakeAgent } from "@sparloop/agents";
import { api, code } from "@sparloop/evaluators";
import { renderReport } from "@sparloop/report";
import { memoryStore } from "@sparloop/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { runHarness } from "../src";
import { summarize } from "../src/cli/summary";
import { projectWith, resultIn, writing } from "./existing-project";
import { APP, builds, LIST, notesRun, notesServer, POST, scratch, stepsOf } from "./notes-app";

const suite = (...names) => names.map((name) => `require("node:test")("${name}", () => {});`).join("\n");
const TESTED = {
  "server.cjs": notesServer({ persists: false }),
  "cart.test.cjs": suite("adds", "totals"),
  "suites.txt": "cart.test.cjs",
};
const tested = (agent, rounds) =>
  notesRun({
    agent,
    workspace: projectWith(TESTED),
    app: { ...APP, test: "node --test $(cat suites.txt)" },
    evaluators: [api(), code()],
    limits: { rounds },
  });
const SWAPPED = { "server.cjs": notesServer(), "new.test.cjs": suite("a", "b", "c"), "suites.txt": "new.test.cjs" };

test("tests that no longer run fail the round, however many new ones pass, until the evaluator allows it", async () => {
  const agent = fakeAgent({
    build: writing(SWAPPED, { "notes.txt": "x", disputes: [{ id: "tests", reason: "The cart is gone." }] }),
    rule: () => ({ rulings: [{ id: "tests", upheld: true, reason: "So it is." }] }),
  });
  const result = await runHarness(tested(agent, 2));

  expect(agent.calls[1].prompt).toContain("Tests that passed before no longer run.\n- adds\n- totals");
  expect(agent.calls[2].prompt).toMatch(/suites\.txt.*<lost_tests>.*- adds/s);
  expect(result.status).toBe("passed");
});

test("the usual test files of other languages are protected, and their namesakes are not", async () => {
  const tests = ["shop/tests.py", "spec/models/cart.rb", "src/CartTest.java", "Cart.Tests/Cart.cs", "cart.cy.ts"];
  const files = (content) =>
    Object.fromEntries([...tests, "src/Contest.java", "spec/api.yaml"].map((name) => [name, content]));
  const agent = fakeAgent({ build: writing({ ...files("pass"), "server.cjs": notesServer() }) });
  const result = await runHarness(notesRun({ agent, workspace: projectWith(files("assert")), limits: { rounds: 1 } }));
  expect(
    resultIn(result, 1, "protected-files")
      .feedback.match(/(?<=^- ).*/gm)
      .sort(),
  ).toEqual(tests.sort());
});

test("a base commit that does not start is said to, and proves nothing", async () => {
  const store = memoryStore();
  const workspace = projectWith({ "server.cjs": 'require("node:fs").readFileSync(".env");' });
  const result = await runHarness(
    notesRun({ prompt: "Fix the crash at start", agent: fakeAgent({ build: builds({}) }), workspace, store }),
  );
  const report = await renderReport({ store, runId: result.runId });

  expect(report).toMatch(/did not start before the work.{0,200}ENOENT/s);
  expect(report).not.toContain("failed before the work");
});

test("the summary gives the cause of a failed start once, and counts no score as a gate", async () => {
  const criteria = [
    ...["a", "b"].map((id) => ({ id, description: "Notes.", checks: [{ steps: [POST, LIST] }] })),
    { id: "taste", description: "It is tasteful." },
  ];
  const judge = { name: "judge", judges: true, evaluate: () => [] };
  const agent = fakeAgent({ build: builds({ source: 'require("no-such-package");' }) });
  const options = { agent, contract: { criteria }, evaluators: [api(), judge], limits: { rounds: 1 } };
  const summary = summarize(await runHarness(notesRun(options)), ".").join("\n");

  expect(summary).toContain("0 of 3 gates");
  expect(summary.match(/: .*(start|module).*/g)).toEqual([": Error: Cannot find module 'no-such-package'"]);
});

const small = scratchDisk();

test.skipIf(!small)("a full disk stops the run, and uses no round", async () => {
  const workspace = scratch();
  vi.stubEnv("TMPDIR", small?.());
  onTestFinished(() => void vi.unstubAllEnvs());
  const fill = 'require("node:fs").writeFileSync(process.env.DATA_DIR + "/big", Buffer.alloc(9e6));';
  const agent = fakeAgent({ build: builds({ source: fill + notesServer() }) });
  const result = await runHarness(notesRun({ agent, workspace }));

  expect(result).toMatchObject({ status: "stopped", message: expect.stringContaining("is full") });
  expect(stepsOf(agent)).toEqual(["build"]);
});

/** Makes a disk of 8 MB for the length of a test, where this user may mount one. */
function scratchDisk() {
  if (process.getuid?.() !== 0 || spawnSync("unshare", ["--mount", "true"]).status !== 0) return undefined;
  return () => {
    const dir = scratch();
    expect(spawnSync("mount", ["-t", "tmpfs", "-o", "size=8m,mode=755", "tmpfs", dir]).status).toBe(0);
    onTestFinished(() => void spawnSync("umount", ["--lazy", dir]));
    return dir;
  };
}
