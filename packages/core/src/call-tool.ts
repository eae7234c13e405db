import { z } from "zod";
import type { AgentTask } from "./agent";
import { messageOf } from "./errors";
import { wellFormed } from "./text";
import { resultOfTool, type ToolResult } from "./tool";

/**
 * Runs one of a task's tools for a model, and reports the call and its result.
 * An unknown tool, bad input or a throwing tool gives an error result. It rejects only when the task is aborted.
 */
export async function callTool(
  task: Pick<AgentTask, "tools" | "signal" | "report">,
  name: string,
  input: unknown,
): Promise<ToolResult> {
  task.signal.throwIfAborted();
  await task.report({ type: "tool.called", name, input });
  const result = await attempt(task, name, input);
  task.signal.throwIfAborted();
  await task.report({ type: "tool.returned", name, text: result.text, isError: result.isError ?? false });
  return result;
}

async function attempt(task: Pick<AgentTask, "tools" | "signal">, name: string, input: unknown): Promise<ToolResult> {
  const tool = task.tools.find((candidate) => candidate.name === name);
  if (!tool) {
    const names = task.tools.map((candidate) => candidate.name).join(", ");
    return { text: `There is no tool "${name}". The tools are: ${names}.`, isError: true };
  }
  const parsed = tool.input.safeParse(input);
  if (!parsed.success) return { text: z.prettifyError(parsed.error), isError: true };
  try {
    const result = resultOfTool(await tool.run(parsed.data, { signal: task.signal }));
    return { ...result, text: wellFormed(result.text) };
  } catch (error) {
    return { text: wellFormed(messageOf(error)), isError: true };
  }
}
