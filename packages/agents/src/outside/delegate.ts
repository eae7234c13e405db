import type { AgentTask } from "@sparloop/core";
import { type Bridge, openBridge } from "../mcp/bridge";
import { type Assignment, type AssignmentOptions, createAssignment } from "./assignment";

/** All that a backend needs to put an outside agent to work. */
export interface Job {
  /** The agent's name, for errors. */
  name: string;
  task: AgentTask;
  assignment: Assignment;
  bridge: Bridge;
}

/**
 * Serves a task's tools while `attempt` runs, and resolves to the answer.
 * `attempt` is called until there is one, so it must count a miss, or throw, whenever it brings none.
 */
export async function delegate(
  task: AgentTask,
  options: AssignmentOptions,
  attempt: (job: Job) => Promise<void>,
): Promise<unknown> {
  task.signal.throwIfAborted();
  const assignment = createAssignment(task, options);
  let bridge: Bridge | undefined;
  try {
    bridge = await openBridge(assignment);
    while (!assignment.answer()) {
      assignment.signal.throwIfAborted();
      await attempt({ name: options.name, task, assignment, bridge });
    }
  } catch (error) {
    // An answer is paid for, so whatever happens to the agent afterwards does not lose it.
    if (!assignment.answer()) throw assignment.signal.aborted ? assignment.signal.reason : error;
  } finally {
    assignment.end();
    await bridge?.close();
  }
  return assignment.answer()?.value;
}
