import { createHash } from "node:crypto";
import { type AgentTask, type JsonSchema, SparloopError, type Tool } from "@sparloop/core";
import { z } from "zod";
import { asMeant } from "./habits";
import type { ToolSpec } from "./model";
import { portableSchema } from "./portable-schema";
import { SUBMIT_DESCRIPTION } from "./prompts";

/** The tool that hands in the answer. */
export const SUBMIT = "submit";

/** The task's tools and `submit`, as a model is told of them. */
export function toolSpecs(task: Pick<AgentTask, "tools" | "output">, submit: string = SUBMIT_DESCRIPTION): ToolSpec[] {
  const tools = [...task.tools, { name: SUBMIT, description: submit, input: task.output }];
  return tools.map(({ name, description, input }, index) => {
    const misuse = (message: string): SparloopError => new SparloopError("misuse", message);
    if (tools.findIndex((other) => shownToolName(other.name) === shownToolName(name)) !== index) {
      throw misuse(`The tool name "${name}" is already taken. Give your tool another name.`);
    }
    const schema = portableSchema(schemaOf(input));
    if (!schema) throw misuse(`The input of the tool "${name}" is not an object. Wrap it in z.object().`);
    return { name: shownToolName(name), description, inputSchema: { ...schema, type: "object" } };
  });
}

/** Throws if a provider would refuse one of a user's tools, so that a run can say so before it spends anything. */
export function checkTools(tools: Tool[]): void {
  toolSpecs({ tools, output: z.object({}) });
}

/** A call as the model meant it. It may have put a namespace before the tool's name, or changed its case. */
export function readCall<Call extends { name: string; input: unknown }>(
  task: Pick<AgentTask, "tools" | "output">,
  call: Call,
): Call {
  const tools = [...task.tools, { name: SUBMIT, input: task.output }];
  const bare = call.name.replace(/^.*([.:/]|__)/, "").toLowerCase();
  const tool =
    tools.find(({ name }) => [name, shownToolName(name)].includes(call.name)) ??
    tools.find(({ name }) => name.toLowerCase() === bare);
  if (!tool || call.input === undefined) return call;
  return { ...call, name: tool.name, input: asMeant(call.input, schemaOf(tool.input)) };
}

function schemaOf(input: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return schema;
}

/** Providers allow fewer names than MCP, or a user, does. */
function shownToolName(given: string): string {
  const name = given.replace(/[^\w-]/g, "_").replace(/^(?![a-z_])/i, "_");
  return name.length <= 64
    ? name
    : `${name.slice(0, 55)}_${createHash("sha256").update(given).digest("hex").slice(0, 8)}`;
}
