import { describe, expect, it } from "vitest";
import { createTask } from "../../test/build-task";
import { BACKENDS, DONE, type Move, serveMoves } from "../../test/provider";

const WRITE: Move = { text: "Writing.", calls: [["write", { text: "a" }]] };

describe.each(Object.entries(BACKENDS))("%s, when the provider fails", (_name, backend) => {
  async function start(moves: Move[], changes?: Parameters<typeof createTask>[0], retry = {}) {
    const server = await serveMoves(moves);
    const trial = createTask(changes);
    const answer = backend(server.url, { retry: { delayMs: 1, attempts: 3, ...retry } }).run(trial.task);
    return { ...server, ...trial, answer };
  }

  it.each<[string, Move]>([
    ["a 500", { status: 500 }],
    ["an overload", { status: 529, error: { type: "overloaded_error" } }],
    ["a 429 that names no time", { status: 429 }],
    ["an error event in mid-stream", { ...WRITE, error: { type: "overloaded_error", message: "Overloaded" } }],
    ["a cut connection", { ...WRITE, breaks: "cut" }],
    ["a stream that ends early but cleanly", { ...WRITE, breaks: "ends" }],
    ["a failure to enforce a schema", { ...WRITE, stop: "schema_enforcement_failed" }],
  ])("visibly sends the same request again after %s, and runs no tool of the failed try", async (_fault, move) => {
    const { answer, requests, written, eventsOf } = await start([move, DONE]);
    expect(await answer).toEqual({ summary: "done" });
    expect(requests).toEqual([requests[0], requests[0]]);
    expect(written).toEqual([]);
    expect(eventsOf("waiting")).toHaveLength(1);
    expect(eventsOf("usage").map(({ usd }) => (usd ?? 0) > 0)).toEqual([!move.status, true]);
  });

  it.each<[string, Move]>([
    ["in mid-stream", { ...WRITE, breaks: "stalls" }],
    ["before the headers", { silent: true }],
  ])("tries again after a stall %s", async (_when, move) => {
    const { answer, written, eventsOf } = await start([move, DONE], {}, { stallMs: 300, attempts: 30 });
    expect(await answer).toEqual({ summary: "done" });
    expect(written).toEqual([]);
    expect(eventsOf("waiting")[0]?.reason).toMatch(/timed out|nothing came|no data/i);
  });

  it("does not take a slow reply for a stall while pings come", async () => {
    const { answer, requests } = await start([{ ...DONE, pingMs: 2500 }], {}, { stallMs: 2000 });
    await answer;
    expect(requests).toHaveLength(1);
  });

  it("says until when a usage limit lasts, waits, and goes on", async () => {
    const before = Date.now();
    const { answer, eventsOf } = await start([{ status: 429, headers: { "retry-after": "0.3" } }, DONE]);
    await answer;
    expect(eventsOf("waiting")[0]?.until).toBeGreaterThanOrEqual(before + 300);
    expect(eventsOf("waiting")[0]?.until).toBeLessThanOrEqual(Date.now());
  });

  it("waits out more limits than it has attempts", async () => {
    const { answer } = await start([...Array(5).fill({ status: 429 }), DONE]);
    expect(await answer).toEqual({ summary: "done" });
  });

  it("can be stopped during a wait of five hours", async () => {
    const stop = new AbortController();
    const reset = new Date(Date.now() + 5 * 3600_000).toUTCString();
    const { answer, eventsOf, requests } = await start([{ status: 429, headers: { "retry-after": reset } }], {
      signal: stop.signal,
      onEvent: (event) => event.type === "waiting" && setTimeout(() => stop.abort(new Error("stopped")), 20),
    });
    await expect(answer).rejects.toThrow("stopped");
    expect(eventsOf("waiting")[0]?.until).toBeGreaterThanOrEqual(Date.parse(reset));
    expect(requests).toHaveLength(1);
  });

  it("gives up after its attempts, with no hidden ones", async () => {
    const { answer, requests } = await start([{ status: 503, error: { message: "down for repairs" } }]);
    await expect(answer).rejects.toMatchObject({
      code: "provider",
      message: expect.stringContaining("down for repairs"),
    });
    expect(requests).toHaveLength(3);
  });

  it("makes no further try once a failed one has used up the budget", async () => {
    const budget = new AbortController();
    const { answer, requests } = await start([{ ...WRITE, breaks: "ends" }], {
      signal: budget.signal,
      onEvent: (event) => event.type === "usage" && budget.abort(new Error("budget")),
    });
    await expect(answer).rejects.toThrow("budget");
    expect(requests).toHaveLength(1);
  });

  it.each<[string, string, Move]>([
    ["a bad key", "credentials", { status: 401, error: { type: "authentication_error" } }],
    ["a key without permission", "credentials", { status: 403 }],
    ["a payment that is due", "spend-cap", { status: 402 }],
    [
      "no credit",
      "spend-cap",
      { status: 400, error: { message: "Your credit balance is too low to access the API." } },
    ],
    ["an unknown model", "provider", { status: 404, error: { type: "not_found_error" } }],
    ["a bad request", "provider", { status: 400, error: { type: "invalid_request_error" } }],
    ["spent prepayment", "spend-cap", { status: 429, error: { message: "Your prepayment credits are depleted." } }],
    [
      "a monthly cap",
      "spend-cap",
      { status: 429, error: { message: "Your project has exceeded its monthly spending cap." } },
    ],
    [
      "a quota of nothing",
      "spend-cap",
      { status: 429, error: { message: "Quota exceeded for metric: requests, limit: 0" } },
    ],
    ["a prompt that cannot fit", "provider", { status: 400, error: { message: "prompt is too long" } }],
    [
      "a spend cap that comes as a 429",
      "spend-cap",
      {
        status: 429,
        headers: { "retry-after": "86400" },
        error:
          backend === BACKENDS.anthropic
            ? { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } }
            : { type: "insufficient_quota", code: "insufficient_quota" },
      },
    ],
  ])("stops at once on %s, with the code %s", async (_fault, code, move) => {
    const { answer, requests, written } = await start([move, DONE]);
    await expect(answer).rejects.toMatchObject({ code });
    expect(requests).toHaveLength(1);
    expect(written).toEqual([]);
  });

  it("keeps the conversation after a refusal, and runs no tool of that reply", async () => {
    const { answer, written, sent } = await start([WRITE, { ...WRITE, stop: "refusal" }, DONE]);
    expect(await answer).toEqual({ summary: "done" });
    expect(written).toEqual(["a"]);
    expect(sent(2)).toContain("wrote a");
  });

  it("soon gives up on a step that is refused every time", async () => {
    const { answer, requests } = await start([{ stop: "refusal" }]);
    await expect(answer).rejects.toMatchObject({ code: "provider", message: expect.stringContaining("declined") });
    expect(requests.length).toBeLessThanOrEqual(3);
  });

  it("pays for a reply that is all thinking twice at most", async () => {
    const { answer, requests, sent } = await start([{ thinking: "Hm.", stop: "max_tokens" }]);
    await expect(answer).rejects.toThrow(/Raise maxTokens/);
    expect(requests).toHaveLength(2);
    expect(sent(1)).toContain("one small step");
  });

  it("takes the words of an error, in a reply or a tool's result, for words", async () => {
    const text = "429 rate limit reached. Your credit balance is too low. prompt is too long";
    const { answer, eventsOf } = await start([{ text, calls: [["write", { text }]] }, DONE]);
    await answer;
    expect([...eventsOf("waiting"), ...eventsOf("notice")]).toEqual([]);
  });
});
