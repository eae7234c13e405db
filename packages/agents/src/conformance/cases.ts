import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { addUsage, NO_USAGE, SparloopError } from "@sparloop/core";
import type { AgentScript, ScriptTurn } from "./script";
import { PIXEL, type Trial } from "./trial";

/** What a backend may be unable to do. Later releases add to this union. */
export type AgentCapability = "images" | "usage" | "maxTurns" | "conversation";

/** One thing that must hold of an agent. */
interface Case {
  name: string;
  needs?: AgentCapability;
  turns: ScriptTurn[];
  check(trial: Trial): Promise<void>;
}

/** What each scripted reply is billed. */
export const BILLED: AgentScript["usage"] = { inputTokens: 1000, outputTokens: 50 };

const answer = (count: number): ScriptTurn => ({ answer: { count } });
const lookUp = (...keys: unknown[]): ScriptTurn => ({
  calls: keys.map((key) => ({ name: "look_up", input: { key } })),
});

async function assertSent(trial: Trial, text: string, what: string): Promise<void> {
  const requests = await trial.requests();
  assert.ok(
    requests.some((request) => request.includes(text)),
    `The model was never sent ${what}.`,
  );
}

/** Every case of the suite. */
export const CASES: Case[] = [
  {
    name: "sends the system prompt and the prompt, and resolves to the answer",
    turns: [answer(3)],
    async check(trial) {
      assert.deepEqual(await trial.run(), { count: 3 });
      await assertSent(trial, "system-marker", "the system prompt");
      await assertSent(trial, "prompt-marker", "the prompt");
    },
  },
  {
    name: "runs the task's tools, reports them, and gives their results to the model",
    turns: [{ text: "Let me see.", ...lookUp("apples") }, lookUp("pears", "plums"), answer(3)],
    async check(trial) {
      assert.deepEqual(await trial.run(), { count: 3 });
      assert.deepEqual(trial.lookedUp.toSorted(), ["apples", "pears", "plums"]);
      for (const key of trial.lookedUp) {
        await assertSent(trial, `value-of-${key}`, `the result for ${key}`);
        const reported = trial.events.some(
          (event) => event.type === "tool.returned" && event.text === `value-of-${key}`,
        );
        assert.ok(reported, `The result for ${key} was not reported. Run tools with callTool().`);
      }
    },
  },
  {
    name: "tells the model of a tool's error, and goes on",
    turns: [lookUp("broken"), answer(0)],
    async check(trial) {
      assert.deepEqual(await trial.run(), { count: 0 });
      await assertSent(trial, "the-shelf-collapsed", "the tool's error");
    },
  },
  {
    name: "does not run a tool on input that fails its schema",
    turns: [lookUp({ not: ["a", "string"] }), answer(0)],
    async check(trial) {
      assert.deepEqual(await trial.run(), { count: 0 });
      assert.deepEqual(trial.lookedUp, []);
    },
  },
  {
    name: "shows the model the images in a tool's result",
    needs: "images",
    turns: [{ calls: [{ name: "photograph", input: {} }] }, answer(1)],
    async check(trial) {
      await trial.run();
      await assertSent(trial, PIXEL, "the image");
    },
  },
  {
    name: "sends an answer that fails the schema back, with the reason",
    turns: [answer(-1), answer(1)],
    async check(trial) {
      assert.deepEqual(await trial.run(), { count: 1 });
      await assertSent(trial, "a-count-is-never-negative", "the reason");
    },
  },
  {
    name: "gives up with bad-output on a model whose answers never pass",
    turns: [answer(-1)],
    async check(trial) {
      await assert.rejects(trial.run(), (error) => SparloopError.is(error, "bad-output"));
      assert.ok((await trial.requests()).length < 25, "It tried too often before it gave up.");
    },
  },
  {
    name: "never takes prose for an answer",
    turns: [{ text: "All done. There are three." }],
    async check(trial) {
      await assert.rejects(trial.run(), (error) => SparloopError.is(error, "bad-output"));
      assert.ok((await trial.requests()).length < 25, "It tried too often before it gave up.");
    },
  },
  {
    name: "reports usage as deltas that add up to what was billed",
    needs: "usage",
    turns: [lookUp("apples"), lookUp("pears"), answer(2)],
    async check(trial) {
      await trial.run();
      const total = trial.events.filter((event) => event.type === "usage").reduce(addUsage, NO_USAGE);
      const replies = (await trial.requests()).length;
      assert.equal(total.inputTokens, replies * BILLED.inputTokens);
      assert.equal(total.outputTokens, replies * BILLED.outputTokens);
    },
  },
  {
    name: "asks the model nothing once the task is aborted",
    turns: [answer(1)],
    async check(trial) {
      await assert.rejects(trial.run({ signal: AbortSignal.abort() }));
      assert.deepEqual(await trial.requests(), []);
    },
  },
  {
    name: "ends when it is aborted while the model says nothing",
    turns: [{ hang: true }],
    async check(trial) {
      const stop = new AbortController();
      let outcome: string | undefined;
      const ended = trial.run({ signal: stop.signal }).then(
        () => (outcome = "resolved"),
        () => (outcome = stop.signal.aborted ? "rejected" : "rejected before the abort"),
      );
      while (!outcome && (await trial.requests()).length === 0) await sleep(20);
      stop.abort();
      assert.equal(await Promise.race([ended, sleep(20_000, "still running", { ref: false })]), "rejected");
    },
  },
  {
    name: "stops with turn-limit at maxTurns",
    needs: "maxTurns",
    turns: [lookUp("again")],
    async check(trial) {
      await assert.rejects(trial.run({ maxTurns: 3 }), (error) => SparloopError.is(error, "turn-limit"));
      assert.ok((await trial.requests()).length <= 3, "The model was called more often than maxTurns allows.");
    },
  },
  {
    name: "delivers a prompt of 200 KB whole",
    turns: [answer(1)],
    async check(trial) {
      const prompt = Array.from({ length: 20_000 }, (_, index) => `word${String(index).padStart(6, "0")}`).join(" ");
      await trial.run({ prompt });
      await assertSent(trial, prompt, "the whole prompt");
    },
  },
  {
    name: "continues a conversation from the JSON that it kept",
    needs: "conversation",
    turns: [lookUp("apples"), answer(1), answer(2)],
    async check(trial) {
      let kept: string | undefined;
      const keep = (state: unknown): void => {
        kept = JSON.stringify(state);
      };
      await trial.run({ conversation: { keep } });
      assert.ok(kept, "It kept nothing to continue from.");

      const earlier = { state: JSON.parse(kept), prompt: "And now? (follow-up-marker)" };
      assert.deepEqual(await trial.run({ conversation: { earlier, keep } }), { count: 2 });
      const request = (await trial.requests()).find((sent) => sent.includes("follow-up-marker"));
      assert.ok(request?.includes("value-of-apples"), "The model was not sent the follow-up after the earlier turns.");
    },
  },
  {
    name: "starts afresh when the earlier conversation is another backend's",
    turns: [answer(1)],
    async check(trial) {
      const earlier = { state: { kept: "by someone else" }, prompt: "And now?" };
      assert.deepEqual(await trial.run({ conversation: { earlier, keep() {} } }), { count: 1 });
      await assertSent(trial, "prompt-marker", "the full prompt");
    },
  },
];
