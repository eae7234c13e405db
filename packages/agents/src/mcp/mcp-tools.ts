import type { CallToolResult, Client, Tool as McpTool, Transport } from "@modelcontextprotocol/client";
import {
  messageOf,
  redactor,
  refuseBadOptions,
  SparloopError,
  type Tool,
  type ToolImage,
  type ToolResult,
} from "@sparloop/core";
import { z } from "zod";
import { type Environment, secretsIn, variables } from "../outside/environment";
import { programOptions } from "../outside/options";

const CALL_TIMEOUT_MS = 10 * 60_000;

const prefix = z.string().optional();
const localOptions = programOptions
  .pick({ command: true, args: true, env: true })
  .extend({ cwd: z.string().optional(), prefix });
const remoteOptions = z.strictObject({
  url: z.union([z.string(), z.instanceof(URL)]),
  headers: z.record(z.string(), z.string()).optional(),
  prefix,
});

/** An MCP server: a program to start, or the address of one that speaks Streamable HTTP. */
export type McpToolsOptions = (
  | {
      /** The program of a server that speaks on standard input and output. Give this or `url`. */
      command: string;
      /** The program's arguments. */
      args?: string[];
      /** Variables for the program. */
      env?: Environment;
      /** The folder that the program runs in. */
      cwd?: string;
    }
  | {
      /** The address of a server that speaks HTTP. */
      url: string | URL;
      /** Sent with each request to it. */
      headers?: Record<string, string>;
    }
) & {
  /** Goes before each tool's name, to tell it from other tools of that name. */
  prefix?: string;
};

/** The tools of a connected MCP server. */
export interface McpTools {
  tools: Tool[];
  /** Disconnects, and ends the server if it was started here. */
  close(): Promise<void>;
}

/**
 * Connects to an MCP server and gives its tools, for the `tools` option of a run.
 * The server is yours, and runs outside the sandbox.
 */
export async function mcpTools(options: McpToolsOptions): Promise<McpTools> {
  refuseBadOptions("mcpTools", options, "url" in Object(options) ? remoteOptions : localOptions);
  const { Client } = await import("@modelcontextprotocol/client");
  const client = new Client({ name: "sparloop", version: "1" });
  const secrets = keysOf(options);
  let stderr = "";
  try {
    await client.connect(
      await transportFor(options, (text) => {
        stderr = (stderr + text).slice(-2000);
      }),
    );
    const { tools } = await client.listTools();
    return {
      tools: tools.map((tool) => ({ ...fromMcp(client, tool, options.prefix), secrets })),
      close: () => client.close(),
    };
  } catch (cause) {
    await client.close();
    // A query string may hold a key.
    const server = "url" in options ? String(options.url).replace(/\?.*/, "") : options.command;
    const next = "url" in options ? "Check its url and headers." : "Check its command, args and env.";
    const message = `The MCP server "${server}" could not be used: ${messageOf(cause)}. ${next}\n${stderr}`;
    throw new SparloopError("misuse", redactor(secrets)(message.trim()), { cause });
  }
}

function keysOf(options: McpToolsOptions): string[] {
  if (!("url" in options)) return secretsIn({ ...Object.fromEntries(options.args?.entries() ?? []), ...options.env });
  const query = Object.fromEntries(URL.parse(options.url)?.searchParams ?? []);
  const keys = Object.values(variables({ ...query, ...options.headers }, /authorization|key|token|secret|password/i));
  return [...keys.map((key) => key.replace(/^(Bearer|Basic) /i, "")), ...secretsIn({ url: String(options.url) })];
}

async function transportFor(options: McpToolsOptions, onStderr: (text: string) => void): Promise<Transport> {
  if ("url" in options) {
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
    return new StreamableHTTPClientTransport(new URL(options.url), { requestInit: { headers: options.headers } });
  }
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const { command, args, cwd, env = {} } = options;
  const transport = new StdioClientTransport({ command, args, cwd, env: variables(env), stderr: "pipe" });
  transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
  return transport;
}

function fromMcp(client: Client, tool: McpTool, prefix = ""): Tool<Record<string, unknown>> {
  // zod would take an `id` for its own, and put a reference in the schema's place.
  const { $schema: _dialect, id: _id, ...schema } = tool.inputSchema;
  return {
    // Providers allow fewer names than MCP does.
    name: (prefix + tool.name).replace(/[^\w-]/g, "_"),
    description: tool.description ?? tool.title ?? tool.name,
    // The model is shown the server's own schema, and the server checks the input against it.
    input: z.looseObject({}).meta(schema),
    async run(input, { signal }) {
      const patience = { timeout: CALL_TIMEOUT_MS, resetTimeoutOnProgress: true, onprogress() {} };
      return toResult(await client.callTool({ name: tool.name, arguments: input }, { signal, ...patience }));
    },
  };
}

function toResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const texts: string[] = [];
  const images: ToolImage[] = [];
  for (const part of content) {
    if (part.type === "text") texts.push(part.text);
    else if (part.type === "resource_link") texts.push(`${part.name}: ${part.uri}`);
    else if (part.type === "resource" && "text" in part.resource) texts.push(part.resource.text);
    else if (part.type === "image" && (part.mimeType === "image/png" || part.mimeType === "image/jpeg")) {
      images.push({ mediaType: part.mimeType, data: part.data });
    } else texts.push(`[The tool also gave ${part.type} content, of a type that cannot be shown.]`);
  }
  if (texts.length === 0 && structuredContent !== undefined) texts.push(JSON.stringify(structuredContent));
  return { text: texts.join("\n"), images, isError };
}
