import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createTask, picture } from "../../test/build-task";
import { BACKENDS, DONE, type Move, serveMoves } from "../../test/provider";
import { CUT_OFF, IMAGES_LEFT_OUT, NOT_JSON, NOT_RUN, NUDGE, turnsLeft } from "./prompts";

const WRITE: Move = { calls: [["write", { text: "a" }]] };

describe.each(Object.entries(BACKENDS))("the tool loop of %s", (backendName, backend) => {
  async function start(moves: Parameters<typeof serveMoves>[0], changes?: Parameters<typeof createTask>[0]) {
    const server = await serveMoves(moves);
    const trial = createTask(changes);
    return { ...server, ...trial, answer: backend(server.url).run(trial.task) };
  }

  it("streams the model's prose, and never forces a tool", async () => {
    const { answer, eventsOf, requests } = await start([{ ...DONE, text: "Finished." }]);
    await answer;
    expect(eventsOf("text")).toEqual([{ type: "text", text: "Finished." }]);
    expect(requests[0]).not.toHaveProperty("tool_choice");
  });

  it("passes a person's message on at the next turn, and again to the conversation after a handoff", async () => {
    const inbox = [[], ["Prices are in euros"]];
    const full = { ...WRITE, usage: { input_tokens: 900_000, prompt_tokens: 900_000 } };
    const { answer, sent } = await start([WRITE, full, { text: "Notes." }, DONE], {
      takeMessages: async () => inbox.shift() ?? [],
    });
    await answer;
    expect([0, 1, 2, 3].map((index) => sent(index).split("Prices are in euros").length - 1)).toEqual([0, 1, 1, 1]);
    expect(sent(3)).toContain("your_notes");
  });

  it("runs no call of a reply that was cut at the limit on output", async () => {
    const { answer, written, sent } = await start([
      {
        calls: [
          ["write", { text: "whole" }],
          ["write", '{"text":"whole","more":"ha'],
        ],
        stop: "max_tokens",
      },
      DONE,
    ]);
    await answer;
    expect(written).toEqual([]);
    expect(sent(1)).toContain(NOT_RUN);
    expect(sent(1)).toContain(CUT_OFF);
  });

  it("does not repair tool input that is not JSON", async () => {
    const { answer, written, sent } = await start([{ calls: [["write", '{"text":"whole","more":"ha']] }, DONE]);
    await answer;
    expect(written).toEqual([]);
    expect(sent(1)).toContain(NOT_JSON);
  });

  it("nudges after an empty reply, which it leaves out of the history", async () => {
    const { answer, sent } = await start([{}, DONE]);
    expect(await answer).toEqual({ summary: "done" });
    expect(sent(1)).toContain(NUDGE);
    expect(sent(1)).not.toContain('"assistant"');
  });

  it("never takes empty replies for an answer", async () => {
    await expect((await start([{}])).answer).rejects.toMatchObject({ code: "bad-output" });
  });

  it("bears with prose now and then, for as long as work is done in between", async () => {
    const { answer } = await start((_body, index) => (index > 12 ? DONE : index % 2 ? WRITE : { text: "Hm." }));
    expect(await answer).toEqual({ summary: "done" });
  });

  it("warns the model before its turns run out", async () => {
    const { answer, sent } = await start([WRITE], { maxTurns: 4 });
    await expect(answer).rejects.toMatchObject({ code: "turn-limit" });
    expect(sent(0)).not.toContain("replies left");
    expect(sent(1)).toContain(turnsLeft(3));
    expect(sent(3)).toContain(turnsLeft(1));
  });

  it("checks an answer after the calls that came with it, and refuses it if one failed", async () => {
    const early: Move = {
      calls: [
        ["submit", { summary: "early" }],
        ["missing", {}],
      ],
    };
    const { answer, written } = await start(
      [
        early,
        {
          calls: [
            ["submit", { summary: "late" }],
            ["write", { text: "a" }],
          ],
        },
      ],
      {
        output: z
          .object({ summary: z.string() })
          .refine((value): boolean => value.summary === "early" || written.length > 0),
      },
    );
    expect(await answer).toEqual({ summary: "late" });
  });

  it("describes and returns the answer as the schema's input", async () => {
    const output = z.object({ summary: z.string().transform((text) => text.length), notes: z.string().default("") });
    const { answer, sent } = await start([DONE], { output });
    expect(await answer).toEqual({ summary: "done" });
    expect(sent(0)).toContain('"required":["summary"]');
  });

  it.each([
    ["keeps a lone answer", DONE, { summary: "done" }],
    ["runs no tool", { calls: [...(WRITE.calls ?? []), ...(DONE.calls ?? [])] }, "budget"],
    ["does not ask for a better answer", { calls: [["submit", {}]] } satisfies Move, "budget"],
  ])("%s of the reply that used up the budget", async (_what, move, outcome) => {
    const budget = new AbortController();
    const { answer, requests, written } = await start([move], {
      signal: budget.signal,
      onEvent: (event) => event.type === "usage" && budget.abort("budget"),
    });
    expect(await answer.catch((reason) => reason)).toEqual(outcome);
    expect([requests.length, written.length]).toEqual([1, 0]);
  });

  it("goes on without an image that the provider refuses", async () => {
    const { answer, sent, eventsOf } = await start(
      (body, index) => (JSON.stringify(body).includes(picture().data) ? { status: 400 } : index === 0 ? WRITE : DONE),
      { result: () => ({ text: "A tall page.", images: [picture()] }) },
    );
    expect(await answer).toEqual({ summary: "done" });
    expect(sent(-1)).toContain(IMAGES_LEFT_OUT);
    expect(eventsOf("notice")).toHaveLength(1);
  });

  it.each([
    ["nothing", "", "(no output)"],
    ["half an emoji", "cut \ud83d", "cut \ufffd"],
  ])("makes a result of %s fit to send", async (_what, text, expected) => {
    const { answer, sent } = await start([WRITE, DONE], { result: () => text });
    await answer;
    expect(sent(1)).toContain(expected);
  });

  it("refuses a tool that is named like its own", async () => {
    const tools = [{ name: "submit", description: "", input: z.object({}), run: () => "" }];
    await expect((await start([DONE], { tools })).answer).rejects.toMatchObject({ code: "misuse" });
  });

  describe("with a conversation that version 1 kept", () => {
    const state = () => JSON.parse(readFileSync(new URL(`frozen/${backendName}-v1.json`, import.meta.url), "utf8"));
    /** A setting is a digest of today's prompts and tools, which are no part of the format, so it is taken afresh. */
    async function conversation() {
      const kept = [];
      await (await start([DONE], { conversation: { keep: (value) => kept.push(value) } })).answer;
      return { earlier: { state: { ...state(), setting: kept[0].setting }, prompt: "Mend it." }, keep() {} };
    }

    it("continues it, and answers the call that handed in the last answer", async () => {
      const { answer, sent } = await start([DONE], { conversation: await conversation() });
      await answer;
      expect(sent(0)).toMatch(/wrote a.*call_1_0.*call_1_0.*The answer was accepted.*Mend it/);
    });

    it("starts afresh under another system prompt", async () => {
      const { answer, sent } = await start([DONE], { conversation: await conversation(), system: "You judge apps." });
      await answer;
      expect(sent(0)).toContain("Build the app.");
      expect(sent(0)).not.toMatch(/wrote a|Mend it/);
    });
  });
});
