import type Anthropic from "@anthropic-ai/sdk";
import type { ToolImage } from "@sparloop/core";
import type { CallResult, Message, Request } from "../loop/model";

/** A part of a reply, as it goes back to the API. */
export type Block = Anthropic.ContentBlockParam;

const CACHED = { cache_control: { type: "ephemeral" } } as const;

/**
 * The system prompt, tools and messages of a request, with the marks for prompt caching.
 *
 * The marks sit on blocks, the form that every host of the API takes. The one on the newest message writes the cache.
 * The one on the message before reads it, however many blocks have come between.
 */
export function toParams(
  { system, tools, history, next }: Request<Block>,
  streamsInput: boolean,
): Pick<Anthropic.MessageCreateParams, "system" | "tools" | "messages"> {
  const messages = history.flatMap(({ sent, reply }, index): Anthropic.MessageParam[] => [
    ...userMessages(sent, index === history.length - 1),
    { role: "assistant", content: reply },
  ]);
  return {
    ...(system.trim() && { system: [{ type: "text", text: system, ...CACHED }] }),
    tools: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
      // Otherwise the API holds a long input back until it is whole, which can look like a stall.
      ...(streamsInput && { eager_input_streaming: true }),
    })),
    messages: [...messages, ...userMessages(next, true)],
  };
}

function userMessages({ results, text, images = [] }: Message, cached: boolean): Anthropic.MessageParam[] {
  const blocks = [
    ...results.map(resultBlock),
    ...images.map(imageBlock),
    ...(text ? [{ type: "text", text } as const] : []),
  ];
  const content = blocks.map((block, index) =>
    cached && index === blocks.length - 1 ? { ...block, ...CACHED } : block,
  );
  return content.length > 0 ? [{ role: "user", content }] : [];
}

function resultBlock({ id, text, images = [], isError }: CallResult): Anthropic.ToolResultBlockParam {
  const pictures = images.map(imageBlock);
  return {
    type: "tool_result",
    tool_use_id: id,
    content: [{ type: "text", text }, ...pictures],
    // The API takes only text in a result that is marked as an error.
    ...(isError && pictures.length === 0 && { is_error: true }),
  };
}

function imageBlock({ mediaType, data }: ToolImage): Anthropic.ImageBlockParam {
  return { type: "image", source: { type: "base64", media_type: mediaType, data } };
}
