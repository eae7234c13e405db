import type { ToolImage } from "@sparloop/core";
import type { Message, Request } from "./model";

const CHARACTERS_PER_TOKEN = 4;
/** Roughly what a screenshot takes. */
export const TOKENS_PER_IMAGE = 1600;
/** Thinking that is not shown is paid for too. This is about what a large model writes in a second. */
export const TOKENS_PER_SECOND = 50;

/** A rough count, for what the provider has not counted. */
export function tokensIn(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

/** Roughly how much text fits in so many tokens. */
export function charactersIn(tokens: number): number {
  return Math.floor(tokens * CHARACTERS_PER_TOKEN);
}

/** Every image in a message. */
export function imagesOf(message: Message): ToolImage[] {
  return [...message.results, message].flatMap(({ images = [] }) => images);
}

/** Roughly how many tokens a message takes. */
export function estimateMessage(message: Message): number {
  const characters = message.results.reduce((sum, result) => sum + result.text.length, message.text?.length ?? 0);
  return tokensIn(characters) + imagesOf(message).length * TOKENS_PER_IMAGE;
}

/** Roughly how many tokens a whole request takes. */
export function estimateRequest({ system, tools, history, next }: Request<unknown>): number {
  return history.reduce(
    (sum, { sent, reply }) => sum + estimateMessage(sent) + tokensIn(JSON.stringify(reply).length),
    tokensIn(system.length + JSON.stringify(tools).length) + estimateMessage(next),
  );
}
