import { type AgentEvent, type AgentTask, defineTool, type ToolImage, type ToolResult } from "@sparloop/core";
import { z } from "zod";
import { PIXEL } from "../src/conformance/trial";

/** A PNG of one pixel, padded to so many characters of base64. */
export function picture(length = 0): ToolImage {
  const padding = Buffer.alloc(length * 0.75);
  return { mediaType: "image/png", data: Buffer.concat([Buffer.from(PIXEL, "base64"), padding]).toString("base64") };
}

/** A build task with one tool, `write`, and all that was seen of it. */
export function createTask(
  changes: Partial<AgentTask> & { onEvent?(event: AgentEvent): void; result?(text: string): ToolResult | string } = {},
) {
  const { onEvent, result = (text) => `wrote ${text}`, ...fields } = changes;
  const events: AgentEvent[] = [];
  const written: string[] = [];
  const write = defineTool({
    name: "write",
    description: "Writes a text.",
    input: z.object({ text: z.string() }),
    run({ text }) {
      written.push(text);
      return result(text);
    },
  });
  const task: AgentTask = {
    role: "generator",
    step: "build",
    system: "You build apps.",
    prompt: "Build the app.",
    tools: [write],
    output: z.object({ summary: z.string() }),
    maxTurns: 50,
    signal: new AbortController().signal,
    async report(event) {
      events.push(event);
      onEvent?.(event);
    },
    ...fields,
  };
  const eventsOf = <Type extends AgentEvent["type"]>(type: Type) =>
    events.filter((event): event is Extract<AgentEvent, { type: Type }> => event.type === type);
  return { task, written, eventsOf };
}
