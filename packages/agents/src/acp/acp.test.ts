import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentTask, Shell } from "@sparloop/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { countingTask, scratch, serveOutside } from "../../test/outside";
import { agentConformance } from "../conformance/agent-conformance";
import type { AgentScript } from "../conformance/script";
import { type AcpOptions, acp } from "./acp";

const AGENT = fileURLToPath(new URL("../../test/acp-agent.mjs", import.meta.url));
const SHELL_CALL = { kind: "execute", title: "cat ../source.js" };

async function create(script: AgentScript, quirk = {}, options: Partial<AcpOptions> = {}) {
  const server = await serveOutside(script);
  const SESSIONS = await mkdtemp(join(tmpdir(), "sparloop-test-"));
  const env = { MODEL_URL: server.url, SESSIONS, QUIRK: JSON.stringify(quirk) };
  return {
    agent: acp({ command: process.execPath, args: [AGENT], env, ...options }),
    requests: server.requests,
    sessions: SESSIONS,
    cleanup: () => server.cleanup().then(() => rm(SESSIONS, { recursive: true })),
  };
}

async function answering(quirk = {}, options: Partial<AcpOptions> = {}) {
  const script = { turns: [{ answer: { count: 3 } }], usage: { inputTokens: 1000, outputTokens: 50 } };
  const { agent, requests, cleanup } = await create(script, quirk, options);
  onTestFinished(cleanup);
  return { agent, sent: () => JSON.stringify(requests()) };
}

describe.concurrent("acp() conforms", () => {
  for (const { name, run } of agentConformance({ create })) it(name, run);
});

describe("acp()", () => {
  it("serves its tools on stdio to an agent that cannot use HTTP", async () => {
    const { agent } = await answering({ stdioOnly: true });
    expect(await agent.run(countingTask().task)).toEqual({ count: 3 });
  });

  it("refuses a judge its own tools, and applies what turns them off", async () => {
    const { agent, sent } = await answering({ ownCall: SHELL_CALL }, { withoutOwnTools: { env: { OFF: "yes" } } });
    expect(await agent.run(countingTask().task)).toEqual({ count: 3 });
    expect(sent()).toMatch(/choice=no cwd=\S+sparloop-agent-\S+ off=yes/);
  });

  it("gives no verdict from a judge that used its own shell without asking", async () => {
    const { agent } = await answering({ ownCall: SHELL_CALL, unasked: true });
    await expect(agent.run(countingTask().task)).rejects.toThrow(/tool of its own.*withoutOwnTools/);
  });

  it("lets the generator use its own tools, once each time, and reports them", async () => {
    const options = { sandbox: false, withoutOwnTools: { env: { OFF: "yes" } } };
    const { agent, sent } = await answering({ ownCall: SHELL_CALL }, options);
    const { task, events } = countingTask({ workdir: scratch(), shell: { isolation: "sandbox" } as Shell });
    await agent.run(task);
    expect(sent()).toContain(`choice=yes cwd=${task.workdir} off=undefined`);
    expect(events).toContainEqual({ type: "isolation", isolation: "none" });
    expect(events).toContainEqual({ type: "tool.called", name: SHELL_CALL.title, input: {} });
  });

  it("counts neither the cost nor the words of a continued session twice, and starts afresh if it is gone", async () => {
    const { agent, sent } = await answering();
    let state = {};
    const keep = (kept: unknown) => {
      state = kept as object;
    };
    const continued = (state: unknown): Partial<AgentTask> => ({
      prompt: "the whole task",
      conversation: { earlier: { state, prompt: "A follow-up." }, keep },
    });
    await agent.run(countingTask({ conversation: { keep } }).task);
    const second = countingTask(continued(state));
    await agent.run(second.task);
    expect(second.spent()).toMatchObject({ usd: 0.25, outputTokens: 50, unpricedCalls: 0 });
    expect(JSON.stringify(second.events)).not.toContain("replayed");
    expect(sent()).not.toContain("the whole task");

    const third = countingTask(continued({ ...state, sessionId: "gone" }));
    await agent.run(third.task);
    expect(sent()).toContain("the whole task");
    expect(third.spent().usd).toBe(0.25);
  });

  it("continues a conversation that was kept in version 1", async () => {
    const script = { turns: [{ answer: { count: 3 } }], usage: { inputTokens: 1000, outputTokens: 50 } };
    const { agent, requests, sessions, cleanup } = await create(script, {}, { name: "small" });
    onTestFinished(cleanup);
    await writeFile(join(sessions, "frozen"), JSON.stringify({ messages: [], usd: 2 }));
    const state = JSON.parse(await readFile(new URL("frozen/conversation-v1.json", import.meta.url), "utf8"));
    const { task, spent } = countingTask({ conversation: { earlier: { state, prompt: "A follow-up." }, keep() {} } });
    await agent.run(task);
    expect(JSON.stringify(requests())).toContain("A follow-up.");
    expect(spent().usd).toBe(0.25);
  });

  it("keeps the answer of an agent that never ends its turn", async () => {
    const { agent } = await answering({ neverEnds: true }, { graceMs: 50 });
    expect(await agent.run(countingTask().task)).toEqual({ count: 3 });
  });

  it("stops at once when the agent is not signed in", async () => {
    const { agent } = await answering({ error: -32000 });
    await expect(agent.run(countingTask().task)).rejects.toMatchObject({ code: "credentials" });
  });

  it("waits visibly at a usage limit", async () => {
    const { agent } = await answering({ error: 429 });
    const stop = new AbortController();
    const report: AgentTask["report"] = async (event) => {
      if (event.type === "waiting" && event.until > Date.now()) stop.abort(new Error("it waited"));
    };
    await expect(agent.run(countingTask({ signal: stop.signal, report }).task)).rejects.toThrow("it waited");
  });

  it("refuses a model that the agent cannot be given", async () => {
    const { agent } = await answering({}, { model: "large" });
    await expect(agent.run(countingTask().task)).rejects.toThrow('cannot use the model "large"');
  });

  it("gives the last words of a program that does not speak the protocol", async () => {
    const agent = acp({ command: "sh", args: ["-c", "echo unknown flag --acp >&2; exit 2"] });
    await expect(agent.run(countingTask().task)).rejects.toThrow(/code 2.*unknown flag --acp/s);
  });
});
