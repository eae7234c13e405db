import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { z } from "zod";
import { runHarness } from "../src";
import { APP, builds, COUNT, LIST, POST, REFUSE_EMPTY, scratch, stepsOf } from "./notes-app";

const PLAN = {
  title: "Notes",
  text: "An EMPTY NOTE IS FINE.",
  features: ["post", "count"].map((id) => ({ id, title: id, description: `The RULES OF ${id}.` })),
  sprints: ["post", "count"].map((id) => ({ title: id, goal: `Users can ${id}.`, features: [id] })),
  pages: false,
  app: APP,
};
const PROPOSALS = [
  [
    { id: "posts", description: "A NOTE IS LISTED.", features: ["post"], checks: [{ steps: [POST, LIST] }] },
    { id: "tone", description: "TERSE ERRORS.", features: ["post"] },
  ],
  [{ id: "counts", description: "It counts.", features: ["count"], checks: [{ steps: [POST, COUNT] }] }],
];
const LOOK = { steps: [{ do: "request", path: "/notes" }] };

function scoresFor({ prompt }) {
  const ids = [...prompt.split("<criteria>")[1].matchAll(/^- (\S+): /gm)].map((match) => match[1]);
  return {
    scores: ids.map((id) => ({ id, score: 9.25, evidence: ["e1"], explanation: "WHY", feedback: "Add paging." })),
  };
}

test("the judge meets each sprint's work without the spec once, and its bug is ruled on by the user's words", {
  timeout: 180_000,
}, async () => {
  const proposals = [...PROPOSALS];
  const moves = [
    async (call) => {
      await call("read_spec", { broken: ["An empty note is kept."] });
      await call("report_bug", { title: "Empty", description: "It is refused.", steps: [REFUSE_EMPTY] });
    },
    async () => {},
    async (call) => {
      for (let count = 1; count < 7; count++) await call("act", LOOK);
    },
  ];
  const agent = fakeAgent({
    plan: () => PLAN,
    propose: () => ({ criteria: proposals.shift() }),
    review: () => ({ agreed: true }),
    build: builds(
      { validates: false },
      { disputes: [{ id: "bug-1", reason: "The spec allows it." }] },
      { counts: true },
    ),
    rule: () => ({ rulings: [{ id: "bug-1", upheld: false, reason: "It is broken." }] }),
    async judge(task, call) {
      await call("act", LOOK);
      await moves.shift()?.(call);
      return scoresFor(task);
    },
  });
  const result = await runHarness({ prompt: "MY NOTES", workspace: scratch(), agent, evaluators: [api(), judge()] });
  const tasks = (step) => agent.calls.filter((task) => task.step === step);
  const [first, second, third, ...rest] = tasks("judge");

  expect(result.status).toBe("passed");
  expect(stepsOf(agent).slice(3, 8)).toEqual(["build", "judge", "build", "judge", "rule"]);
  expect(first.prompt).toMatch(/MY NOTES.*not expected yet:\n- count.*first look/s);
  expect(first.system + first.prompt + first.toolCalls[0].result.text).not.toMatch(/IS FINE|RULES OF|IS LISTED|TERSE/);
  expect(first.toolCalls[1].result.text).toMatch(
    /IS FINE.*A model wrote.*IS LISTED.\n {2}covers: POST \/notes.*TERSE/s,
  );

  expect(second.prompt).toMatch(/IS FINE.*<earlier_critique>\nOn tone: Add paging/s);
  expect(second.prompt).not.toMatch(/9\.25|WHY|Round 1\./);
  expect(third.prompt).not.toContain("IS FINE");
  expect(third.toolCalls.map(({ result }) => result.text.includes("IS FINE")).indexOf(true)).toBe(5);
  for (const { tools } of [second, ...rest]) expect(tools.map(({ name }) => name)).not.toContain("read_spec");

  expect(tasks("rule")[0].prompt).toMatch(/MY NOTES.*A model wrote the spec/s);
  for (const [{ system }] of [tasks("rule"), tasks("build"), [first]])
    expect(system).toContain("even where a model's spec");
  expect(readFileSync(join(result.workdir, ".sparloop/spec.md"), "utf8")).toMatch(
    /IS FINE.*## Corrections.*- Empty: It is refused. \(bug-1\)\n\n## Features/s,
  );
});

test("beside slow checks the judge does its work, and hears their results only after the spec", async () => {
  let release = () => {};
  let held = Promise.resolve();
  const hold = { description: "{} waits.", input: z.object({}), asserts: false, run: () => held.then(() => ({})) };
  const write = builds({});
  const agent = fakeAgent({
    plan: () => ({ ...PLAN, features: PLAN.features.slice(0, 1), sprints: PLAN.sprints.slice(0, 1) }),
    propose: () => ({ criteria: [{ ...PROPOSALS[0][0], checks: [{ steps: [{ do: "hold" }, POST, LIST] }] }] }),
    review: () => ({ agreed: true }),
    build(task, call) {
      held = new Promise((resolve) => (release = resolve));
      return write(task, call);
    },
    async judge(task, call) {
      for (const [name, input] of [
        ["act", LOOK],
        ["act", LOOK],
        ["read_spec", { broken: [] }],
        ["act", LOOK],
      ])
        await call(name, input);
      release();
      await call("await_checks", {});
      return scoresFor(task);
    },
  });
  const evaluators = [api(), judge(), { name: "slow", steps: { hold } }];
  // A judge that is known to be scripted would wait for the checks.
  const agents = { evaluator: { name: "model", run: (task) => agent.run(task) } };
  const result = await runHarness({ prompt: "MY NOTES", workspace: scratch(), agent, agents, evaluators });

  const [judging, ...again] = agent.calls.filter(({ step }) => step === "judge");
  const heard = (text) => judging.toolCalls.flatMap(({ result }, index) => (result.text.includes(text) ? [index] : []));
  expect([result.status, again]).toEqual(["passed", []]);
  expect([heard("IS FINE"), heard("still running"), heard("passed posts"), heard("unrestarted-write")]).toEqual([
    [2],
    [2],
    [4],
    [4],
  ]);
});
