import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { APP, builds, CONTRACT, LIST, notesRun, scratch } from "./notes-app";

test("house rules reach every step of every role, and a replaced prompt only its own step", async () => {
  const agent = fakeAgent({
    plan: () => ({
      title: "Notes",
      text: "An API for notes at /notes.",
      features: [{ id: "notes", title: "Notes", description: "Keeps notes." }],
      sprints: [{ title: "Notes", goal: "Notes.", features: ["notes"] }],
      pages: false,
    }),
    propose: () => ({ criteria: [{ ...CONTRACT.criteria[0], features: ["notes"] }] }),
    review: () => ({ agreed: true }),
    build: builds({}),
    async judge(_task, call) {
      await call("act", { steps: [{ do: "request", path: LIST.path }] });
      return { scores: [{ id: "taste", evidence: ["e1"], explanation: "Fine.", score: 9, feedback: "None." }] };
    },
  });
  const result = await runHarness({
    ...{ prompt: "Notes", workspace: scratch(), app: APP, agent, evaluators: [api(), judge()] },
    rubric: [{ id: "taste", description: "Tasteful." }],
    instructions: "Use British spelling.",
    prompts: { build: () => "Build it." },
  });
  expect(result.status, result.message).toBe("passed");
  expect(agent.calls.map(({ step }) => step)).toEqual(["plan", "propose", "review", "build", "judge"]);
  for (const { step, system } of agent.calls) {
    expect(system).toContain("Use British spelling.");
    expect(system.startsWith("Build it.")).toBe(step === "build");
  }
});

test("a prompt for a step that does not exist, or a memory that cannot recall, is refused", async () => {
  const run = (options) => runHarness(notesRun({ agent: fakeAgent(), ...options }));
  await expect(run({ prompts: { biuld: String } })).rejects.toThrow('did you mean "build"');
  await expect(run({ prompts: { generator: String } })).rejects.toThrow("known: plan, learn, propose");
  await expect(run({ memory: { tools: [] } })).rejects.toThrow("an object with `recall`");
});
