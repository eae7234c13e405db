import type {
  ClientContext,
  InitializeRequest,
  McpServer,
  NewSessionRequest,
  SessionConfigOption,
} from "@agentclientprotocol/sdk";
import { messageOf, SparloopError } from "@sparloop/core";
import { type Bridge, SERVER_NAME } from "../mcp/bridge";
import type { Job } from "../outside/delegate";

/** The version of the protocol that is spoken here. */
const PROTOCOL_VERSION = 1;

/** Where a session works, and which one to continue. */
export interface SessionOptions {
  cwd: string;
  model?: string;
  earlierId?: string;
}

/** Greets the agent, and continues the earlier session if it can or else starts a new one. */
export async function openSession(
  agent: ClientContext,
  { name, task, bridge }: Job,
  { cwd, model, earlierId }: SessionOptions,
): Promise<string> {
  // No capability is offered, so the agent can neither read files nor run commands through this process.
  const hello: InitializeRequest = {
    protocolVersion: PROTOCOL_VERSION,
    clientInfo: { name: "sparloop", version: "1" },
  };
  const { agentCapabilities: can } = await agent.request("initialize", hello);
  const place: NewSessionRequest = { cwd, mcpServers: [describe(bridge, can?.mcpCapabilities?.http ?? false)] };

  const method = can?.sessionCapabilities?.resume ? "session/resume" : can?.loadSession && "session/load";
  if (earlierId && method) {
    try {
      const session = await agent.request(method, { ...place, sessionId: earlierId });
      await chooseModel(earlierId, session?.configOptions);
      return earlierId;
    } catch (error) {
      const message = `${name} could not continue its conversation, and starts a new one: ${messageOf(error)}`;
      await task.report({ type: "notice", message });
    }
  }
  const { sessionId, configOptions } = await agent.request("session/new", place);
  await chooseModel(sessionId, configOptions);
  return sessionId;

  async function chooseModel(sessionId: string, settings?: SessionConfigOption[] | null): Promise<void> {
    if (!model) return;
    const configId = settings?.find(({ category }) => category === "model")?.id;
    try {
      if (!configId) throw new Error("it offers no choice of model");
      await agent.request("session/set_config_option", { sessionId, configId, value: model });
    } catch (cause) {
      const message = `${name} cannot use the model "${model}": ${messageOf(cause)}. Choose one in its own settings.`;
      throw new SparloopError("misuse", message, { cause });
    }
  }
}

/** Every agent must take a server on stdio, but HTTP saves a process. */
function describe({ url, headers, stdio }: Bridge, http: boolean): McpServer {
  const pairs = (record: Record<string, string>): { name: string; value: string }[] =>
    Object.entries(record).map(([name, value]) => ({ name, value }));
  if (http) return { type: "http", name: SERVER_NAME, url, headers: pairs(headers) };
  return { name: SERVER_NAME, ...stdio, env: pairs(stdio.env) };
}
