import { defineTool } from "@sparloop/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { createTask } from "../../test/build-task";
import { fakeAgent } from "./fake-agent";

const negotiationTools = (refused?: string) =>
  ["put_criterion", "put_flow", "set_interface"].map((name) =>
    defineTool({
      name,
      description: "",
      input: z.looseObject({}),
      run: () => ({ text: "unknown step", isError: name === refused }),
    }),
  );
const propose = () => ({ criteria: [{ id: "a" }], flows: { signUp: [] }, interface: "/api", note: "rest" });

it("runs the task's real tools, gives their errors as text, and records it all", async () => {
  const { task, written } = createTask();
  const agent = fakeAgent({ build: async (_task, call) => [await call("write", { text: "a" }), await call("paint")] });
  expect(await agent.run(task)).toEqual(["wrote a", expect.stringContaining('no tool "paint"')]);
  expect(written).toEqual(["a"]);
  expect(agent.calls).toMatchObject([{ step: "build", toolCalls: [{ name: "write" }, { result: { isError: true } }] }]);
});

it("names the step that has no handler", async () => {
  await expect(fakeAgent({}).run(createTask().task)).rejects.toThrow(/"build".*no handler/);
});

it("submits a returned contract through the tools, flows first", async () => {
  const agent = fakeAgent({ propose });
  expect(await agent.run(createTask({ step: "propose", tools: negotiationTools() }).task)).toEqual({ note: "rest" });
  expect(agent.calls[0]?.toolCalls.map(({ name, input }) => [name, input])).toEqual([
    ["put_flow", { name: "signUp", steps: [] }],
    ["set_interface", { text: "/api" }],
    ["put_criterion", { criterion: { id: "a" } }],
  ]);
});

it("throws with the tool's text when a part of the contract is refused", async () => {
  const { task } = createTask({ step: "review", tools: negotiationTools("put_criterion") });
  await expect(fakeAgent({ review: propose }).run(task)).rejects.toThrow(/put_criterion.*unknown step/);
});
