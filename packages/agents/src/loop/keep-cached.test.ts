import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import type { AgentEvent } from "@sparloop/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createTask } from "../../test/build-task";
import { DONE, type Move, serveMoves } from "../../test/provider";
import { anthropic } from "../anthropic/anthropic";

const MINUTE = 60_000;
/** Ten turns that leave a conversation of 200,000 tokens. */
const BUILD: Move[] = [
  ...Array.from({ length: 10 }, (_, turn): Move => ({ calls: [["write", { text: `${turn}` }]] })),
  DONE,
];

/** Lets minutes pass for the cache and for our timers, but not while a request is under way. */
function useClock(): { pass(minutes: number): Promise<void>; fetch: typeof fetch } {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let open = 0;
  return {
    async fetch(url, init) {
      open++;
      const response = await fetch(url, init);
      return new Response(await response.text().finally(() => open--), response);
    },
    async pass(minutes) {
      for (let minute = 0; minute < minutes; minute++) {
        await vi.advanceTimersByTimeAsync(MINUTE);
        do await sleep(5);
        while (open > 0);
      }
    },
  };
}

/** The dollars for a build, an evaluation of so many minutes, and the first request of the next build. */
async function costOf(
  policy: "five minutes" | "one hour" | "kept warm",
  minutes: number,
  clock: ReturnType<typeof useClock>,
) {
  const { url } = await serveMoves(BUILD);
  const marked = (body: unknown): string =>
    String(body).replaceAll('"ephemeral"}', policy === "one hour" ? '"ephemeral","ttl":"1h"}' : "$&");
  const client = new Anthropic({
    apiKey: "made-up",
    baseURL: url,
    fetch: (to, init) => clock.fetch(to, { ...init, body: marked(init?.body) }),
  });
  const agent = anthropic({ client });
  let [usd, state]: [number, unknown] = [0, undefined];
  const report = async (event: AgentEvent): Promise<void> => {
    if (event.type === "usage") usd += event.usd ?? 0;
  };

  await agent.run(
    createTask({ report, result: () => "x".repeat(80_000), conversation: { keep: (kept) => (state = kept) } }).task,
  );
  const evaluation = new AbortController();
  const warming = policy === "kept warm" && agent.keepWarm?.(state, { signal: evaluation.signal, report });
  while (warming && getEventListeners(evaluation.signal, "abort").length === 0) await sleep(5);
  await clock.pass(minutes);
  evaluation.abort();
  await warming;
  await agent.run(createTask({ report, conversation: { earlier: { state, prompt: "Fix it." }, keep() {} } }).task);
  return Number(usd.toFixed(2));
}

it.each([
  [10, [2.2, 1.84, 1.32]],
  [30, [2.2, 1.84, 1.52]],
])("is the cheapest way through an evaluation of %i minutes", async (minutes, dollars) => {
  const clock = useClock();
  const costs = [];
  for (const policy of ["five minutes", "one hour", "kept warm"] as const)
    costs.push(await costOf(policy, minutes, clock));
  expect(costs).toEqual(dollars);
});

it("keeps the cache through a long tool call, and gives up before that costs more than a write", async () => {
  const clock = useClock();
  const { url } = await serveMoves([
    { calls: [["wait", { minutes: 10 }]] },
    { calls: [["wait", { minutes: 70 }]] },
    DONE,
  ]);
  const wait = {
    name: "wait",
    description: "Waits.",
    input: z.object({ minutes: z.number() }),
    run: ({ minutes }) => clock.pass(minutes).then(() => "Done."),
  };
  const { task, eventsOf } = createTask({ tools: [wait], prompt: "word ".repeat(2000) });
  await anthropic({ client: new Anthropic({ apiKey: "made-up", baseURL: url, fetch: clock.fetch }) }).run(task);
  const calls = eventsOf("usage").map(({ outputTokens, cacheReadTokens }) =>
    outputTokens === 0 ? "." : cacheReadTokens ? "hit" : "miss",
  );
  expect(calls.join("")).toBe("miss..hit............miss");
});
