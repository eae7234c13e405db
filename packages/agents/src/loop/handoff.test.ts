import { describe, expect, it } from "vitest";
import { createTask, picture } from "../../test/build-task";
import { BACKENDS, type Body, DONE, type Move, serveMoves } from "../../test/provider";
import { FILLING_UP, HANDOFF_REQUEST, RESULTS_CUT } from "./prompts";

const TOO_LONG: Move = { status: 400, error: { type: "invalid_request_error", message: "prompt is too long" } };

/** A model that writes the numbers up to `count`. It has no memory: it knows how far it is only from its request. */
function counter(count: number, refuse: (request: string) => Move | false) {
  return (body: Body): Move => {
    const request = JSON.stringify(body);
    const last = Math.max(0, ...[...request.matchAll(/wrote (\d+)/g)].map(([, number]) => Number(number)));
    if (refuse(request)) return refuse(request) as Move;
    if (request.includes(HANDOFF_REQUEST)) return { text: `My notes reach ${last}.` };
    return last < count ? { calls: [["write", { text: String(last + 1) }]] } : DONE;
  };
}

const numbers = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));
const padded = (text: string) => `wrote ${text} ${"x".repeat(600)}`;

describe.each(Object.entries(BACKENDS))("%s, when the context fills up", (_name, backend) => {
  it("finishes a build of 300 tool calls in a window of 8,000 tokens, without ever overrunning it", async () => {
    const { url, requests } = await serveMoves(counter(300, () => false));
    const { task, written, eventsOf } = createTask({ maxTurns: 400, result: padded });
    expect(await backend(url, { contextWindow: 8000 }).run(task)).toEqual({ summary: "done" });

    expect(written).toEqual(numbers(300));
    expect(Math.max(...eventsOf("usage").map((usage) => usage.inputTokens))).toBeLessThan(8000);
    const openers = requests.map((body) => JSON.stringify(body)).filter((request) => !request.includes('"assistant"'));
    expect(openers.length - 1).toBe(eventsOf("notice").length);
    for (const opener of openers.slice(1)) expect(opener).toMatch(/Build the app.*My notes reach/);
  });

  it.each<[string, Move]>([
    ["prompt is too long", TOO_LONG],
    ["413", { status: 413 }],
    [
      "429 for one request",
      {
        status: 429,
        error: {
          code: "rate_limit_exceeded",
          message: "Request too large for gpt-4o on tokens per min (TPM): Limit 3000",
        },
      },
    ],
    ["the end of the window", { text: "Then I", stop: "model_context_window_exceeded" }],
  ])("learns a window that is smaller than it thought from the provider's %s", async (_how, refusal) => {
    const tooLong = (request: string) => request.length > 12_000;
    const { url, requests } = await serveMoves(counter(40, (request) => tooLong(request) && refusal));
    const { task, written } = createTask({ maxTurns: 100, result: padded });
    await backend(url).run(task);
    expect(written).toEqual(numbers(40));
    expect(requests.filter((body) => tooLong(JSON.stringify(body))).length).toBeLessThanOrEqual(2);
  });

  it("gets past one result that is larger than the window", async () => {
    const { url, requests } = await serveMoves(counter(3, (request) => request.length > 32_000 && TOO_LONG));
    const { task, written } = createTask({ result: (text) => `wrote ${text} ${"x".repeat(100_000)}` });
    await backend(url, { contextWindow: 8000 }).run(task);
    expect(written).toEqual(numbers(3));
    expect(JSON.stringify(requests[1])).toContain(RESULTS_CUT);
  });

  it("shows the last result whole while it fits, and takes an answer in place of notes", async () => {
    const { url, requests } = await serveMoves([{ calls: [["write", { text: "1" }]] }, DONE]);
    const long = "x".repeat(25_000);
    const { task, eventsOf } = createTask({ result: () => long });
    expect(await backend(url, { contextWindow: 8000 }).run(task)).toEqual({ summary: "done" });
    expect(JSON.stringify(requests[1])).toContain(HANDOFF_REQUEST);
    expect(JSON.stringify(requests[1])).toContain(long);
    expect(eventsOf("notice")).toEqual([]);
  });

  it("counts an image as a picture, and not by the length of its data", async () => {
    const { url, requests } = await serveMoves([{ calls: [["write", { text: "1" }]] }, DONE]);
    const images = [picture(400_000)];
    await backend(url, { contextWindow: 8000 }).run(createTask({ result: (text) => ({ text, images }) }).task);
    expect(JSON.stringify(requests[1])).not.toContain(HANDOFF_REQUEST);
  });

  it("hands off before its images make a request too large, and carries the newest over", async () => {
    const { url, requests } = await serveMoves(counter(3, () => false));
    const result = (text: string) => ({ text: `wrote ${text}`, images: [picture(4_800_000)] });
    const { task, written, eventsOf } = createTask({ result });
    await backend(url, { contextWindow: 1e8 }).run(task);
    expect(written).toEqual(numbers(3));
    expect(eventsOf("notice")).toHaveLength(1);
    expect(JSON.stringify(requests.at(-1))).toMatch(/wrote 2\\n\[It had images.*wrote 3\\n\[It showed picture 1/);
  });

  it("warns once, some turns before it asks for notes", async () => {
    const { url, requests } = await serveMoves(counter(40, () => false));
    await backend(url, { contextWindow: 8000 }).run(createTask({ result: padded }).task);
    const firstWith = (text: string) => requests.findIndex((body) => JSON.stringify(body).includes(text));
    expect(firstWith(FILLING_UP)).toBeGreaterThan(10);
    expect(firstWith(HANDOFF_REQUEST) - firstWith(FILLING_UP)).toBeGreaterThan(3);
    expect(JSON.stringify(requests[firstWith(HANDOFF_REQUEST)]).split(FILLING_UP)).toHaveLength(2);
  });

  it.each<[string, Move]>([
    ["writes its notes", { text: "Notes." }],
    ["calls another tool instead", { calls: [["write", { text: "more" }]] }],
  ])("keeps the failing line and the picture of a result that does not fit, if the model %s", async (_what, move) => {
    const { url, sent } = await serveMoves([{ calls: [["write", { text: "test" }]] }, move, DONE]);
    const passes = "ok 1 - adds an item\n".repeat(2000);
    const log = { text: `${passes}not ok 2 - totals add up\n${passes}`, images: [picture()] };
    const { task } = createTask({ result: (text) => (text === "test" ? log : "Done.") });
    await backend(url, { contextWindow: 8000 }).run(task);
    expect(sent(1)).toContain("not ok 2 - totals add up");
    expect(sent(2)).toContain("not ok 2 - totals add up");
    expect(sent(2)).toContain(picture().data);
  });
});
