import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Environment } from "../outside/environment";
import { loadPeer } from "../outside/peer";

// The Claude Agent SDK is too large to be a dependency of this package, so the little that is used is typed here.
// `npm run test:outside` checks these types against the real ones.

/** What one model has been used for in a session, counted from its start. */
export interface ModelUsage {
  inputTokens: number;
  outputTokens: number;
  cacheReadInputTokens: number;
  cacheCreationInputTokens: number;
  costUSD: number;
  /** With "unknown", the cost is a guess. */
  costBasis?: string;
}

/** A session's usage, by model. */
export type SessionUsage = Record<string, ModelUsage>;

/** The messages that are read. The SDK sends others too. */
export type Message =
  | { type: "system"; subtype: "init"; session_id: string; mcp_servers: { name: string; status: string }[] }
  | { type: "system"; subtype: "api_retry"; attempt: number; retry_delay_ms: number; error: string }
  | { type: "assistant"; error?: string; message: { content: { type: string; text?: string }[] } }
  | { type: "rate_limit_event"; rate_limit_info: { status: string; resetsAt?: number; errorCode?: string } }
  | {
      type: "result";
      subtype: string;
      is_error: boolean;
      api_error_status?: number | null;
      /** The SDK sends it, though its types do not say so. */
      api_error_code?: string;
      terminal_reason?: string;
      result?: string;
      errors?: string[];
      modelUsage: SessionUsage;
    };

/** A message to the agent. */
export interface UserMessage {
  type: "user";
  message: { role: "user"; content: string };
  parent_tool_use_id: null;
}

/** The options that are set. */
export interface QueryOptions {
  cwd: string;
  env: Environment;
  model?: string;
  effort?: "low" | "medium" | "high" | "xhigh" | "max";
  resume?: string;
  pathToClaudeCodeExecutable?: string;
  systemPrompt: string;
  verbatimPrompts: boolean;
  title: string;
  tools: string[];
  allowedTools: string[];
  permissionMode: "dontAsk";
  settingSources: never[];
  strictMcpConfig: boolean;
  mcpServers: Record<
    string,
    { type: "http"; url: string; headers: Record<string, string>; timeout: number; alwaysLoad: boolean }
  >;
  hooks: { PostToolBatch: { timeout: number; hooks: (() => Promise<{ continue: boolean }>)[] }[] };
  spawnClaudeCodeProcess(options: {
    command: string;
    args: string[];
    cwd?: string;
    env: Environment;
  }): ChildProcessWithoutNullStreams;
}

/** A running session. */
export interface Query extends AsyncIterable<unknown> {
  interrupt(): Promise<unknown>;
  close(): void;
  accountInfo?(): Promise<{ apiProvider?: string; tokenSource?: string; apiKeySource?: string; email?: string }>;
  /** The only way to learn the cost before a turn ends. As its name warns, it may be missing. */
  usage_EXPERIMENTAL_MAY_CHANGE_DO_NOT_RELY_ON_THIS_API_YET?(options: { skipBehaviors: boolean }): Promise<{
    session: { model_usage: SessionUsage };
    subscription_type?: string | null;
    rate_limits_available: boolean;
  }>;
}

/** The SDK's module. */
export interface Sdk {
  query: (request: { prompt: AsyncIterable<UserMessage>; options: Partial<QueryOptions> }) => Query;
}

/** Loads the SDK, from `location` if it is given. */
export function loadSdk(location?: string): Promise<Sdk> {
  const name = "@anthropic-ai/claude-agent-sdk";
  return loadPeer("claudeCode()", name, () => import(location ?? name));
}
