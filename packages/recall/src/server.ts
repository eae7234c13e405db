import { openRecall, type RecallOptions } from "./open-recall";
import { lookupTool, recallTool, rememberTool, searchTool } from "./tools";

const INSTRUCTIONS =
  "This server holds the project's map and memory. Call `recall` when a conversation starts, `search` or `lookup` " +
  "before you read many files, and `remember` when you settle something that the code will not show.";

/** Serves a project over MCP on standard input and output, and resolves when the client hangs up. */
export async function serveRecall(options: RecallOptions = {}): Promise<void> {
  const recall = await openRecall(options);
  const tools = [recallTool(recall), searchTool("search", recall), lookupTool("lookup", recall), rememberTool(recall)];
  const [{ McpServer }, { serveStdio }] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("@modelcontextprotocol/server/stdio"),
  ]);
  const hungUp = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  const connection = serveStdio(() => {
    const server = new McpServer({ name: "sparloop-recall", version: "1.0.0" }, { instructions: INSTRUCTIONS });
    for (const { name, description, input, run } of tools) {
      const annotations = { readOnlyHint: name !== "remember", destructiveHint: false, openWorldHint: false };
      server.registerTool(name, { description, inputSchema: input, annotations }, async (args, { mcpReq }) => {
        const result = await run(args, { signal: mcpReq.signal });
        return { content: [{ type: "text", text: typeof result === "string" ? result : result.text }] };
      });
    }
    return server;
  });
  await hungUp;
  await connection.close();
}
