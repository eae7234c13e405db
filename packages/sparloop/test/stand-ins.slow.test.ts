import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { fakeAgent } from "@sparloop/agents";
import { api, code, exportSuite, judge } from "@sparloop/evaluators";
import { standInStarter } from "@sparloop/standins";
import { expect, onTestFinished, test } from "vitest";
import { defineEvaluator, runHarness, verify } from "../src";
import { serveApp } from "../src/runs/serve-app";
import { scratch, statuses } from "./notes-app";

const dir = fileURLToPath(new URL(".", import.meta.url));
const app = {
  start: "node outside-app.mjs",
  standIns: ["llm", "mail", "payments"],
  env: { STRIPE_KEY: "$PAYMENTS_API_KEY" },
};
const when = "{{unique}}";
const email = "Ann-{{unique}}@example.com";
const post = (path, json, expect = { status: 200 }) => ({ do: "request", method: "POST", path, json, expect });
const ask = (expect) => post("/reading", { question: "Will {{unique}} last?" }, expect);
const criteriaOf = (checks) =>
  Object.entries(checks).map(([id, steps]) => ({ id, description: id, checks: [{ steps }] }));

function webhooks(scheme, more = {}) {
  const signed = {
    do: "webhook",
    path: `/${scheme}`,
    scheme,
    from: "payments",
    json: { id: "évt {{unique}}" },
    ...more,
  };
  return [
    { ...signed, expect: { status: 200 } },
    { ...signed, secret: "whsec_Zm9yZ2Vk", expect: { status: 400 } },
    ...(scheme === "hmac" ? [] : [{ ...signed, ageSeconds: 3600, expect: { status: 400 } }]),
  ];
}

const contract = {
  criteria: criteriaOf({
    reading: [
      { do: "stub", service: "llm", when, reply: "The Tower means {{unique}}" },
      ask({ json: { "$.reading": "The Tower means {{unique}}" } }),
      {
        do: "expectCall",
        service: "llm",
        when,
        count: 1,
        text: { contains: "Read the Tower." },
        json: { "$.stream": true },
      },
    ],
    // With no `when` it would fail its neighbours, did it not run alone.
    down: [{ do: "stub", service: "llm", fault: "overloaded" }, ask({ status: 400 })],
    reset: [
      post("/forgot", { email }),
      {
        do: "expectMail",
        to: "ann-{{unique}}@example.com",
        subject: { contains: "Reset" },
        save: { link: "(http\\S+)" },
      },
      { do: "request", path: "{{link}}", expect: { status: 200 } },
      { do: "request", path: "{{link}}", expect: { status: 400 } },
    ],
    charge: [
      { do: "stub", service: "payments", method: "POST", path: "/v1/charges", when, json: { id: "ch_1" } },
      post("/buy", { item: "Deck {{unique}}" }, { json: { "$.id": "ch_1" } }),
      { do: "expectCall", service: "payments", path: "/v1/charges", when, count: 1, json: { "$.amount": "500" } },
    ],
    stripe: webhooks("stripe"),
    standard: webhooks("standard"),
    hmac: webhooks("hmac", { hmac: { header: "x-hub-signature-256", prefix: "sha256=" } }),
  }),
};
const feedbackOf = ({ criteria }) => Object.fromEntries(criteria.map(({ id, feedback }) => [id, feedback]));

test("a sound app passes with real clients, and each step fails where its expectation is wrong", async () => {
  const soon = { timeoutMs: 0 };
  const wrong = criteriaOf({
    prompt: [ask(), { do: "expectCall", service: "llm", when, text: { contains: "the Moon" }, ...soon }],
    leak: [
      post("/reading", { question: "{{unique}} 4111" }),
      ask(),
      { do: "expectCall", service: "llm", when, text: { not: { contains: "4111" } }, ...soon },
    ],
    "another check's": [{ do: "expectCall", service: "payments", ...soon }],
    refused: [
      { do: "stub", service: "mail", when, status: 550 },
      post("/forgot", { email }, { status: 400 }),
      { do: "expectMail", to: email, ...soon },
    ],
    code: [post("/forgot", { email }), { do: "expectMail", to: email, save: { code: "code: (\\d+)" }, ...soon }],
  });
  const result = await verify({
    dir,
    app,
    evaluators: [api()],
    contract: { criteria: [...contract.criteria, ...wrong] },
  });
  expect(feedbackOf(result)).toEqual({
    ...Object.fromEntries(contract.criteria.map(({ id }) => [id, ""])),
    prompt: expect.stringContaining('text: expected something that contains "the Moon", saw "Read the Tower.'),
    leak: expect.stringContaining('other than something that contains "4111"'),
    "another check's": expect.stringContaining('The app sent nothing to "payments"'),
    refused: expect.stringContaining("step 3 (expectMail)"),
    code: expect.stringContaining('to save as "code"'),
  });
});

test("a canned answer, a link that works twice, a double charge and an unverified webhook each fail", async () => {
  const result = await verify({
    dir,
    contract,
    evaluators: [api()],
    app: { ...app, env: { ...app.env, FLAWED: "1" } },
  });
  const forged = expect.stringMatching(/^step 2 \(webhook\).*expected 400, saw 200/);
  expect(feedbackOf(result)).toMatchObject({
    reading: expect.stringMatching(/^step 2 \(request\).*The stub of "llm" containing "\w+" was never used/s),
    reset: expect.stringMatching(/^step 4 \(request\).*expected 400, saw 200/),
    charge: expect.stringMatching(/^step 3 \(expectCall\).*saw 2/),
    stripe: forged,
    standard: forged,
    hmac: forged,
  });
});

test("an exported suite starts the stand-ins itself, with only the packages that it lists", async () => {
  const out = scratch();
  for (const [name, text] of Object.entries(await exportSuite(contract, { app, root: dir })))
    writeFileSync(join(out, name), text);
  for (const name of Object.keys(JSON.parse(readFileSync(join(out, "package.json"), "utf8")).devDependencies)) {
    const link = join(out, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(dir, name === "@playwright/test" ? "../../evaluators" : "../../..", "node_modules", name), link);
  }
  const cli = createRequire(join(out, "package.json")).resolve("@playwright/test/cli");
  const { stdout } = await promisify(execFile)(process.execPath, [cli, "test"], {
    cwd: out,
    env: { PATH: process.env.PATH },
  });
  expect(stdout).toContain(`${contract.criteria.length} passed`);
});

test("a plugin's stand-in works with stub and expectCall, and is stopped with the app", async () => {
  const servers = [];
  const queue = {
    description: "Takes a line over TCP at QUEUE_PORT.",
    async start({ receive }) {
      const server = createServer((socket) =>
        socket.once("data", async (line) => socket.end((await receive({ text: String(line) }))?.reply)),
      );
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      const { port } = server.address();
      return { env: { QUEUE_PORT: String(port) }, ports: [port], stop: async () => void server.close() };
    },
  };
  const send =
    "const s = net.connect(process.env.QUEUE_PORT, '127.0.0.1'); s.write(process.argv[1]); s.pipe(process.stdout)";
  const criteria = criteriaOf({
    queued: [
      { do: "stub", service: "queue", when, reply: "queued" },
      { do: "invoke", args: ["-e", send, "job {{unique}}"], expect: { stdout: "queued" } },
      { do: "expectCall", service: "queue", when, text: "job {{unique}}" },
    ],
  });
  const evaluators = [code(), defineEvaluator({ name: "queue", standIns: { queue } })];
  const result = await verify({
    dir: scratch(),
    app: { program: "node", standIns: ["queue"] },
    evaluators,
    contract: { criteria },
  });
  expect(feedbackOf(result)).toEqual({ queued: "" });
  expect(servers.map(({ listening }) => listening)).toEqual([false]);
});

const ORACLE = `require("node:http").createServer(async (request, response) => {
  if (request.url !== "/reading") return response.end();
  const { question } = await require("node:stream/consumers").json(request);
  const body = JSON.stringify({ model: "m", max_tokens: 9, messages: [{ role: "user", content: question }] });
  const headers = { "x-api-key": process.env.ANTHROPIC_API_KEY };
  const answer = await fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", { method: "POST", headers, body });
  response.end(JSON.stringify({ reading: (await answer.json()).content[0].text, key: headers["x-api-key"] }));
}).listen(process.env.PORT);`;
const stack = {
  name: "plain",
  description: "Node alone.",
  guidance: "One file.",
  app: { start: "node server.cjs", env: { A: "1" } },
};

test("a run has the stand-ins that its planner names, everywhere, and its evaluator answers the judge's instance", async () => {
  const steps = contract.criteria[0].checks[0].steps.slice(0, 2);
  const seen = {};
  const agent = fakeAgent({
    plan: () => ({
      title: "Tarot",
      text: "Readings.",
      features: [{ id: "read", title: "Readings", description: "A model reads the cards." }],
      sprints: [{ title: "Readings", goal: "Read.", features: ["read"] }],
      pages: false,
      stack: "plain",
      app: { standIns: ["llm"] },
    }),
    async propose(_task, call) {
      const [criterion] = criteriaOf({ mailed: [{ do: "expectMail", to: email }] });
      seen.refusal = await call("put_criterion", { criterion: { ...criterion, features: ["read"] } });
      return { criteria: [{ id: "reading", description: "Reads.", features: ["read"], checks: [{ steps }] }] };
    },
    review: () => ({ agreed: true }),
    async build(_task, call) {
      await call("write", { path: "server.cjs", content: ORACLE });
      seen.shell = await call("bash", {
        command: `node server.cjs & curl -s --retry 20 --retry-delay 1 --retry-all-errors localhost:$PORT/reading -d '{"question":"?"}'`,
      });
      seen.selfCheck = await call("run_checks", { criteria: ["reading"] });
      return { summary: "Built." };
    },
    async reply(task) {
      await task.report({ type: "usage", usd: 0.25, inputTokens: 10, outputTokens: 10 });
      return { reply: task.prompt.includes("last?") ? "It will last." : "Pardon?" };
    },
    async judge(_task, call) {
      seen.judge = await call("act", { steps: [ask(), { do: "expectCall", service: "llm" }] });
      return { scores: [{ id: "useful", evidence: ["e1"], explanation: "Tried it.", score: 9, feedback: "Fine." }] };
    },
  });
  const workspace = scratch();
  const result = await runHarness({
    prompt: "A tarot app",
    workspace,
    agent,
    stack,
    app: { env: { B: "2" } },
    secrets: { ANTHROPIC_API_KEY: "the-users-own-key" },
    evaluators: [api(), judge({ answerLlm: true })],
    rubric: [{ id: "useful", description: "It is useful." }],
  });

  expect(result).toMatchObject({ status: "passed", usage: { usd: 0.25 } });
  expect(result.app).toEqual({ start: "node server.cjs", env: { A: "1", B: "2" }, standIns: ["llm"] });
  expect(statuses(result.sprints[0].rounds[0])).toMatchObject({ reading: "passed" });
  expect(seen).toEqual({
    refusal: expect.stringContaining('needs the stand-in "mail"'),
    shell: expect.stringMatching(/default reply.*stand-in-anthropic-key/),
    selfCheck: expect.not.stringContaining("failed"),
    judge: expect.stringMatching(/It will last\..*stand-in-anthropic-key.*POST \/v1\/messages Will \w+ last\?/s),
  });
  const task = (name) => agent.calls.find(({ step }) => step === name);
  expect(task("plan").prompt).toContain("providers they have: ANTHROPIC_API_KEY");
  expect(task("build").prompt).toContain("official SDK");
  for (const name of ["propose", "judge"])
    expect(task(name).system.match(/^- (stub|expectMail) /gm)).toEqual(["- stub "]);
  expect(readFileSync(join(workspace, "README.md"), "utf8").match(/`ANTHROPIC_API_KEY`|SMTP_URL/g)).toHaveLength(1);
});

test("serve plays each service, unless it is given one of that service's real variables", async () => {
  const real = await standInStarter()(["llm", "mail"]);
  onTestFinished(real.stop);
  real.running.llm.stub({ reply: "From the real one." });
  const workspace = scratch();
  const build = async (_task, call) => {
    await call("write", { path: "server.cjs", content: ORACLE });
    await call("write", { path: "README.md", content: "Run it with SMTP_URL set:\n\n```sh\nnode server.cjs\n```\n" });
    return { summary: "Built." };
  };
  const { runId } = await runHarness({
    prompt: "A tarot app",
    workspace,
    agent: fakeAgent({ build }),
    app: { start: "node server.cjs", standIns: ["llm", "mail", "payments"] },
    contract: {
      criteria: contract.criteria
        .slice(0, 1)
        .map((one) => ({ ...one, checks: [{ steps: one.checks[0].steps.slice(0, 2) }] })),
    },
    evaluators: [api()],
  });
  const readme = readFileSync(join(workspace, "README.md"), "utf8");
  expect(readme.match(/SMTP_URL|ANTHROPIC_API_KEY|PAYMENTS_URL/g)).toEqual([
    "SMTP_URL",
    "ANTHROPIC_API_KEY",
    "PAYMENTS_URL",
  ]);

  async function served(secrets) {
    const { url, standIns, stop } = await serveApp({ workspace, runId, secrets });
    onTestFinished(stop);
    const answer = await fetch(`${url}/reading`, { method: "POST", body: '{"question":"?"}' });
    return { played: Object.keys(standIns), ...(await answer.json()) };
  }
  expect(await served({ ANTHROPIC_API_KEY: "" })).toMatchObject({
    played: ["llm", "mail", "payments"],
    key: "stand-in-anthropic-key",
  });
  const { ANTHROPIC_BASE_URL, SMTP_URL } = real.env;
  expect(await served({ ANTHROPIC_API_KEY: "the-users-own-key", ANTHROPIC_BASE_URL, SMTP_URL })).toEqual({
    played: ["payments"],
    key: "the-users-own-key",
    reading: "From the real one.",
  });
});
