import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineTool, SparloopError } from "@sparloop/core";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTask } from "../../test/build-task";
import { BACKENDS, DONE, serveMoves } from "../../test/provider";
import { fakeAgent } from "../fake/fake-agent";
import { record } from "./record";
import { replay } from "./replay";

const FROZEN = fileURLToPath(new URL("frozen/v1.jsonl", import.meta.url));

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "sparloop-recording-"));
  file = join(folder, "runs", "one.jsonl");
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const writer = (text: string, error?: Error) =>
  fakeAgent({
    async build(_task, call) {
      await call("write", { text });
      if (error) throw error;
      return { summary: "done" };
    },
  });

it("performs a real backend's tool calls again, for nothing", async () => {
  const { url } = await serveMoves([
    {
      calls: [
        ["write", { text: "a" }],
        ["write", { text: "b" }],
      ],
    },
    DONE,
  ]);
  await record(BACKENDS.anthropic(url), file).run(createTask().task);

  const { task, written, eventsOf } = createTask();
  const agent = replay(file);
  expect(await agent.run(task)).toEqual({ summary: "done" });
  expect(written).toEqual(["a", "b"]);
  expect(eventsOf("usage")).toEqual([]);
  await agent.assertFinished();
});

it("picks a new file in the current folder when it is given none", async () => {
  vi.spyOn(process, "cwd").mockReturnValue(folder);
  const agent = record(writer("a"));
  await agent.run(createTask().task);
  expect(agent.file.startsWith(folder)).toBe(true);
  expect(await replay(agent.file).run(createTask().task)).toEqual({ summary: "done" });
});

it("keeps several roles in one file", async () => {
  const judging = { role: "evaluator", step: "judge" } as const;
  const generator = record(writer("a"), file);
  const evaluator = record(fakeAgent({ judge: () => ({ summary: "fine" }) }), file);
  await Promise.all([generator.run(createTask().task), evaluator.run(createTask(judging).task)]);

  const agent = replay(file);
  expect(await agent.run(createTask(judging).task)).toEqual({ summary: "fine" });
  await expect(agent.assertFinished()).rejects.toThrow(/without these recorded steps: build/);
});

it("keeps secrets and the folder's path out, and replays in another folder", async () => {
  const agent = { ...writer('key "one", two, /old/app/a.js'), prepare: async () => ({ secrets: ['key "one"'] }) };
  await record(agent, file, { secrets: ["two"] }).run(createTask({ workdir: "/old/app" }).task);
  expect(readFileSync(file, "utf8")).not.toMatch(/key|two|\/old/);

  const { task, written } = createTask({ workdir: "/new/$&" });
  await replay(file).run(task);
  expect(written).toEqual(["[redacted], [redacted], /new/$&/a.js"]);
});

it("takes out a key that is encoded or begins like another, and leaves code alone that matches a placeholder key", async () => {
  const keys = ["sk-made-up", "sk-made-up/longer", "test"];
  const agent = { ...writer(`npm test ${keys[1]} ${btoa(keys[0])}`), prepare: async () => ({ secrets: keys }) };
  await record(agent, file).run(createTask().task);

  const { task, written } = createTask();
  await replay(file).run(task);
  expect(written).toEqual(["npm test [redacted] [redacted]=="]);
});

it("records input as the model wrote it, before a schema transforms it", async () => {
  const seen: number[] = [];
  const input = z.object({ text: z.string().transform((text) => text.length) });
  const tools = [defineTool({ name: "write", description: "", input, run: ({ text }) => String(seen.push(text)) })];
  await record(writer("abc"), file).run(createTask({ tools }).task);
  await replay(file).run(createTask({ tools }).task);
  expect(seen).toEqual([3, 3]);
});

it("never overwrites a recording, and replays a resumed run as one", async () => {
  await expect(
    record(writer("a", new SparloopError("spend-cap", "capped")), file).run(createTask().task),
  ).rejects.toThrow();
  expect(() => record(writer("b"), file)).toThrow(/already exists/);
  await record(writer("b"), file, { append: true }).run(createTask().task);

  const { task, written } = createTask();
  expect(await replay(file).run(task)).toEqual({ summary: "done" });
  expect(written).toEqual(["a", "b"]);
});

it("fails where the recorded task failed", async () => {
  await expect(
    record(writer("a", new SparloopError("turn-limit", "no turns")), file).run(createTask().task),
  ).rejects.toThrow();
  await expect(replay(file).run(createTask().task)).rejects.toMatchObject({ code: "turn-limit", message: "no turns" });
});

it("finds out that it cannot write before the agent is asked", async () => {
  writeFileSync(join(folder, "runs"), "a file");
  const agent = writer("a");
  await expect(async () => record(agent, file).run(createTask().task)).rejects.toThrow(/runs/);
  expect(agent.calls).toEqual([]);
});

it.each<[string, Parameters<typeof createTask>[0], RegExp]>([
  ["another step is asked for", { step: "plan" }, /"plan" more often than was recorded/],
  ["a tool is gone", { tools: [] }, /call 1, write.*\n.*no tool "write"/],
  ["a call now fails", { result: () => ({ text: "disk full", isError: true }) }, /fails now:\ndisk full/],
  ["the answer no longer passes", { output: z.object({ verdict: z.string() }) }, /no longer accepted.*verdict/s],
])("says where the run diverged when %s, and says the same when asked again", async (_how, changes, message) => {
  const agent = replay(FROZEN);
  await expect(agent.run(createTask(changes).task)).rejects.toThrow(message);
  await expect(agent.run(createTask().task)).rejects.toThrow(message);
  await expect(agent.assertFinished()).rejects.toMatchObject({ code: "diverged" });
});

it("reads version 1, also with a BOM and CRLF", async () => {
  const saved = join(folder, "saved.jsonl");
  writeFileSync(saved, `\ufeff${readFileSync(FROZEN, "utf8").replaceAll("\n", "\r\n")}`);
  for (const path of [FROZEN, saved]) {
    const { task, written } = createTask({ workdir: "/app" });
    expect(await replay(path).run(task)).toEqual({ summary: "done" });
    expect(written).toEqual(["/app/a", "b"]);
  }
});

it.each([
  ['\n{"version":2}', /bad.jsonl:2 has version 2.*Upgrade/],
  ['{"version":1,"ro', /bad.jsonl:1 is not JSON/],
  ["null", /bad.jsonl:1 is not a recorded task/],
  [undefined, /cannot be read.*record\(agent, file\)/],
])("refuses the file %j before the run starts", async (content, message) => {
  if (content) writeFileSync(join(folder, "bad.jsonl"), content);
  await expect(replay(join(folder, "bad.jsonl")).prepare?.()).rejects.toThrow(message);
});
