import { fakeAgent } from "@sparloop/agents";
import type { Agent, AgentTask } from "@sparloop/core";
import { api, browser, codeReview, judge } from "@sparloop/evaluators";
import sharp from "sharp";
import { expect, test } from "vitest";
import { PROVIDERS } from "../../agents/test/every-provider";
import { serveMoves } from "../../agents/test/provider";
import { createHarness, learn, runHarness } from "../src";
import { projectWith } from "./existing-project";
import { APP, LIST, notesServer, POST, scratch } from "./notes-app";
import { holds, planOf } from "./shop";

/**
 * An agent whose every task is done by `handlers`, and then once more by each provider's real client against its strict
 * stand-in, with the same calls, results and answer. So one run stands for a run on each provider.
 */
async function onEveryProvider(handlers) {
  const fake = fakeAgent(handlers);
  const backends = await Promise.all(
    Object.entries(PROVIDERS).map(async ([name, provider]) => {
      const moves = [];
      const { url, requests } = await serveMoves(() => moves.shift() ?? { status: 404 });
      return { name, moves, requests, agent: provider(url), kept: undefined };
    }),
  );

  async function repeat(backend, task: AgentTask, calls, answer) {
    const made = [...calls.map(({ name, input }) => [name, input]), ["submit", answer]];
    backend.moves.push(...made.map((call) => ({ thinking: "So.", calls: [call] })));
    const [results, arrived] = [calls.map(({ result }) => result), []];
    const earlier = task.conversation?.earlier && { ...task.conversation.earlier, state: backend.kept };
    await backend.agent.run({
      ...task,
      tools: task.tools.map((tool) => ({ ...tool, run: () => results.shift() })),
      conversation: task.conversation && { earlier, keep: (state) => (backend.kept = state) },
      takeMessages: undefined,
      report: async (event) => event.type === "tool.called" && arrived.push([event.name, event.input]),
    });
    expect.soft(arrived, `${task.step} on ${backend.name}`).toEqual(made);
  }

  const agent: Agent = {
    name: "every provider",
    async run(task) {
      const doing = fake.run(task);
      const { toolCalls } = fake.calls.at(-1);
      const answer = await doing;
      task.conversation?.keep({});
      await Promise.all(backends.map((backend) => repeat(backend, task, toolCalls, answer))).catch((error) =>
        expect.soft(error, task.step).toBeUndefined(),
      );
      return answer;
    },
  };
  const steps = () => [...new Set(fake.calls.map(({ step }) => step))].sort();
  return { agent, backends, steps, calls: fake.calls };
}

const page = (heading) => `require("node:http").createServer(async (request, response) => {
  const body = JSON.stringify({ model: "m", max_tokens: 9, messages: [{ role: "user", content: "Greet me." }] });
  if (request.url === "/ask") await fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", headers: { "x-api-key": "k" }, body });
  response.setHeader("content-type", "text/html").end('<!doctype html><html lang="en"><title>Hi</title><main><h1>${heading}</h1></main>');
}).listen(process.env.PORT);`;
const GOTO = { do: "goto", path: "/" };
const GREETS = [GOTO, { do: "expect", target: { role: "heading", name: "Hello" }, visible: true }];
const score = (id, evidence) => ({ scores: [{ id, evidence, explanation: "Seen.", score: 9, feedback: "Keep it." }] });

test("every provider takes every request of a run that makes a new app", async () => {
  const headings = ["Hello", "Hello again"];
  const criterion = { id: "greets", description: "It greets.", features: ["greeting"], checks: [{ steps: GREETS }] };
  const { agent, backends, steps } = await onEveryProvider({
    plan: () => planOf("greeting", { pages: true, app: { standIns: ["llm"] } }),
    propose: () => ({ interface: "A heading.", flows: { open: [GOTO] }, criteria: [criterion] }),
    async review({ tools }, call) {
      if (!tools.some(({ name }) => name === "add_hidden_checks")) return { feedback: "That is tested already." };
      await call("add_hidden_checks", { id: "greets", checks: [{ steps: GREETS, guard: true }] });
      await harness.say("Keep it short.");
      return { agreed: true };
    },
    async build(_task, call) {
      const isFirst = headings.length === 2;
      await call("write", { path: "server.cjs", content: page(headings.shift().replace(" ", "</h1><h1>")) });
      await call("bash", { command: "false" });
      if (!isFirst) return { summary: "Added a line.", disputes: [{ id: "greets", reason: "It is too strict." }] };
      await call("try_steps", { steps: [GOTO, { do: "screenshot" }] });
      return { summary: "Built it." };
    },
    rule: () => ({ rulings: [{ id: "greets", upheld: false, reason: "The spec asks for it." }] }),
    reply: () => ({ reply: "Hello." }),
    async judge(_task, call) {
      await call("act", {
        steps: [{ do: "request", method: "POST", path: "/ask", json: { any: { key: [1] } } }, GOTO],
      });
      await call("look", {});
      await call("open_attachment", { name: "mock-up.png" });
      return score("look", ["e2"]);
    },
    codeReview: (_task, call) => call("read", { path: "server.cjs" }).then(() => score("code-review", ["e1"])),
    compare: (_task, call) => call("look").then(() => ({ explanation: "Alike.", better: "neither" })),
  });
  const data = await sharp({ create: { width: 2880, height: 1800, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  const harness = createHarness({
    prompt: "A greeting",
    workspace: scratch(),
    agent,
    app: APP,
    mode: "design",
    context: "continue",
    limits: { rounds: 2, minRounds: 2 },
    attachments: [{ name: "mock-up.png", data }],
    evaluators: [browser(), api(), judge({ answerLlm: true }), codeReview()],
    rubric: [{ id: "look", description: "It is like the mock-up." }],
  });
  const result = await harness.run();

  expect(result.status, JSON.stringify(result)).toBe("passed");
  expect(steps()).toEqual(["build", "codeReview", "compare", "judge", "plan", "propose", "reply", "review", "rule"]);
  for (const { requests } of backends) {
    const sent = requests.map((request) => JSON.stringify(request));
    expect(
      sent.some((text) => text.includes("what will now be tested")),
      "the message was heeded",
    ).toBe(true);
    expect(
      sent.findLast((text) => text.includes('"try_steps"')),
      "the build was continued",
    ).toContain('"Built it.');
  }
});

test("every provider takes every request of learning an app, and of planning a small change to it", async () => {
  const workspace = projectWith({ "server.cjs": notesServer() });
  const { agent, steps, calls } = await onEveryProvider({
    async plan({ tools }, call) {
      if (!tools.some(({ name }) => name === "try_app"))
        return planOf("cart", { edits: [], criteria: [holds("cart")] });
      await call("try_app", { app: { ...APP, env: { MODE: "test" } } });
      return planOf("notes", { app: APP });
    },
    async learn(_task, call) {
      await call("act", { steps: [POST] });
      await call("put_criterion", {
        criterion: { id: "lists", description: "It lists.", checks: [{ steps: [POST, LIST] }] },
      });
      return {};
    },
  });
  const options = { workspace, agent, evaluators: [api(), judge()] };
  expect(await learn(options)).toMatchObject({ status: "passed", written: true });
  expect(await runHarness({ ...options, prompt: "Add a cart", approve: () => "later" })).toMatchObject({
    status: "waiting",
  });
  expect([steps(), calls.length]).toEqual([["learn", "plan"], 3]);
});
