// Stands in for the Claude Agent SDK, with the messages that its version 0.3.358 sends.
// `TURNS` holds the error result of each turn. After them comes the answer, or with `STREAMS` a reply that never ends.
import { once } from "node:events";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

export function query({ prompt, options: { env, resume, mcpServers } }) {
  const turns = JSON.parse((resume ? env.RESUMED_TURNS : env.TURNS) ?? "[]");
  const interrupted = new AbortController();
  const modelUsage = {};

  async function submit() {
    const { url, headers } = mcpServers.sparloop;
    const client = new Client({ name: "claude", version: "1" });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    await client.callTool({ name: "submit", arguments: { count: 1 } });
    await client.close();
  }

  return {
    async *[Symbol.asyncIterator]() {
      for await (const _ of prompt) {
        const servers = env.CLAUDE_CODE_SAFE_MODE ? [] : [{ name: "sparloop", status: "connected" }];
        yield { type: "system", subtype: "init", session_id: resume ?? "new", mcp_servers: servers };
        const { limit, error, ...result } = turns.shift() ?? {};
        if (limit) yield { type: "rate_limit_event", rate_limit_info: { status: "rejected", ...limit } };
        if (error) yield { type: "assistant", error, message: { content: [] } };
        else if (env.STREAMS) {
          yield { type: "assistant", message: { content: [{ type: "text", text: "Well," }] } };
          if (!interrupted.signal.aborted) await once(interrupted.signal, "abort");
          return;
        } else await submit();
        yield { type: "result", subtype: "success", is_error: Boolean(error), modelUsage, ...result };
      }
    },
    async interrupt() {
      const unused = { cacheReadInputTokens: 0, cacheCreationInputTokens: 0 };
      if (env.STREAMS) modelUsage.opus = { inputTokens: 1000, outputTokens: 2, costUSD: 0.004, ...unused };
      interrupted.abort();
    },
    async usage_EXPERIMENTAL_MAY_CHANGE_DO_NOT_RELY_ON_THIS_API_YET() {
      return {
        session: { model_usage: modelUsage },
        subscription_type: env.PLAN ?? null,
        rate_limits_available: false,
      };
    },
    accountInfo: async () => JSON.parse(env.ACCOUNT ?? "{}"),
    close() {},
  };
}
