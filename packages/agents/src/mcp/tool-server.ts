import type { CallToolResult, Tool as McpTool, Server } from "@modelcontextprotocol/server";
import type { ToolResult } from "@sparloop/core";
import type { Assignment } from "../outside/assignment";

/** Claude Code otherwise swaps a long result for the path of a file, which it has no tool to read. */
const KEEP_RESULTS_WHOLE = { "anthropic/maxResultSizeChars": 500_000 };

/**
 * Gives a factory of MCP servers for an assignment's tools.
 * A call reports progress every `heartbeatMs`, because clients give up on one that stays silent for a minute.
 */
export async function toolServer(assignment: Assignment, heartbeatMs = 10_000): Promise<() => Server> {
  const { Server } = await import("@modelcontextprotocol/server");
  const tools = assignment.tools.map((tool) => ({ ...tool, _meta: KEEP_RESULTS_WHOLE }) as McpTool);

  return () => {
    const server = new Server({ name: "sparloop", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      let progress = 0;
      const heartbeat = setInterval(() => {
        if (progressToken === undefined) return;
        const beat = { method: "notifications/progress", params: { progressToken, progress: ++progress } } as const;
        mcpReq.notify(beat).catch(() => clearInterval(heartbeat));
      }, heartbeatMs);
      try {
        return toMcp(await assignment.call(params.name, params.arguments ?? {}));
      } catch {
        // The assignment is over. Any reply would only set off another model call before the agent is ended.
        return new Promise<never>(() => {});
      } finally {
        clearInterval(heartbeat);
      }
    });
    return server;
  };
}

function toMcp({ text, images = [], isError = false }: ToolResult): CallToolResult {
  const pictures = images.map(({ data, mediaType }) => ({ type: "image" as const, data, mimeType: mediaType }));
  return { content: [{ type: "text", text }, ...pictures], isError };
}
