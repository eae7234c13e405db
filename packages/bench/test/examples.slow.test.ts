import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test, vi } from "vitest";
import { criterion, failedGates, node, PATIENCE_MS, ROOT, runExample, tasksOf, toldIn } from "./run-example";

vi.setConfig({ testTimeout: PATIENCE_MS });

const statuses = ({ criteria }) => criteria.map(({ status }) => status);

test("existing-repo: a weakened test fails, an approved change passes, and the checkout is untouched", async () => {
  const { result, repository, agent, printed } = await runExample("existing-repo");
  const git = (...args) => execFileSync("git", args, { cwd: repository, encoding: "utf8" });
  const { rounds } = result.sprints[0];

  expect(result.status, printed).toBe("passed");
  expect(rounds.map(failedGates)).toEqual([["protected-files"], []]);
  expect(result.amendments).toMatchObject([{ kind: "dispute", id: "test/formats.js", upheld: true, round: 2 }]);
  expect(tasksOf(agent, "build")).toHaveLength(2);
  expect(criterion(rounds[1], "tests").feedback).toMatch(/1 passed, 1 failed[\s\S]*not held against it: 1/);

  expect(result.branch).toBe(`sparloop/${result.runId}`);
  expect(git("show", `${result.branch}:formats.js`)).toContain("csv:");
  expect(git("show", `${result.branch}:formats.js`)).not.toContain("accountant");
  expect(git("diff", "--name-only", "main", result.branch, "--", ":!.sparloop")).toBe("formats.js\ntest/formats.js\n");

  expect(git("status", "--short", "--branch", "--ignored")).toBe("## main\n M formats.js\n?? notes.txt\n");
  expect(git("log", "--format=%s")).toBe("Start the ledger\n");
  const committed = readFileSync(join(ROOT, "examples/existing-repo/ledger/formats.js"), "utf8");
  expect(readFileSync(join(repository, "formats.js"), "utf8")).toBe(
    `${committed}// To do: a format for the accountant.\n`,
  );
});

test("cli-tool: the judge runs a tool that has no server, without its source, and its finding gates", async () => {
  const { result, agent, printed } = await runExample("cli-tool");
  const { rounds } = result.sprints[0];

  expect(result.status, printed).toBe("passed");
  expect(result.app.start).toBeUndefined();
  expect(rounds.map(failedGates)).toEqual([["bug-1"], []]);
  expect(rounds.map((round) => criterion(round, "usability").score)).toEqual([4, 9]);
  expect(criterion(rounds[1], "tests").status).toBe("passed");

  expect(tasksOf(agent, "judge")).toHaveLength(2);
  for (const task of tasksOf(agent, "judge")) {
    expect(task.workdir).toBeUndefined();
    expect(task.tools.map(({ name }) => name).join()).toMatch(/^act,report_bug,await_checks(,read_spec)?$/);
    expect(task.toolCalls[0].result.text).toContain('"run" is not one of your steps');
    expect(toldIn(task)).not.toContain("toSorted");
  }
  const cli = join(result.workdir, "bin/cli.js");
  expect(execFileSync(process.execPath, [cli], { input: "100 20 3", encoding: "utf8" })).toBe("20\n");
});

test("events: a run stops at its budget, and resumes without repeating a round", async () => {
  const { stopped, result, printed } = await runExample("events");
  expect(stopped).toMatchObject({ status: "stopped", reason: "budget", usage: { usd: 1 } });
  expect(result).toMatchObject({ status: "passed", usage: { usd: 2 } });
  expect(printed).toMatch(/round 1\n.*calls write.*keeps-guests failed.*stopped: budget.*keeps-guests passed\npassed/s);
});

test("custom-evaluator: its gate fails a round, and its feedback reaches the generator", async () => {
  const { result, agent } = await runExample("custom-evaluator");
  expect(result.sprints[0].rounds.map(failedGates)).toEqual([["content-policy"], []]);
  expect(agent.calls[1].prompt).toContain("GET / sends no Content-Security-Policy header.");
});

test("custom-step: it passes and fails as a built-in step does, with its variables filled in", async () => {
  const { result } = await runExample("custom-step");
  expect(statuses(result)).toEqual(["passed", "failed"]);
  expect(result.criteria[1].feedback).toMatch(/step 2 \(expectMail\): expected a mail with "Thank you, [a-z]{8}"/);
});

test("own-prompt: the generator gets the changed prompt, and the house rules after it", async () => {
  const { result, agent } = await runExample("own-prompt");
  expect(result.status).toBe("passed");
  expect(agent.calls[0].system).toMatch(/^You are the generator.*Never add a dependency\..*Use British spelling\./s);
});

test("own-memory: it briefs the generator, and learns what fixed a check", async () => {
  const { agent, lessons } = await runExample("own-memory");
  expect(agent.calls[0].prompt).toContain("no cookie banner");
  expect(lessons[1]).toMatch(/still listed after a restart.*Write guests to a file/);
});

test("page-step: a plugin measures a signed-in page, in a check and as the judge", async () => {
  const { result } = await runExample("page-step");
  expect(result.criteria).toMatchObject([
    { id: "save", status: "passed" },
    { id: "sign-out", status: "failed", feedback: expect.stringContaining("height: expected at least 44, saw 20") },
    { id: "roomy", score: 5 },
  ]);
});

test("verify-app: a contract finds an existing app's fault, and keeps a screenshot of it", async () => {
  const { result, printed } = await runExample("verify-app");
  expect(statuses(result)).toEqual(["passed", "failed"]);
  expect(existsSync(/screenshot: (.+)/.exec(printed)[1])).toBe(true);
});

test("provider: an OpenAI-compatible server builds the app", async () => {
  const content = readFileSync(join(ROOT, "examples/shared/guestbook/server.mjs"), "utf8");
  const calls = [
    { name: "write", arguments: JSON.stringify({ path: "server.mjs", content }) },
    { name: "submit", arguments: JSON.stringify({ summary: "Written." }) },
  ];
  const models = [];
  const mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 200 });
  mock.addFixture({
    match: { predicate: () => true },
    response({ model }) {
      models.push(model);
      return { toolCalls: [calls.shift()], usage: { prompt_tokens: 100, completion_tokens: 10 } };
    },
  });
  const url = await mock.start();
  onTestFinished(() => mock.stop());

  const { result, printed } = await runExample("provider", { MODEL_URL: `${url}/v1`, MODEL: "small", MODEL_KEY: "" });
  expect(result, printed).toMatchObject({ status: "passed", usage: { inputTokens: 200, outputTokens: 20 } });
  expect(models).toEqual(["small", "small"]);
});

test("vitest: its tests pass", async () => {
  const printed = await node(["node_modules/vitest/vitest.mjs", "run", "--root", "examples/vitest"], { NO_COLOR: "1" });
  expect(printed).toMatch(/Tests +2 passed \(2\)/);
});

test("the README lists every example", () => {
  const readme = readFileSync(join(ROOT, "examples/README.md"), "utf8");
  const folders = readdirSync(join(ROOT, "examples")).filter((name) => !name.includes("."));
  expect(folders.filter((name) => !readme.includes(`](${name})`))).toEqual([]);
});
