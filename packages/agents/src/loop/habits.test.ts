import { defineTool, type Tool } from "@sparloop/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createTask } from "../../test/build-task";
import { PROVIDERS } from "../../test/every-provider";
import { BACKENDS, DONE, type Move, serveMoves } from "../../test/provider";
import { createAssignment } from "../outside/assignment";
import { checkTools, readCall } from "./tool-specs";

const output = z.object({
  summary: z.string(),
  disputes: z.array(z.object({ id: z.string(), app: z.looseObject({}).optional() })).default([]),
  done: z.boolean().optional(),
  count: z.int().optional(),
  note: z.string().nullish(),
  body: z.unknown().optional(),
});
const scores = z.object({ scores: z.array(z.object({ id: z.string() })) });
const criterion = z.object({ criterion: z.looseObject({ id: z.string() }), reason: z.string().optional() });
const meant = (input: unknown, schema: z.ZodType = output): unknown =>
  readCall({ tools: [], output: schema }, { name: "submit", input }).input;
const [summary, id] = ["done", "a"];

it.each<[string, unknown, unknown, z.ZodType?]>([
  ["a list as text", { summary, disputes: "[]" }, { summary, disputes: [] }],
  ["text within text", { summary, disputes: ['{"id":"a","app":"{}"}'] }, { summary, disputes: [{ id, app: {} }] }],
  ["a flag and a number as text", { summary, done: "true", count: "3" }, { summary, done: true, count: 3 }],
  ["all of the input as text", '{"summary":"done"}', { summary }],
  ["null for a field left out", { summary, disputes: null, note: null }, { summary, note: null }],
  ["one item for a list", { summary, disputes: { id } }, { summary, disputes: [{ id }] }],
  ["a wrapper", { answer: { summary, disputes: "[]" } }, { summary, disputes: [] }],
  ["a wrapper around text", { name: "submit", arguments: '{"summary":"done"}' }, { summary }],
  ["a list around the answer", [{ summary }], { summary }],
  ["a field within itself", { scores: { scores: [{ id }] } }, { scores: [{ id }] }, scores],
  ["a bare list", [{ id }], { scores: [{ id }] }, scores],
  ["a missing wrapper", { id, reason: "why" }, { criterion: { id }, reason: "why" }, criterion],
])("reads %s", (_habit, given, expected, schema) => {
  expect(meant(given, schema)).toEqual(expected);
});

it.each([
  { summary: "[]", note: '{"a":1}', body: '{"a":1}' },
  { summary, disputes: '[{"id": "cut' },
  { summary, disputes: "", count: "" },
  { first: { summary }, second: { summary: "other" } },
])("leaves %j as it is", (given) => {
  expect(meant(given)).toEqual(given);
});

describe.each(Object.entries(BACKENDS))("%s", (_name, backend) => {
  async function start(moves: Parameters<typeof serveMoves>[0], changes?: Parameters<typeof createTask>[0]) {
    const server = await serveMoves(moves);
    const trial = createTask({ maxTurns: 400, ...changes });
    return { ...server, ...trial, answer: backend(server.url).run(trial.task) };
  }

  it("takes calls and answers as they were meant, at no further turn", async () => {
    const moves: Move[] = [
      { calls: [["functions.Write", JSON.stringify('{"text":"a"}')]] },
      { calls: [["submit", { summary, disputes: "[]" }]] },
    ];
    const { answer, written } = await start(moves, { output });
    expect([await answer, written]).toEqual([{ summary, disputes: [] }, ["a"]]);
  });

  it.each<[string, (turn: number) => Move["calls"], Parameters<typeof createTask>[0]]>([
    [
      "a call that fails",
      () => [["write", { text: "a" }]],
      { result: () => ({ text: String(Math.random()), isError: true }) },
    ],
    ["a check that fails", () => [["write", { text: "a" }]], { result: () => `failed after ${Math.random()} s` }],
    ["input that is not JSON", () => [["write", '{"text":"a']], {}],
    ["two failing calls in turn", (turn) => [[turn % 2 ? "missing" : "write", {}]], {}],
  ])("tells a model that repeats %s, and then stops it", async (_what, calls, changes) => {
    const { answer, requests, sent } = await start((_body, turn) => ({ calls: calls(turn) }), changes);
    await expect(answer).rejects.toMatchObject({ code: "turn-limit", message: expect.stringContaining("same call") });
    expect(sent(6)).toContain("this same call 3 times");
    expect(requests.length).toBeLessThan(25);
  });

  it("lets a model run a failing test after each of many edits, and watch something that changes", async () => {
    let ticks = 0;
    const result = (text: string) => (text === "test" ? { text: "1 failed", isError: true } : `tick ${ticks++}`);
    const texts = Array.from({ length: 60 }, (_, turn) => (turn % 2 ? "test" : turn < 30 ? `edit ${turn}` : "poll"));
    const { answer, sent } = await start([...texts.map((text): Move => ({ calls: [["write", { text }]] })), DONE], {
      result,
    });
    await answer;
    expect(sent(-1)).not.toContain("same call");
  });
});

it("does the same for an outside agent", async () => {
  const assignment = createAssignment(createTask({ output }).task, { name: "agent" });
  await assignment.call("submit", { input: { summary, disputes: "[]" } });
  expect(assignment.answer()).toEqual({ value: { summary, disputes: [] } });

  const stuck = createAssignment(createTask().task, { name: "agent" });
  const repeat = async () => {
    for (let count = 0; count < 25; count++) await stuck.call("missing", {});
  };
  await expect(repeat()).rejects.toThrow(/same call of missing/);
});

/** Schemas as MCP servers write them. */
const AWKWARD = {
  either: {
    type: "object",
    properties: { id: { type: "string" }, url: { type: "string" } },
    anyOf: [{ required: ["id"] }, { required: ["url"] }],
  },
  union: {
    oneOf: ["a", "b"].map((kind) => ({
      type: "object",
      properties: { kind: { const: kind }, [kind]: { type: "array" } },
      required: ["kind"],
    })),
  },
  referred: {
    allOf: [{ $ref: "#/definitions/base" }],
    definitions: { base: { properties: { next: { $ref: "#/definitions/base" } } } },
  },
  ["3d.long ".repeat(9)]: { type: "object" },
  named: {
    type: "object",
    properties: {
      $filter: { type: "string", required: true },
      reasoning: { type: "string" },
      at: { type: "array", items: [{ type: "number" }] },
    },
  },
};

it.each(Object.entries(PROVIDERS))("offers %s awkward tools in a form that it takes", async (_name, provider) => {
  const inputs: unknown[] = [];
  const run = (input: unknown): string => String(inputs.push(input));
  const tools: Tool[] = Object.entries(AWKWARD).map(([name, schema]) =>
    defineTool({ name, description: name, input: z.looseObject({}).meta(schema), run }),
  );
  const calls: Move["calls"] = [
    ["union", { kind: "b", b: [{ deep: 1 }] }],
    ["named", { _filter: "x", explanation: "y" }],
  ];
  const { url, sent } = await serveMoves([{ calls }, DONE]);
  await provider(url).run(createTask({ tools }).task);
  expect(inputs).toEqual([
    { kind: "b", b: [{ deep: 1 }] },
    { $filter: "x", reasoning: "y" },
  ]);
  expect(sent(0)).toContain("Give at least one of: id; url.");
});

it("refuses a tool that no provider would take", () => {
  const tool = { name: "fine", description: "", input: z.object({}), run: () => "" };
  expect(() =>
    checkTools([
      { ...tool, name: "a b" },
      { ...tool, name: "a_b" },
    ]),
  ).toThrow(/already taken/);
  expect(() => checkTools([{ ...tool, input: z.union([z.string(), z.number()]) }])).toThrow(/not an object/);
});
