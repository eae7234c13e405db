import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeAgent } from "@sparloop/agents";
import { runHarness, SparloopError } from "@sparloop/sparloop";
import { memoryStore } from "@sparloop/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { APP, builds, notesRun, stepsOf } from "../../../sparloop/test/notes-app";

const CALL = { type: "usage", usd: 1, inputTokens: 100, outputTokens: 10 };

/** A build that makes model calls for as long as it is let. */
async function spendForEver(task) {
  for (;;) {
    task.signal.throwIfAborted();
    await task.report(CALL);
  }
}

test.each([
  [{ usd: 2.5 }, 3],
  [{ tokens: 200 }, 2],
])("the budget %o is overrun by one call at most", async (budget, calls) => {
  const result = await runHarness(notesRun({ agent: fakeAgent({ build: spendForEver }), budget }));
  expect(result).toMatchObject({
    status: "stopped",
    reason: "budget",
    usage: { calls, usd: calls },
    roles: { generator: { calls } },
  });
});

const UNPRICED = { prepare: async () => ({ priced: false }) };
const LARGE = { type: "usage", inputTokens: 20_000_000, outputTokens: 0 };

/** An agent that makes large calls, ten at most. */
function spender(usd, more) {
  async function build(task) {
    for (let calls = 0; calls < 10 && !task.signal.aborted; calls++) await task.report({ ...LARGE, usd });
    throw new SparloopError("spend-cap", "Ten calls.");
  }
  return { ...fakeAgent({ build }), ...more };
}

test.each([
  ["no budget", undefined, spender(40), { usd: 100 }, 3],
  ["other budgets", { minutes: 480, tokens: 1e9 }, spender(40), { usd: 100, minutes: 480, tokens: 1e9 }, 3],
  ["no price", { minutes: 60 }, spender(undefined, UNPRICED), { tokens: 50_000_000, minutes: 60 }, 3],
  ["no price, and no word of that", undefined, spender(undefined), { usd: 100 }, 3],
  ["Infinity", { usd: Number.POSITIVE_INFINITY }, spender(40), {}, 10],
  ["Infinity and no price", { usd: Number.POSITIVE_INFINITY }, spender(undefined, UNPRICED), {}, 10],
])("the default cap, with %s", async (_, budget, agent, holds, calls) => {
  const result = await runHarness(notesRun({ agent, budget }));
  expect([result.budget, result.usage.calls]).toEqual([holds, calls]);
});

test("the default cap follows the agents of a resume, and one that was lifted stays so", async () => {
  const options = notesRun({ runId: "cap", signal: AbortSignal.abort() });
  const budgetWith = async (agent, budget) => (await runHarness({ ...options, agent, budget })).budget;
  expect(await budgetWith(spender(1))).toEqual({ usd: 100 });
  expect(await budgetWith(spender(1, UNPRICED))).toEqual({ tokens: 50_000_000, minutes: 480 });
  expect(await budgetWith(spender(1), { usd: Number.POSITIVE_INFINITY })).toEqual({});
  expect(await budgetWith(spender(1), { minutes: 5 })).toEqual({ minutes: 5 });
});

test.each([
  ["the date alone", [Date]],
  ["the monotonic clock too, as on macOS", [Date, performance]],
])("nine hours of sleep use up no minutes: %s", async (_, clocks) => {
  const write = builds({});
  onTestFinished(() => vi.restoreAllMocks());
  async function build(task, call) {
    for (const clock of clocks) {
      const now = clock.now.bind(clock);
      vi.spyOn(clock, "now").mockImplementation(() => now() + 9 * 3_600_000);
    }
    await task.report(CALL);
    task.signal.throwIfAborted();
    return write(task, call);
  }
  const result = await runHarness(notesRun({ agent: fakeAgent({ build }), budget: { minutes: 60 } }));
  expect(result.status).toBe("passed");
  expect(Math.max(result.durationMs, result.roles.generator.durationMs)).toBeLessThan(3_600_000);
});

test("a budget of minutes ends a build that goes on and on", async () => {
  const agent = fakeAgent({ build: (task) => sleep(600_000, undefined, { signal: task.signal }) });
  expect(await runHarness(notesRun({ agent, budget: { minutes: 0.02 } }))).toMatchObject({
    status: "stopped",
    reason: "budget",
  });
});

test("spend survives a resume, which goes on only with a larger budget and keeps the partial work", async () => {
  const first = fakeAgent({
    async build(task, call) {
      await call("write", { path: "half.txt", content: "half done" });
      await spendForEver(task);
    },
  });
  const options = notesRun({ runId: "money", budget: { usd: 2 } });
  await runHarness({ ...options, agent: first });

  const agent = fakeAgent({ build: builds({}) });
  expect(await runHarness({ ...options, agent, budget: undefined })).toMatchObject({
    reason: "budget",
    usage: { usd: 2 },
  });
  expect(agent.calls).toEqual([]);

  const result = await runHarness({ ...options, agent, budget: { usd: 5 } });
  expect(result).toMatchObject({ status: "passed", usage: { usd: 2 } });
  expect(agent.calls[0].prompt).toContain("cut short");
  expect(readFileSync(join(result.workdir, "half.txt"), "utf8")).toBe("half done");

  expect(await runHarness({ ...options, agent })).toEqual(result);
  expect(agent.calls).toHaveLength(1);
});

test("an answer that the last dollar paid for is still evaluated", async () => {
  const write = builds({});
  const build = async (task, call) => write(task, call).finally(() => task.report(CALL));
  expect((await runHarness(notesRun({ agent: fakeAgent({ build }), budget: { usd: 1 } }))).status).toBe("passed");
});

test("failed attempts are paid for, use up no round, and end as stopped", async () => {
  const agent = fakeAgent({
    async build(task) {
      await task.report(CALL);
      throw new Error("connection cut");
    },
  });
  const result = await runHarness(notesRun({ agent }));
  expect(result).toMatchObject({ status: "stopped", reason: "error", usage: { usd: 3 }, sprints: [{ rounds: [] }] });
  expect(result.message).toContain("connection cut");
});

test.each(["credentials", "spend-cap"])("a %s error stops the run at once", async (code) => {
  const agent = fakeAgent({ build: () => Promise.reject(new SparloopError(code, "The provider said no.")) });
  expect(await runHarness(notesRun({ agent }))).toMatchObject({ status: "stopped", reason: code });
  expect(agent.calls).toHaveLength(1);
});

test("a build that runs out of turns is evaluated as it stands", async () => {
  const write = builds({});
  const build = (task, call) =>
    write(task, call).then(() => Promise.reject(new SparloopError("turn-limit", "Out of turns.")));
  expect((await runHarness(notesRun({ agent: fakeAgent({ build }) }))).status).toBe("passed");
});

test("once the store cannot be written, nothing more is spent", async () => {
  const inner = memoryStore();
  const store = {
    ...inner,
    async lease(runId) {
      const lease = await inner.lease(runId);
      const append = (seq, entry) =>
        entry.type === "usage" ? Promise.reject(new Error("ENOSPC")) : lease.append(seq, entry);
      return { ...lease, append };
    },
  };
  let calls = 0;
  const counting = (task) => spendForEver({ ...task, report: (event) => task.report(event).then(() => calls++) });
  const result = await runHarness(notesRun({ agent: fakeAgent({ build: counting }), store }));
  expect(result).toMatchObject({ status: "stopped", reason: "store", message: expect.stringContaining("ENOSPC") });
  expect(calls).toBe(1);
});

test("an evaluator that only a dispute calls for is held to the dollar budget too", async () => {
  const generator = fakeAgent({ build: builds({ disputes: [{ id: "app", reason: "It needs a flag.", app: APP }] }) });
  const rule = () => ({ rulings: [{ id: "app", upheld: false, reason: "It starts as it is." }] });
  const unpriced = { ...fakeAgent({ rule }), prepare: async () => ({ priced: false }) };
  const options = notesRun({ runId: "dispute", budget: { usd: 5 } });

  const stopped = await runHarness({ ...options, agents: { generator, evaluator: unpriced } });
  expect(stopped).toMatchObject({ status: "stopped", reason: "budget", message: expect.stringContaining("price") });
  expect([stepsOf(generator), stepsOf(unpriced)]).toEqual([["build"], []]);

  const evaluator = fakeAgent({ rule });
  expect((await runHarness({ ...options, agents: { generator, evaluator } })).status).toBe("passed");
  expect([stepsOf(generator), stepsOf(evaluator)]).toEqual([["build"], ["rule"]]);
});

test("spend that an agent reports while it winds down after a stop is counted", async () => {
  const stop = new AbortController();
  const agent = fakeAgent({
    async build(task) {
      stop.abort();
      await sleep(2000);
      await task.report(CALL);
      throw task.signal.reason;
    },
  });
  const result = await runHarness(notesRun({ agent, signal: stop.signal }));
  expect(result).toMatchObject({ status: "stopped", reason: "aborted", usage: { usd: 1 } });
});

test("no agent is given half of a surrogate pair, in its prompt or by a tool", async () => {
  const half = "cut \ud83d";
  const tools = [{ name: "cut", description: "Cuts.", input: z.object({}), run: () => half }];
  const agent = fakeAgent({
    async build(_task, call) {
      await call("cut");
      throw new SparloopError("spend-cap", "Enough.");
    },
  });
  await runHarness(notesRun({ agent, tools, prompt: half }));
  const [{ prompt, toolCalls }] = agent.calls;
  for (const text of [prompt, toolCalls[0].result.text]) expect(text).toContain("cut \ufffd");
  expect(prompt).not.toContain(half);
});
