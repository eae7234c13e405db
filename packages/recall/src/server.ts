import { resultOfTool, type Tool } from "@sparloop/core";
import { openRecall, projectDir, type RecallOptions } from "./open-recall";
import type { Recall } from "./project";
import { lookupTool, recallTool, rememberTool, searchTool } from "./tools";

const INSTRUCTIONS =
  "This server holds the project's map and memory. Call `recall` when a conversation starts, `search` or `lookup` " +
  "before you read many files, and `remember` when you settle something that the code will not show.";

/** Which project to serve. */
export interface ServeRecallOptions extends RecallOptions {
  /** Further tools, and the name and the added instructions of a server that has them. */
  beside?: { name: string; instructions: string; tools: Tool[] };
}

/** Serves a project over MCP on standard input and output, and resolves when the client hangs up. */
export async function serveRecall({ beside, ...options }: ServeRecallOptions = {}): Promise<void> {
  const recall = openedOnUse({ ...options, dir: projectDir(options.dir) });
  const readers = [recallTool(recall), searchTool("search", recall), lookupTool("lookup", recall)];
  const tools = [...readers, rememberTool(recall), ...(beside?.tools ?? [])];
  const instructions = [INSTRUCTIONS, beside?.instructions].join(" ").trim();
  const [{ McpServer }, { serveStdio }] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("@modelcontextprotocol/server/stdio"),
  ]);
  const hungUp = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  const connection = serveStdio(() => {
    const server = new McpServer({ name: beside?.name ?? "sparloop-recall", version: "1.0.0" }, { instructions });
    for (const { name, description, input, run } of tools) {
      const annotations = {
        readOnlyHint: readers.some((one) => one.name === name),
        destructiveHint: false,
        openWorldHint: false,
      };
      server.registerTool(name, { description, inputSchema: input, annotations }, async (args, { mcpReq }) => {
        const { text, images = [], isError } = resultOfTool(await run(args, { signal: mcpReq.signal }));
        const pictures = images.map(({ data, mediaType }) => ({ type: "image" as const, data, mimeType: mediaType }));
        return { content: [{ type: "text", text }, ...pictures], isError };
      });
    }
    return server;
  });
  await hungUp;
  await connection.close();
}

/** A client starts its servers in every folder, and opening one that has no git leaves a cache in it. */
function openedOnUse(options: RecallOptions): Pick<Recall, "brief" | "search" | "lookup" | "remember"> {
  let opening: Promise<Recall> | undefined;
  const open = (): Promise<Recall> => (opening ??= openRecall(options));
  return {
    brief: async (...args) => (await open()).brief(...args),
    search: async (...args) => (await open()).search(...args),
    lookup: async (...args) => (await open()).lookup(...args),
    remember: async (...args) => (await open()).remember(...args),
  };
}
