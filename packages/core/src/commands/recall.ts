import type { RunContext } from "../driver/context";
import { messageOf } from "../errors";

/** What project memory knows that bears on a task. Memory is a convenience, so a fault in it is only a warning. */
export async function recall(context: RunContext, task: string): Promise<string | undefined> {
  try {
    return await context.memory?.recall(task);
  } catch (error) {
    context.emit({ type: "warning", message: `Project memory could not be read: ${messageOf(error)}` });
    return undefined;
  }
}
