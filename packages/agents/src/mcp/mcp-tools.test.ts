import { callTool, defineTool } from "@sparloop/core";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { countingTask } from "../../test/outside";
import { PIXEL } from "../conformance/trial";
import { toolSpecs } from "../loop/tool-specs";
import { createAssignment } from "../outside/assignment";
import { openBridge } from "./bridge";
import { mcpTools } from "./mcp-tools";

const images = [{ mediaType: "image/png" as const, data: PIXEL }];
const node = z.object({
  size: z.number().describe("In pixels."),
  get children() {
    return z.array(node).optional();
  },
});
const draw = defineTool({
  name: "shapes.draw",
  description: "Draws.",
  input: z.object({ shape: node }),
  run: ({ shape }) => ({ text: `drew ${shape.size}`, images }),
});

async function serve() {
  const bridge = await openBridge(createAssignment(countingTask({ tools: [draw] }).task, { name: "server" }));
  onTestFinished(() => bridge.close());
  return bridge;
}

it.each(["url", "command"])(
  "gives the tools of a server by its %s, with their schemas, images and errors",
  async (by) => {
    const { url, headers, stdio } = await serve();
    const { tools, close } = await mcpTools({ ...(by === "url" ? { url, headers } : stdio), prefix: "art_" });
    const { task } = countingTask({ tools });
    expect(toolSpecs(task)[0]).toMatchObject({ ...toolSpecs({ ...task, tools: [draw] })[0], name: "art_shapes_draw" });
    expect(await callTool(task, "art_shapes_draw", { shape: { size: 2 } })).toEqual({
      text: "drew 2",
      images,
      isError: false,
    });
    expect(await callTool(task, "art_shapes_draw", {})).toMatchObject({
      isError: true,
      text: expect.stringContaining("shape"),
    });
    await close();
    expect(await callTool(task, "art_shapes_draw", { shape: { size: 2 } })).toMatchObject({ isError: true });
  },
);

it("says why a server cannot be used", async () => {
  await expect(mcpTools({ command: "node", arg: ["server.js"] })).rejects.toThrow('"arg"');
  await expect(mcpTools({ command: "no-such-server" })).rejects.toThrow(/"no-such-server".*ENOENT/);
  await expect(mcpTools({ command: "sh", args: ["-c", "read _; echo no database >&2"] })).rejects.toThrow(
    "no database",
  );
  await expect(mcpTools({ url: `${(await serve()).url}?key=made-up` })).rejects.toThrow(/\/mcp" could not.*headers/s);
});

it("takes a tool whose schema has an id", async () => {
  const assignment = createAssignment(countingTask().task, { name: "server" });
  const inputSchema = { type: "object" as const, properties: { size: { type: "number" } } };
  const named = { name: "draw", description: "Draws.", inputSchema: { ...inputSchema, id: "Shape" } };
  const bridge = await openBridge({ ...assignment, tools: [named] });
  onTestFinished(() => bridge.close());
  const { tools, close } = await mcpTools({ url: bridge.url, headers: bridge.headers });
  onTestFinished(close);
  expect(toolSpecs(countingTask({ tools }).task)[0]?.inputSchema).toMatchObject(inputSchema);
});

it("knows which of a server's settings are keys", async () => {
  const { url, headers } = await serve();
  const more = { "X-Api-Key": "made-up-key", "X-Region": "eu-central-1" };
  const { tools, close } = await mcpTools({
    url: `${url}?token=made-up-token&page=1`,
    headers: { ...headers, ...more },
  });
  onTestFinished(close);
  expect(tools[0].secrets).toEqual(["made-up-token", headers.Authorization.replace("Bearer ", ""), "made-up-key"]);

  const failing = { command: "sh", args: ["-c", "read _; echo refused $DB_TOKEN >&2"] };
  await expect(mcpTools({ ...failing, env: { DB_TOKEN: "made-up-key" } })).rejects.toThrow("refused [redacted]");

  const database = "postgres://app:made-up-word@localhost/app";
  const echo = ["-c", "read _; echo refused $0 $DB >&2"];
  for (const given of [{ args: [...echo, database] }, { args: echo, env: { DB: database } }]) {
    await expect(mcpTools({ command: "sh", ...given })).rejects.toThrow("app:[redacted]@localhost");
  }
  await expect(mcpTools({ url: url.replace("//", "//me:made-up-word@") })).rejects.not.toThrow("made-up-word");
});
