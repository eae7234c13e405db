import { fakeAgent } from "@sparloop/agents";
import { api, code } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { scratch } from "../test/notes-app";
import { NODE_APP, POSTGRES_APP, STATIC_APP } from "../test/stack-apps";
import { probeStacks } from "./harness/offered-stacks";
import { defineEvaluator, runHarness } from "./index";
import { STACKS } from "./stacks";

// The stacks react-fastapi and node-cli are run by the examples' tests.

const POST = {
  do: "request",
  method: "POST",
  path: "/api/notes",
  json: { text: "{{unique}}" },
  expect: { status: 201 },
};
const KEPT = [
  POST,
  { do: "restartApp" },
  { do: "request", path: "/api/notes", expect: { json: { $: [{ text: "{{unique}}" }] } } },
  { do: "sql", query: "select text from notes", expect: { json: { $: [{ text: "{{unique}}" }] } } },
];
const says = (text) => ({ do: "request", path: "/", expect: { text: { contains: text } } });

/** A gate that holds if these steps pass on a second instance, started beside the first. */
function secondInstance(steps) {
  return defineEvaluator({
    name: "second",
    criteria: [{ id: "second", description: "A second instance works beside the first." }],
    async evaluate({ reproduce }) {
      const { message } = await reproduce({ title: "Second", description: "It works.", steps });
      return [{ id: "second", passed: message.includes("every step passed"), feedback: message }];
    },
  });
}

/** Builds an app on a stack, with these files in each round, and resolves to each round's failures. */
async function failuresOn(stack, { steps, second, rounds }) {
  const agent = fakeAgent({
    async build(_task, call) {
      for (const [path, content] of Object.entries(rounds.shift())) await call("write", { path, content });
      return { summary: "Built." };
    },
  });
  const result = await runHarness({
    prompt: "Notes",
    workspace: scratch(),
    stack,
    agent,
    contract: { criteria: [{ id: "works", description: "It works.", checks: [{ steps }] }] },
    evaluators: [api(), code(), secondInstance(second)],
    limits: { rounds: rounds.length },
    memory: false,
  });
  expect(result.status, JSON.stringify(result.sprints[0].rounds.at(-1)?.criteria ?? result.message)).toBe("passed");
  expect(agent.calls[0].prompt).toContain(STACKS.find(({ name }) => name === stack).guidance);
  return result.sprints[0].rounds.map(({ criteria }) =>
    criteria.filter(({ status }) => status !== "passed").map(({ id }) => id),
  );
}

test("static serves public/ and nothing beside it", async () => {
  const steps = [says("Hello"), { do: "request", path: "/package.json", expect: { status: 404 } }];
  expect(await failuresOn("static", { steps, second: steps, rounds: [STATIC_APP] })).toEqual([[]]);
});

test("node keeps its data in SQLite, and builds each commit anew", async () => {
  const rounds = [NODE_APP, { "page.html": "Second draft" }];
  const failures = await failuresOn("node", { steps: [says("Second draft"), ...KEPT], second: KEPT, rounds });
  expect(failures).toEqual([["works"], []]);
});

test("react-fastapi-postgres gives each instance a database of its own", { timeout: 900_000 }, async ({ skip }) => {
  const [{ missing }] = await probeStacks(STACKS.filter(({ name }) => name === "react-fastapi-postgres"));
  if (process.env.SPARLOOP_TEST_ALL !== "1") skip(missing.length > 0, `this fails: ${missing.join("; ")}`);
  const app = { steps: [says("Hello"), ...KEPT], second: KEPT, rounds: [POSTGRES_APP] };
  expect(await failuresOn("react-fastapi-postgres", app)).toEqual([[]]);
});

test("a stack whose tools are missing is refused before anything is built", async () => {
  const stack = { ...STACKS[0], name: "mine", requires: ["no-such-tool --version"] };
  const agent = fakeAgent();
  await expect(runHarness({ prompt: "Notes", workspace: scratch(), stack, agent })).rejects.toThrow("no-such-tool");
  expect(agent.calls).toEqual([]);
});
