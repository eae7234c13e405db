import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent, record } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { APP, builds, git, notesRun, scratch } from "./notes-app";

const TOKEN = "tok-4f9a27c1e8b3";

test("a file with a secret is neither committed nor recorded, and the generator and the user are told", async () => {
  const write = builds({ mark: TOKEN }, {});
  const said = [];
  async function build(task, call) {
    const answer = await write(task, call);
    said.push(await call("run_checks", {}).catch(String));
    return answer;
  }
  const agent = fakeAgent({ build });
  const onEvent = (event) => event.type === "warning" && said.push(event.message);
  const recorded = record(agent, join(scratch(), "run.jsonl"));
  const result = await runHarness(notesRun({ agent: recorded, secrets: { TOKEN }, onEvent }));

  expect(result.sprints[0].rounds).toMatchObject([
    { passed: false, leftOut: [{ reason: "secret", paths: ["server.cjs"] }] },
    { passed: true },
  ]);
  expect(result.sprints[0].rounds[1].leftOut).toBeUndefined();
  const [selfCheck, warning] = said;
  for (const text of [selfCheck, warning, agent.calls[1].prompt]) expect(text).toContain("server.cjs: holds the value");
  expect(git(result.workdir, "log", "-p", "--all")).not.toContain(TOKEN);
  expect(readFileSync(recorded.file, "utf8")).toContain("[redacted]");
  expect(readFileSync(recorded.file, "utf8")).not.toContain(TOKEN);
});

test("a secret is in no trace, and in no stream of text, however that is cut", async () => {
  const write = builds({});
  async function build(task, call) {
    for (const text of `It is ${TOKEN}, a tok`) await task.report({ type: "text", text });
    return write(task, call);
  }
  let trace = {};
  const traces = {
    name: "traces",
    criteria: [{ id: "traced", description: "Keeps a trace." }],
    async evaluate({ evidence }) {
      const data = zipSync({ "trace.network": strToU8(`é ${TOKEN}`) });
      expect(evidence.telltales).toContain(TOKEN);
      trace = await evidence.save({ kind: "trace", label: "A trace", extension: "zip", data });
      return [{ id: "traced", passed: true, feedback: "Kept." }];
    },
  };
  const streamed = [];
  const onEvent = (event) => event.type === "text" && streamed.push(event.text);
  const store = memoryStore();
  const options = { agent: fakeAgent({ build }), evaluators: [api(), traces], limits: { rounds: 1 } };
  const { runId } = await runHarness(notesRun({ ...options, secrets: { TOKEN }, store, onEvent }));
  expect(streamed.join("")).toBe("It is [redacted], a tok");
  expect(strFromU8(unzipSync(await store.get(runId, trace.name))["trace.network"])).toBe("é [redacted]");
});

test("a resume without the run's secrets is refused, and names them", async () => {
  const agent = fakeAgent({ build: builds({}) });
  const options = notesRun({ agent, runId: "one" });
  const signal = AbortSignal.abort();
  await runHarness({ ...options, signal, secrets: { TOKEN, PIN: "1234" } });
  await runHarness({ ...options, signal, secrets: { TOKEN, PIN: "1234", LATER: "added" } });
  await expect(runHarness({ ...options, secrets: { TOKEN: "", PIN: "1234" } })).rejects.toThrow(/:\n- TOKEN\n- LATER$/);
  expect(agent.calls).toEqual([]);

  await runHarness({ ...options, secrets: { TOKEN: "a new value", PIN: "1234", LATER: "added" } });
  expect((await runHarness(options)).status).toBe("passed");
});

test.each([
  ["password", "/password-reset"],
  ["shop_admin", "/[redacted:DB_PASSWORD]-reset"],
])("a check that holds the value %j runs as written, also after a resume", async (value, shown) => {
  const path = `/${value}-reset`;
  const steps = [{ do: "request", path, expect: { status: 201 } }];
  const source = `require("http").createServer((request, response) =>
    response.writeHead(request.url === "/" + process.env.DB_PASSWORD + "-reset" ? 201 : 404).end()).listen(process.env.PORT)`;
  const stop = new AbortController();
  const agent = fakeAgent({
    plan: () => ({
      title: "Resets",
      text: `It answers ${path}.`,
      features: [{ id: "reset", title: "Reset", description: "Resets." }],
      sprints: [{ title: "Resets", goal: "Resets.", features: ["reset"] }],
      pages: false,
      app: APP,
    }),
    propose: () => ({ criteria: [{ id: "resets", description: "Resets.", features: ["reset"], checks: [{ steps }] }] }),
    review: () => ({ agreed: true }),
    build: builds({ source }),
  });
  const store = memoryStore();
  const secrets = { DB_PASSWORD: value };
  const options = { prompt: path, workspace: scratch(), runId: "one", agent, store, secrets, evaluators: [api()] };
  await runHarness({
    ...options,
    signal: stop.signal,
    onEvent: ({ type }) => type === "round.started" && stop.abort(),
  });
  const result = await runHarness(options);

  expect(result).toMatchObject({ status: "passed", sprints: [{ rounds: [{ round: 1 }] }] });
  expect(agent.calls.at(-1).prompt).toContain(`It answers ${path}.`);
  expect(result.contract.criteria[0].checks[0].steps[0].path).toBe(shown);
  expect(JSON.stringify(await store.read("one"))).not.toContain("shop_admin");
});
