import { fakeAgent } from "@sparloop/agents";
import { defineStep } from "@sparloop/core";
import { api, judge } from "@sparloop/evaluators";
import { renderReport } from "@sparloop/report";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { z } from "zod";
import { runHarness, verify } from "../src";
import { projectWith } from "./existing-project";
import { APP, builds, LIST, notesRun, notesServer, POST, stepsOf } from "./notes-app";

const contractOf = (...steps) => ({ criteria: [{ id: "posts", description: "It takes notes.", checks: [{ steps }] }] });
const rubric = [{ id: "depth", description: "It is thorough." }];
const SCORES = { scores: [{ id: "depth", score: 9, evidence: ["e1"], explanation: "Sound.", feedback: "Keep it." }] };
const ROUTE = { kind: "untouched-route", subject: "/count" };

test("verify lists gaps when it is asked to, and they fail nothing", async () => {
  const options = { contract: contractOf(POST), dir: projectWith({ "server.cjs": notesServer() }), app: APP };
  expect(await verify({ ...options, gaps: true })).toMatchObject({
    passed: true,
    gaps: [{ kind: "unnoticed-write", subject: "POST /notes" }, ROUTE],
  });
  expect(await verify(options)).not.toHaveProperty("gaps");
});

test("the judge is told the gaps and closes one with a check that is kept, and the report shows the rest", async () => {
  const told = [];
  const store = memoryStore();
  const agent = fakeAgent({
    build: builds({}),
    async judge(_, call) {
      const attempts = [[{ ...POST, expect: { status: 418 } }], [POST], [POST, { do: "restartApp" }, LIST]];
      for (const steps of attempts)
        told.push(await call("add_check", { title: "Kept", description: "A note lasts.", steps }));
      return SCORES;
    },
  });
  const result = await runHarness(
    notesRun({ agent, store, rubric, contract: contractOf(POST), evaluators: [api(), judge()] }),
  );

  expect(agent.calls[1].prompt).toMatch(/<gaps>\n- unnoticed-write POST \/notes.*\n- untouched-route \/count/);
  expect(told.join()).toMatch(/did not pass.*closed no gap.*now a gate \("guard-1"\)/s);
  expect(result).toMatchObject({ status: "passed", gaps: [ROUTE] });
  expect(result.contract.criteria[1]).toMatchObject({ id: "guard-1", checks: [{ guard: true }] });
  const report = await renderReport({ store, runId: result.runId, format: "markdown" });
  expect(report).toContain("## Gaps\n\n- /count (untouched route)");
  expect(report).not.toContain("finding");
});

/** A run whose one check cannot end on the built app before the judge has begun. */
function withSlowChecks(judging) {
  let begin: () => void;
  const begun = new Promise<void>((resolve) => (begin = resolve));
  const wait = defineStep({ description: "waits", input: z.object({}), timeLimitMs: 100_000, run: () => begun });
  const agent = fakeAgent({
    build: builds({}),
    judge(_, call) {
      begin();
      return judging(call);
    },
  });
  const evaluators = [api(), judge(), { name: "slow", steps: { wait } }];
  // A judge that is known to be scripted would wait for the checks.
  const agents = { evaluator: { name: "model", run: (task) => agent.run(task) } };
  return {
    agent,
    running: runHarness(notesRun({ agent, agents, rubric, evaluators, contract: contractOf(POST, { do: "wait" }) })),
  };
}

test("the judge starts while slow checks run, and hears of their gaps before it has the last word", {
  timeout: 180_000,
}, async () => {
  const exploring = (waits) => async (call) => {
    await call("act", { steps: [{ do: "request", path: "/notes" }] });
    if (waits) await call("await_checks");
    return SCORES;
  };
  const [thorough, hasty] = [withSlowChecks(exploring(true)), withSlowChecks(exploring(false))];
  const results = await Promise.all([thorough.running, hasty.running]);
  const heard = ({ agent }) =>
    agent.calls
      .flatMap(({ prompt, toolCalls }) => [prompt, ...toolCalls.map(({ result }) => result.text)])
      .filter((text) => text.includes("- unnoticed-write POST /notes"));

  expect(results).toMatchObject([{ status: "passed" }, { status: "passed" }]);
  expect(stepsOf(thorough.agent)).toEqual(["build", "judge"]);
  expect(thorough.agent.calls[1].prompt).toContain("still running");
  expect([heard(thorough).length, heard(hasty).length]).toEqual([1, 1]);
});
