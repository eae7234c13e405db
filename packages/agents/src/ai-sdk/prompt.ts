import type { Message, Request } from "../loop/model";
import type { Block, CallOptions, PromptMessage } from "./provider-types";

type UserPart = Extract<PromptMessage, { role: "user" }>["content"][number];

/** The prompt and the tools of a request. */
export function toCallOptions({ system, tools, history, next }: Request<Block>): Pick<CallOptions, "prompt" | "tools"> {
  const earlier = history.flatMap(({ sent, reply }): PromptMessage[] => [
    ...messagesOf(sent),
    { role: "assistant", content: reply },
  ]);
  return {
    prompt: [...(system.trim() ? [{ role: "system", content: system } as const] : []), ...earlier, ...messagesOf(next)],
    // Strict mode takes only a subset of JSON Schema, without optional fields. Input is checked here anyway.
    tools: tools.map((tool) => ({ type: "function", ...tool, strict: false })),
  };
}

/** Many APIs take only text in a tool's message, so images follow in a message from the user, which all take. */
function messagesOf({ results, text }: Message): PromptMessage[] {
  const messages: PromptMessage[] = [];
  if (results.length > 0) {
    messages.push({
      role: "tool",
      content: results.map((result) => ({
        type: "tool-result",
        toolCallId: result.id,
        toolName: result.name,
        output: { type: result.isError ? "error-text" : "text", value: result.text },
      })),
    });
  }
  const content = results.flatMap(({ id, name, images = [] }): UserPart[] =>
    images.flatMap(({ mediaType, data }) => [
      { type: "text", text: `An image from the result of ${name} (call ${id}):` },
      { type: "file", mediaType, data },
    ]),
  );
  if (text) content.push({ type: "text", text });
  if (content.length > 0) messages.push({ role: "user", content });
  return messages;
}
