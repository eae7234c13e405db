import { setTimeout as sleep } from "node:timers/promises";
import { defineTool, type Tool } from "@sparloop/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { countingTask } from "../../test/outside";
import { connect } from "../../test/small-agent.mjs";
import { PIXEL } from "../conformance/trial";
import { createAssignment } from "../outside/assignment";
import { openBridge } from "./bridge";

async function serve(run: Tool["run"] = () => "seen") {
  const look = defineTool({ name: "look", description: "Looks.", input: z.object({}), run });
  const assignment = createAssignment(countingTask({ tools: [look] }).task, { name: "agent" });
  const bridge = await openBridge(assignment, { heartbeatMs: 10 });
  onTestFinished(() => bridge.close());
  return { assignment, bridge };
}

describe.each(["http", "stdio"])("the bridge over %s", (transport) => {
  async function open(run?: Tool["run"]) {
    const { assignment, bridge } = await serve(run);
    const client = await connect(transport === "http" ? bridge : bridge.stdio);
    onTestFinished(() => client.close());
    return { assignment, client };
  }

  it("passes images, refuses a failing answer with the reason, and runs nothing after one that passes", async () => {
    const look = vi.fn(() => ({ text: "seen", images: [{ mediaType: "image/png" as const, data: PIXEL }] }));
    const { assignment, client } = await open(look);
    const submit = (count: number) => client.callTool({ name: "submit", arguments: { count } });
    expect((await client.listTools()).tools).toMatchObject([
      { name: "look" },
      { inputSchema: { required: ["count"] } },
    ]);
    expect((await client.callTool({ name: "look" })).content[1]).toEqual({
      type: "image",
      mimeType: "image/png",
      data: PIXEL,
    });
    expect(await submit(-1)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("never negative") }],
    });
    await submit(1);
    await submit(2);
    await client.callTool({ name: "look" });
    expect(assignment.answer()).toEqual({ value: { count: 1 } });
    expect(look).toHaveBeenCalledOnce();
  });

  it("reports progress for as long as a call takes", async () => {
    let beats = 0;
    const { client } = await open(async () => {
      while (beats < 3) await sleep(5);
      return "at last";
    });
    const result = await client.callTool({ name: "look" }, { onprogress: () => beats++ });
    expect(result.content).toEqual([{ type: "text", text: "at last" }]);
  });
});

it("serves nobody who lacks the token", async () => {
  const { bridge } = await serve();
  expect((await fetch(bridge.url, { method: "POST" })).status).toBe(401);
  const headers = { authorization: `Bearer ${"é".repeat(48)}` };
  expect((await fetch(bridge.url, { method: "POST", headers })).status).toBe(401);
  await expect(connect({ ...bridge.stdio, env: { ...bridge.stdio.env, SPARLOOP_PASS: "wrong" } })).rejects.toThrow();
});

it("aborts a running tool when the assignment ends", async () => {
  const { assignment } = await serve((_, { signal }) => sleep(600_000, "late", { signal }));
  const call = assignment.call("look", {});
  assignment.end(new Error("over"));
  await expect(call).rejects.toThrow("over");
});
