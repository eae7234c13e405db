import { type Agent, type AgentStep, type AgentTask, callTool, SparloopError, type ToolResult } from "@sparloop/core";
import { submitContract } from "./submit-contract";

/** Runs one of the task's real tools, and resolves to its text. A tool's error is text too, as it is for a model. */
export type FakeCall = (name: string, input?: unknown) => Promise<string>;

/** Stands in for the model in one step, and returns (or resolves to) the step's output. */
export type FakeHandler = (task: AgentTask, call: FakeCall) => unknown;

/** A handler for each step that the test reaches. */
export type FakeHandlers = { [Step in AgentStep]?: FakeHandler };

/** A task that a fake agent was given, with the tool calls that it made for it. */
export interface FakeTask extends AgentTask {
  toolCalls: { name: string; input: unknown; result: ToolResult }[];
}

/** An agent that remembers what it was asked. */
export interface FakeAgent extends Agent {
  /** Every task so far, in order. */
  calls: FakeTask[];
}

const fakes = new WeakSet<Agent["run"]>();

/**
 * An agent for tests, in which functions take the model's place. The tools that they call are real.
 *
 * `propose` and `review` may return `criteria`, `flows` and `interface`, which are then submitted through the
 * task's tools. The output is otherwise passed on unchecked, so that a test can hand the harness a bad one.
 */
export function fakeAgent(handlers: FakeHandlers = {}): FakeAgent {
  const calls: FakeTask[] = [];

  async function run(task: AgentTask): Promise<unknown> {
    const toolCalls: FakeTask["toolCalls"] = [];
    calls.push({ ...task, toolCalls });
    task.signal.throwIfAborted();

    const handler = Object.hasOwn(handlers, task.step) ? handlers[task.step] : undefined;
    if (!handler) {
      throw new SparloopError(
        "misuse",
        `fakeAgent was asked to do the step "${task.step}", and has no handler for it. ` +
          `Add one: fakeAgent({ ${task.step}: (task, call) => output }).`,
      );
    }
    const useTool = async (name: string, input: unknown = {}): Promise<ToolResult> => {
      const result = await callTool(task, name, input);
      toolCalls.push({ name, input, result });
      return result;
    };
    const output = await handler(task, async (name, input) => (await useTool(name, input)).text);
    return task.step === "propose" || task.step === "review" ? submitContract(output, useTool) : output;
  }

  fakes.add(run);
  return { name: "fake", calls, run, prepare: async () => ({ scripted: true }) };
}

/** Whether an agent's work is done by a {@link fakeAgent}, and so by no model. */
export function isFakeAgent(agent: Agent): boolean {
  return fakes.has(agent.run);
}
