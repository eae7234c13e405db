import { type AgentTask, SparloopError } from "@sparloop/core";
import { z } from "zod";
import type { ToolSpec } from "./model";
import { SUBMIT_DESCRIPTION } from "./prompts";

/** The tool that hands in the answer. */
export const SUBMIT = "submit";

/** The task's tools and `submit`, as a model is told of them. */
export function toolSpecs(task: Pick<AgentTask, "tools" | "output">, submit: string = SUBMIT_DESCRIPTION): ToolSpec[] {
  const tools = [...task.tools, { name: SUBMIT, description: submit, input: task.output }];
  return tools.map(({ name, description, input }, index) => {
    if (tools.findIndex((other) => other.name === name) !== index) {
      throw new SparloopError("misuse", `The tool name "${name}" is already taken. Give your tool another name.`);
    }
    const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
    if (schema.type !== "object") {
      throw new SparloopError("misuse", `The input of the tool "${name}" is not an object. Wrap it in z.object().`);
    }
    return { name, description, inputSchema: { ...schema, type: "object" } };
  });
}
