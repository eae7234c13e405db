import type { Stub } from "@sparloop/core";
import { sample } from "openapi-sampler";
import type { Prompt, Turn } from "./protocol";

/** What the model says where nothing else was set. */
export const DEFAULT_REPLY =
  "This is the stand-in model's default reply. A real model would answer the request here, in its own words.";

/** What the model says to a prompt, given what a check has set. */
export function say(prompt: Prompt, answer: Stub = {}): Pick<Turn, "content" | "tool" | "ending"> {
  if (answer.fault === "refusal") return { content: answer.reply ?? "I can't help with that.", ending: "refusal" };
  // A stub that lasts would otherwise call its tool for ever.
  const isDone = prompt.hasToolResult && answer.times === undefined;
  const tool = prompt.forced ?? (isDone ? undefined : answer.tool?.name);
  if (tool !== undefined && answer.fault !== "truncated") {
    const schema = prompt.tools.find(({ name }) => name === tool)?.schema;
    const given = answer.tool?.name === tool ? answer.tool.input : answer.json;
    return { tool, content: JSON.stringify(given ?? exampleOf(schema, answer.reply) ?? {}), ending: "done" };
  }
  const content = textOf(prompt, answer);
  if (answer.fault !== "truncated") return { content, ending: "done" };
  const characters = [...content];
  return { content: characters.slice(0, characters.length / 2).join(""), ending: "truncated" };
}

function textOf({ schema }: Prompt, { json, reply }: Stub): string {
  if (json !== undefined) return JSON.stringify(json);
  if (schema === undefined) return reply ?? DEFAULT_REPLY;
  return reply !== undefined && isJson(reply) ? reply : JSON.stringify(exampleOf(schema, reply));
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/**
 * A value that fits a schema, with `reply` wherever any text would do. Checks are written before the app is, so
 * `reply` has to show whether the app asks for prose or for fields.
 */
function exampleOf(schema: unknown, reply: string = DEFAULT_REPLY): unknown {
  if (typeof schema !== "object" || schema === null) return undefined;
  const worded = JSON.parse(JSON.stringify(schema), (_, part) =>
    takesAnyText(part) ? { ...part, examples: [fitted(reply, part)] } : part,
  );
  return sample(worded, { quiet: true, enablePatterns: true }, worded);
}

function takesAnyText(part: Record<string, unknown> | null): boolean {
  const isText = [part?.type].flat().includes("string");
  return isText && ["enum", "const", "format", "pattern"].every((keyword) => part?.[keyword] === undefined);
}

function fitted(text: string, { minLength = 0, maxLength }: { minLength?: number; maxLength?: number }): string {
  return text.padEnd(minLength, ".").slice(0, maxLength);
}
