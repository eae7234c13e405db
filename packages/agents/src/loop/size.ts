import type { ToolImage } from "@sparloop/core";
import type { Message, Request } from "./model";

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1600;

/** A rough count, for what the provider has not counted. */
export function tokensIn(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

/** Every image in a message. */
export function imagesOf(message: Message): ToolImage[] {
  return message.results.flatMap((result) => result.images ?? []);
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
