import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { findBrowser } from "@sparloop/evaluators";
import type { Stage } from "./scenarios";

/** What a model would be sent and would say, in driving Playwright MCP. */
export interface McpTraffic {
  tools: unknown;
  turns: { call: unknown; result: string }[];
}

/**
 * Takes journeys through Playwright MCP, each in a new context. The client is as frugal as can be: it knows the
 * selectors beforehand, and takes a snapshot only where a stage must be checked.
 */
export async function driveMcp(url: string, journeys: Stage[][], cwd: string): Promise<McpTraffic> {
  const cli = join(dirname(createRequire(import.meta.url).resolve("@playwright/mcp/package.json")), "cli.js");
  const args = [cli, "--headless", "--isolated", "--no-sandbox", "--executable-path", findBrowser() ?? ""];
  const client = new Client({ name: "benchmark", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  const turns: McpTraffic["turns"] = [];
  async function call(name: string, input: Record<string, unknown> = {}): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const result = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    assert.ok(!isError, result);
    turns.push({ call: { name, input }, result });
    return result;
  }
  try {
    const tools = (await client.listTools()).tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    for (const [index, stages] of journeys.entries()) {
      if (index > 0) await call("browser_close");
      for (const { actions, titles, left } of stages) {
        for (const action of actions) {
          if ("open" in action) await call("browser_navigate", { url });
          else if ("click" in action) await call("browser_click", { target: action.click });
          else await call("browser_type", { target: action.into, text: action.type, submit: true });
        }
        const snapshot = await call("browser_snapshot");
        assert.deepEqual(snapshot.match(/Errand \d+x/g), titles);
        assert.match(snapshot, new RegExp(`strong.*: "${left}"`));
      }
    }
    return { tools, turns };
  } finally {
    await client.close();
  }
}
