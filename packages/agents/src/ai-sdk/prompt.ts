import type { ToolImage } from "@sparloop/core";
import type { Message, Request } from "../loop/model";
import type { Block, CallOptions, PromptMessage, ProviderModel } from "./provider-types";
import { schemaFor } from "./quirks";

type UserPart = Extract<PromptMessage, { role: "user" }>["content"][number];

/** The prompt and the tools of a request. */
export function toCallOptions(
  model: ProviderModel,
  { system, tools, history, next }: Request<Block>,
): Pick<CallOptions, "prompt" | "tools"> {
  const earlier = history.flatMap(({ sent, reply }): PromptMessage[] => [
    ...messagesOf(model, sent),
    { role: "assistant", content: reply },
  ]);
  return {
    prompt: [
      ...(system.trim() ? [{ role: "system", content: system } as const] : []),
      ...earlier,
      ...messagesOf(model, next),
    ],
    // Strict mode takes only a subset of JSON Schema, without optional fields. Input is checked here anyway.
    tools: tools.map((tool) => ({
      type: "function",
      ...tool,
      inputSchema: schemaFor(model, tool.inputSchema),
      strict: false,
    })),
  };
}

/** Many APIs take only text in a tool's message, so images follow in a message from the user, which all take. */
function messagesOf(model: ProviderModel, { results, text, images: own = [] }: Message): PromptMessage[] {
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
    images.flatMap((image) => [
      { type: "text", text: `An image from the result of ${name} (call ${id}):` },
      fileOf(model, image),
    ]),
  );
  content.push(...own.map((image) => fileOf(model, image)));
  if (text) content.push({ type: "text", text });
  if (content.length > 0) messages.push({ role: "user", content });
  return messages;
}

/** A file's data is the one thing that is sent differently under the two specifications. */
function fileOf({ specificationVersion }: ProviderModel, { mediaType, data }: ToolImage): UserPart {
  return { type: "file", mediaType, data: specificationVersion === "v4" ? { type: "data", data } : data } as UserPart;
}
