import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** Connects to an MCP server, given as it is in an MCP configuration file. */
export async function connect({ url, headers, command, args, env }) {
  const client = new Client({ name: "small-agent", version: "1" });
  await client.connect(
    url
      ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
      : new StdioClientTransport({ command, args, env }),
  );
  return client;
}

/** The smallest coding agent: it asks the chat model at $MODEL_URL, and runs its calls, until there are none. */
export async function work({ mcp, messages, signal, onReply, beforeCall }) {
  const tools = (await mcp.listTools()).tools.map(({ name, inputSchema }) => ({
    type: "function",
    function: { name, parameters: inputSchema },
  }));
  for (;;) {
    const response = await fetch(`${process.env.MODEL_URL}/v1/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model: "scripted", messages, tools }),
      signal,
    });
    const { choices, usage } = await response.json();
    const { message } = choices[0];
    messages.push(message);
    await onReply(message.content, { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens });
    if (!message.tool_calls?.length) return;
    for (const { id, function: call } of message.tool_calls) {
      await beforeCall?.(id, call.name);
      const result = await mcp.callTool({ name: call.name, arguments: JSON.parse(call.arguments) }, { signal });
      messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result.content) });
    }
  }
}
