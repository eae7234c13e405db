import { type Agent, type AgentTask, callTool, clip, SparloopError } from "@sparloop/core";
import { z } from "zod";
import { type RecordedTask, readRecording, replaceText, WORKDIR } from "./format";

/** An agent that performs a recording. */
export interface ReplayAgent extends Agent {
  /** Rejects if the run diverged, or ended without some of the recorded tasks. */
  assertFinished(): Promise<void>;
}

/**
 * Performs a recording with no model: the tool calls run for real, and the answers are the recorded ones.
 * One replay serves all roles of one run. When the run takes another course, it throws with the code `diverged`.
 */
export function replay(file: string): ReplayAgent {
  let loading: Promise<RecordedTask[]> | undefined;
  let divergence: SparloopError | undefined;

  function remaining(): Promise<RecordedTask[]> {
    loading ??= readRecording(file);
    return loading;
  }

  /** The first divergence stands. The harness tries a failed step again, which must not take the next one's place. */
  function diverged(how: string): SparloopError {
    const message = `The run diverged from the recording ${file}: ${how}\nIf that change is intended, record the run again.`;
    divergence ??= new SparloopError("diverged", message);
    return divergence;
  }

  async function performCalls(task: AgentTask, { calls, end }: RecordedTask): Promise<void> {
    for (const [index, { name, input, isError }] of calls.entries()) {
      const result = await callTool(task, name, input);
      // The last call of an interrupted task was cut short, so its outcome says nothing.
      const cutShort = end.type === "interrupted" && index === calls.length - 1;
      if (cutShort || Boolean(result.isError) === isError) continue;
      throw diverged(
        `in the step "${task.step}", call ${index + 1}, ${name} ${clip(JSON.stringify(input), 200)}, ` +
          `${isError ? "failed then and succeeds now" : "succeeded then and fails now"}:\n${clip(result.text, 1000)}`,
      );
    }
  }

  async function run(task: AgentTask): Promise<unknown> {
    task.signal.throwIfAborted();
    const tasks = await remaining();
    if (divergence) throw divergence;
    const index = tasks.findIndex(({ role, step }) => role === task.role && step === task.step);
    if (index < 0)
      throw diverged(`the ${task.role} was asked for the step "${task.step}" more often than was recorded.`);

    const recorded = replaceText(tasks.splice(index, 1)[0] as RecordedTask, [[WORKDIR, task.workdir]]);
    await performCalls(task, recorded);
    const { end } = recorded;
    if (end.type === "interrupted") return run(task);
    if (end.type === "failed") throw new SparloopError(end.code, end.message);

    const { error } = await task.output.safeParseAsync(end.output);
    if (error)
      throw diverged(`the answer to the step "${task.step}" is no longer accepted:\n${z.prettifyError(error)}`);
    return end.output;
  }

  return {
    name: "replay",
    run,
    async prepare() {
      await remaining();
      return { priced: true, scripted: true };
    },
    async assertFinished() {
      const left = (await remaining()).map(({ step }) => step);
      if (divergence || left.length > 0) throw diverged(`it ended without these recorded steps: ${left.join(", ")}.`);
    },
  };
}
