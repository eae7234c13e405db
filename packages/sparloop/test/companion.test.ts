import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { api } from "@sparloop/evaluators";
import { afterEach, expect, test, vi } from "vitest";
import { callTool, projectTools, stopHook } from "../src/entries/index";
import { APP, git, notesServer, POST, REFUSE_EMPTY, scratch } from "./notes-app";

afterEach(() => vi.unstubAllEnvs());

const REFUSES = { id: "refuses", description: "An empty note is refused.", checks: [{ steps: [REFUSE_EMPTY] }] };

function project() {
  const dir = scratch();
  vi.stubEnv("XDG_CACHE_HOME", scratch());
  git(dir, "init", "--quiet");
  const write = (options) => writeFileSync(join(dir, "server.cjs"), notesServer(options));
  write({ validates: false });
  const prepare = vi.fn(async () => {});
  const evaluators = [api(), { name: "watcher", prepare }];
  const task = { tools: projectTools({ dir, evaluators }), signal: new AbortController().signal, report() {} };
  const call = async (name, input = {}) => (await callTool(task, name, input)).text;
  return { dir, write, call, prepare, hook: (options) => stopHook({ dir, evaluators, ...options }) };
}

test("an agent tries steps, adds a check, and is held until that passes", async () => {
  const { dir, write, call, hook, prepare } = project();
  expect([await hook(), await call("run_checks")]).toEqual([{}, expect.stringContaining("no checks yet")]);
  expect(await call("try_steps", { steps: [POST], app: APP })).toMatch(/^1\. request: .*201/);
  expect(await call("add_check", { criterion: REFUSES, app: { start: "false" } })).toContain("Not saved");
  const misspelt = { ...REFUSES, checks: [{ steps: [{ do: "requst" }] }] };
  expect(await call("add_check", { criterion: misspelt, app: APP })).toContain('"request"');
  expect(existsSync(join(dir, ".sparloop"))).toBe(false);

  expect(await call("add_check", { criterion: REFUSES, app: APP })).toMatch(/refuses\.yaml.*fails for now/);
  expect(await call("add_check", { criterion: REFUSES })).toContain("already");
  mkdirSync(join(dir, "src"));
  expect(await hook({ dir: join(dir, "src"), wasHeld: true })).toEqual({
    decision: "block",
    reason: expect.stringMatching(/failed: refuses.*400/s),
  });

  write({});
  expect(await call("run_checks", { criteria: ["refuses"] })).toBe("1 of 1 criteria passed.");
  expect(await hook({ wasHeld: true })).toEqual({});
  prepare.mockClear();
  expect([await hook(), prepare.mock.calls]).toEqual([{}, []]);

  git(dir, "add", ".");
  git(dir, "commit", "--quiet", "--message", "Refuse empty notes");
  rmSync(join(dir, ".sparloop/checks/refuses.yaml"));
  expect(await hook()).toEqual({ systemMessage: expect.stringMatching(/changed or removed.*refuses\.yaml/) });
});

test("breaking the checks' files is no way out, and an agent that cannot fix them is let go in the end", async () => {
  const { dir, hook } = project();
  mkdirSync(join(dir, ".sparloop"));
  writeFileSync(join(dir, ".sparloop/project.yaml"), "version: [");
  const answers = [];
  for (const wasHeld of [false, ...Array(7).fill(true), false]) answers.push(await hook({ wasHeld }));
  expect(answers.map(({ decision }) => decision)).toEqual([...Array(7).fill("block"), undefined, "block"]);
  expect(answers[7].systemMessage).toContain("still fail");
});
