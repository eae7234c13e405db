import { type AgentTask, callTool, type ToolResult } from "@sparloop/core";
import { z } from "zod";
import type { CallResult, Reply, ToolCall } from "./model";
import { ACCEPTED, NOT_JSON, NOT_RUN, refusal, SUBMITTED_BLIND } from "./prompts";
import type { Repeats } from "./repeats";
import { readCall, SUBMIT } from "./tool-specs";

/** What came of a reply's tool calls. */
interface CallsOutcome {
  /** One for each call, in the order of the calls. */
  results: CallResult[];
  /** The answer, if one was accepted, as the model gave it. */
  answer?: unknown;
  /** Why the answer was refused, if it fails the task's schema. */
  refused?: string;
}

/** Runs a reply's calls one after another. The answer is checked last, since its schema may look at their effects. */
export async function runCalls(task: AgentTask, reply: Reply<unknown>, repeats: Repeats): Promise<CallsOutcome> {
  const calls = reply.calls.map((call) => readCall(task, call));
  const outcome: Omit<CallsOutcome, "results"> = {};
  const done = new Map<ToolCall, ToolResult>();

  for (const call of calls) {
    if (reply.stop !== "tools") done.set(call, { text: NOT_RUN, isError: true });
    else if (call.input === undefined) done.set(call, repeats.note(call, { text: NOT_JSON, isError: true }));
    else if (call.name !== SUBMIT) done.set(call, repeats.note(call, await callTool(task, call.name, call.input)));
  }
  const someFailed = [...done.values()].some((result) => result.isError);

  // The signal is not checked here: an answer that has been paid for is kept, even if it used up the budget.
  for (const call of calls.filter((candidate) => !done.has(candidate))) {
    await task.report({ type: "tool.called", name: SUBMIT, input: call.input });
    let result = { text: SUBMITTED_BLIND, isError: true };
    if (!someFailed) {
      const { error } = await task.output.safeParseAsync(call.input);
      if (error) outcome.refused = z.prettifyError(error);
      else outcome.answer = call.input;
      result = error ? { text: refusal(z.prettifyError(error)), isError: true } : { text: ACCEPTED, isError: false };
    }
    await task.report({ type: "tool.returned", name: SUBMIT, ...result });
    done.set(call, result);
  }

  const results = calls.map((call, index) => {
    const { name } = reply.calls[index] ?? call;
    const { text, images, isError } = done.get(call) ?? {};
    // Providers refuse a result with no text.
    return { id: call.id, name, text: text?.trim() ? text : "(no output)", images, isError };
  });
  return { ...outcome, results };
}
