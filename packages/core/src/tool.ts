import type { z } from "zod";

/** A picture for a model. */
export interface ToolImage {
  mediaType: "image/png" | "image/jpeg";
  /** Base64. At most 2000 px a side. */
  data: string;
}

/** What a model is told after a tool call. */
export interface ToolResult {
  text: string;
  images?: ToolImage[];
  isError?: boolean;
}

/** Something that a model can call. */
export interface Tool<Input = unknown> {
  name: string;
  description: string;
  /** An object schema. */
  input: z.ZodType<Input>;
  /** @internal Keys that its results may hold. The model sees them; transcripts and events do not. */
  secrets?: string[];
  /** Called with input that passed the schema. If it throws, the model is told the message. */
  run(input: Input, context: { signal: AbortSignal }): Promise<ToolResult | string> | ToolResult | string;
}

/** Defines a tool, with `run` typed from its schema. */
export function defineTool<Input>(tool: Tool<Input>): Tool {
  return tool;
}

/** What a tool returned, as a whole result. */
export function resultOfTool(returned: ToolResult | string): ToolResult {
  return typeof returned === "string" ? { text: returned } : returned;
}
