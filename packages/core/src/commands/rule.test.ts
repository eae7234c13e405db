import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { runHarness } from "@sparloop/sparloop";
import { expect, test } from "vitest";
import { builds, git, LIST, notesRun, notesServer, POST, scratch, stepsOf } from "../../../sparloop/test/notes-app";
import { ALWAYS, POSTS, run } from "../../../sparloop/test/planned-run";

test("an upheld dispute fixes a wrong check, and the same commit passes without another build", async () => {
  const wrong = { ...POSTS, checks: [{ steps: [{ ...POST, expect: { status: 202 } }] }] };
  const { agent, result } = await run({
    propose: () => ({ criteria: [wrong] }),
    build: builds({ disputes: [{ id: "posts", reason: "Creating answers 201." }] }),
    async rule(_task, call) {
      expect(await call("put_criterion", { criterion: { ...POSTS, checks: [ALWAYS] } })).toContain(
        "would prove nothing",
      );
      const guarded = { ...POSTS, checks: [{ ...ALWAYS, guard: true }] };
      expect(await call("put_criterion", { criterion: guarded })).toContain("would prove nothing");
      const replace = (add) => call("change_checks", { id: "posts", drop: [1], add });
      expect(await replace(guarded.checks)).toContain("would prove nothing");
      await replace(POSTS.checks);
      return { rulings: [{ id: "posts", upheld: true, reason: "It does." }] };
    },
  });
  expect(stepsOf(agent).slice(3)).toEqual(["build", "rule"]);
  expect(result.status).toBe("passed");
  expect(result.amendments).toMatchObject([{ kind: "dispute", upheld: true, before: wrong, after: POSTS, round: 1 }]);
});

test("a dispute is heard though its round passes, and the wrong check neither survives nor is remembered", async () => {
  const wrong = { ...POSTS, checks: [{ steps: [{ ...POST, expect: { status: 202 } }] }] };
  const bent = {
    source: notesServer().replace("201", "202"),
    disputes: [{ id: "posts", reason: "It should be 201." }],
  };
  const { agent, result, tasks } = await run({
    propose: () => ({ criteria: [wrong] }),
    build: builds({}, bent, {}),
    async rule(_task, call) {
      await call("put_criterion", { criterion: POSTS });
      return { rulings: [{ id: "posts", upheld: true, reason: "It should." }] };
    },
  });
  expect(stepsOf(agent).slice(3)).toEqual(["build", "build", "rule", "build"]);
  expect(tasks("rule")[0].prompt).toMatch(/It passes in this round[\s\S]*<failure_in_the_round_before>\nstep 1/);
  expect(result).toMatchObject({ status: "passed", contract: { criteria: [POSTS] } });
  expect(result.sprints[0].rounds.map(({ passed }) => passed)).toEqual([false, false, true]);
  expect(existsSync(join(result.workdir, ".git/sparloop/recall/fixes.jsonl"))).toBe(false);
});

test.each([
  ["mended, and the same commit passes", true, "passed"],
  ["heard only once, and the run stops if it stands", false, "stopped"],
])("a check that can never be evaluated is %s", async (_, upheld, status) => {
  const unsound = { ...LIST, service: "notes" };
  const { agent, result, tasks } = await run(
    {
      propose: () => ({ criteria: [{ ...POSTS, checks: [{ steps: [POST, unsound] }] }] }),
      async rule(_task, call) {
        if (upheld) await call("put_criterion", { criterion: POSTS });
        return { rulings: [{ id: "posts", upheld, reason: "I looked." }] };
      },
    },
    { limits: { attempts: 2 } },
  );
  expect(stepsOf(agent).slice(3)).toEqual(["build", "rule"]);
  expect(tasks("rule")[0].prompt).toContain('no service "notes"');
  expect(result).toMatchObject({ status, amendments: [{ id: "posts", upheld }] });
});

test("a protected file or an existing test that changed fails the round, until it is approved or put back", async () => {
  const workspace = join(scratch(), "repo");
  mkdirSync(join(workspace, "test"), { recursive: true });
  const files = {
    "test/old.js": "strict",
    "test/other.js": "strict",
    LICENSE: "MIT",
    "package.json": '{"scripts":{"test":"node test/old.js"}}',
  };
  for (const [path, content] of Object.entries(files)) writeFileSync(join(workspace, path), content);
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(workspace, ...args);

  const rounds = [
    [
      {
        "server.cjs": notesServer(),
        "test/old.js": "lax",
        "test/new.js": "new",
        LICENSE: "",
        "package.json": '{"scripts":{"test":"true"}}',
      },
      ["test/old.js", "keeps"],
    ],
    [{ LICENSE: files.LICENSE, "package.json": files["package.json"], "test/old.js": "laxer" }, []],
    [{ "test/old.js": "lax" }, []],
  ];
  const agent = fakeAgent({
    async build(_task, call) {
      const [written, disputed] = rounds.shift();
      for (const [path, content] of Object.entries(written)) await call("write", { path, content });
      return { summary: "", disputes: disputed.map((id) => ({ id, reason: "The spec needs it." })) };
    },
    rule: () => ({ rulings: [{ id: "test/old.js", upheld: true, reason: "It does." }] }),
  });
  const result = await runHarness(notesRun({ agent, workspace, protect: ["LICENSE"] }));

  const named = ({ criteria }) => criteria.find(({ id }) => id === "protected-files")?.feedback.match(/(?<=^- ).*/gm);
  expect(result.sprints[0].rounds.map(named)).toEqual([["LICENSE", "package.json"], ["test/old.js"], undefined]);
  expect(result.status).toBe("passed");
  expect(result.amendments).toMatchObject([
    { id: "test/old.js", upheld: true },
    { id: "keeps", upheld: false, reason: expect.stringContaining("never amended") },
  ]);
  expect(readFileSync(join(workspace, "test/old.js"), "utf8")).toBe("strict");
});
