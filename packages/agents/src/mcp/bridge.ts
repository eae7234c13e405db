import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage } from "node:http";
import { asScript, serveLoopback } from "@sparloop/system";
import type { Assignment } from "../outside/assignment";
import { toolServer } from "./tool-server";

/** The name under which agents know the bridge. */
export const SERVER_NAME = "sparloop";

const MAX_REQUEST_BYTES = 64 * 1024 * 1024;

/** Runs in a process of its own, and joins its standard streams to the bridge. A bare pipe serves every version of the protocol. */
function relay(): void {
  const { SPARLOOP_BRIDGE: url = "", SPARLOOP_PASS: pass } = process.env;
  // A template would be taken for a variable by agents that expand those in their MCP settings.
  const headers = { authorization: ["Bearer", pass].join(" "), connection: "upgrade", upgrade: "mcp-stdio" };
  const request = process.getBuiltinModule("node:http").get(url, { headers, agent: false });
  request.on("upgrade", (_, socket) => {
    socket.on("close", () => process.exit());
    process.stdin.pipe(socket).pipe(process.stdout);
  });
}

/** An assignment's tools, served over MCP. */
export interface Bridge {
  /** The Streamable HTTP endpoint, on loopback. */
  url: string;
  /** The headers that every request needs. */
  headers: Record<string, string>;
  /** A program that serves the same tools on its standard streams. */
  stdio: { command: string; args: string[]; env: Record<string, string> };
  close(): Promise<void>;
}

/** Serves an assignment's tools to whoever holds a token that is made for this bridge alone. */
export async function openBridge(assignment: Assignment, options: { heartbeatMs?: number } = {}): Promise<Bridge> {
  const [{ createMcpHandler }, { serveStdio, StdioServerTransport }, { toNodeHandler }, factory] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("@modelcontextprotocol/server/stdio"),
    import("@modelcontextprotocol/node"),
    toolServer(assignment, options.heartbeatMs),
  ]);
  const token = randomBytes(24).toString("hex");
  const authorization = `Bearer ${token}`;
  const admits = (request: IncomingMessage): boolean => {
    const given = Buffer.from(request.headers.authorization ?? "");
    return given.length === authorization.length && timingSafeEqual(given, Buffer.from(authorization));
  };

  const limits = { maxRequestBodySize: MAX_REQUEST_BYTES };
  const handler = createMcpHandler(factory, limits);
  const serve = toNodeHandler(handler, limits);
  const server = createServer((request, response) => {
    if (admits(request)) void serve(request, response);
    else response.writeHead(401).end("This server needs the token that its agent was given.");
  });

  server.on("upgrade", (request, socket) => {
    socket.on("error", () => socket.destroy());
    if (!admits(request)) return void socket.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
    socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: mcp-stdio\r\n\r\n");
    socket.once("end", () => socket.end());
    serveStdio(factory, { transport: new StdioServerTransport(socket, socket) });
  });

  const { port, close } = await serveLoopback(server);
  const url = `http://127.0.0.1:${port}/mcp`;
  return {
    url,
    headers: { Authorization: authorization },
    stdio: {
      command: process.execPath,
      args: ["-e", asScript(relay)],
      env: { SPARLOOP_BRIDGE: url, SPARLOOP_PASS: token },
    },
    async close() {
      close();
      await handler.close();
    },
  };
}
