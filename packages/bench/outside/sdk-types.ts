// Compiles only while the types that claudeCode() declares for the Claude Agent SDK agree with the SDK's own.
import type { Message, Sdk } from "../../agents/src/claude-code/sdk";
import type { query, SDKMessage } from "./programs/node_modules/@anthropic-ai/claude-agent-sdk/sdk";

type Fits<Real extends Declared, Declared> = Real;
type Read = Extract<
  SDKMessage,
  { type: "assistant" | "rate_limit_event" | "result" } | { type: "system"; subtype: "init" | "api_retry" }
>;

export type Checked = [Fits<{ query: typeof query }, Sdk>, Fits<Read, Message>];
