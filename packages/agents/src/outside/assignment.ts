import { type AgentTask, callTool, paragraphs, SparloopError, type ToolResult } from "@sparloop/core";
import { z } from "zod";
import type { ToolSpec } from "../loop/model";
import { MESSAGE_TAG, userMessages } from "../loop/prompts";
import { watchRepeats } from "../loop/repeats";
import { readCall, SUBMIT, toolSpecs } from "../loop/tool-specs";
import { ACCEPTED, refusal, SUBMIT_ALONE } from "./prompts";

/** How often an agent may fail to hand in a passing answer. At five equal calls, Gemini CLI gives up by itself. */
const MAX_MISSES = 4;

/** A task in the hands of an outside agent: its tools, its answer, and the limits that both are held to. */
export interface Assignment {
  /** The task's tools, and `submit`. */
  tools: ToolSpec[];
  /** Aborted when the task is, when a limit is passed, and when the assignment ends. */
  signal: AbortSignal;
  /** The first answer that passed, as the agent meant it. */
  answer(): { value: unknown } | undefined;
  /** Resolves once there is an answer. */
  answered: Promise<void>;
  /** Runs one of `tools`. */
  call(name: string, input: unknown): Promise<ToolResult>;
  /** Checks an answer. It resolves to the reason if that fails, which counts as a miss. */
  offer(value: unknown): Promise<string | undefined>;
  /** Counts an attempt that gave no passing answer. One too many ends the assignment with `bad-output`. */
  miss(reason: string): void;
  /** Ends the assignment with `turn-limit`. */
  outOfTurns(): void;
  /** Ends the assignment, and with it any tool that is still running. */
  end(error?: unknown): void;
}

/** What an assignment is held to, beyond the task's own limits. */
export interface AssignmentOptions {
  /** The agent's name, for errors. */
  name: string;
  /** For agents whose model calls cannot be seen: each tool call counts against `maxTurns`. */
  callsAreTurns?: boolean;
  timeoutMs?: number;
}

/** Starts to keep track of a task. The caller must call `end`. */
export function createAssignment(task: AgentTask, options: AssignmentOptions): Assignment {
  const { name, timeoutMs } = options;
  const tools = toolSpecs(task, SUBMIT_ALONE);
  const repeats = watchRepeats(name, task);
  const over = new AbortController();
  const signal = AbortSignal.any([task.signal, over.signal]);
  const timer = timeoutMs === undefined ? undefined : setTimeout(timeOut, timeoutMs);
  let answer: { value: unknown } | undefined;
  let announce: () => void;
  let misses = 0;
  let calls = 0;

  function end(error?: unknown): void {
    clearTimeout(timer);
    over.abort(error);
  }

  function timeOut(): void {
    const cause = `${name} did not finish the ${task.step} step in ${timeoutMs} ms`;
    end(new SparloopError("provider", `${cause}. Raise its timeoutMs if it needs longer.`));
  }

  function outOfTurns(): void {
    const cause = `${name} used all ${task.maxTurns} turns of the ${task.step} step`;
    end(new SparloopError("turn-limit", `${cause}. Raise limits.turns if it needs more.`));
  }

  function miss(reason: string): void {
    if (++misses < MAX_MISSES) return;
    const cause = `${name} gave no usable answer to the ${task.step} step in ${MAX_MISSES} tries`;
    end(new SparloopError("bad-output", `${cause}. The last fault: ${reason}`));
  }

  async function offer(given: unknown): Promise<string | undefined> {
    const { input: value } = readCall(task, { name: SUBMIT, input: given });
    const parsed = await task.output.safeParseAsync(value).catch((error: unknown) => {
      end(error);
      throw error;
    });
    if (parsed.success) {
      answer ??= { value };
      announce();
      return undefined;
    }
    const reason = z.prettifyError(parsed.error);
    miss(reason);
    return reason;
  }

  async function submit(input: unknown): Promise<ToolResult> {
    await task.report({ type: "tool.called", name: SUBMIT, input });
    const reason = await offer(input);
    const result = { text: reason ? refusal(reason) : ACCEPTED, isError: reason !== undefined };
    await task.report({ type: "tool.returned", name: SUBMIT, ...result });
    return result;
  }

  async function call(tool: string, input: unknown): Promise<ToolResult> {
    signal.throwIfAborted();
    if (answer) return { text: ACCEPTED };
    const meant = readCall(task, { name: tool, input });
    const result =
      meant.name === SUBMIT
        ? await submit(input)
        : repeats.note(meant, await callTool({ ...task, signal }, meant.name, meant.input));
    const stuck = repeats.stuck();
    if (stuck) end(stuck);
    if (options.callsAreTurns && ++calls >= task.maxTurns && !answer) outOfTurns();
    signal.throwIfAborted();
    return answer ? result : withMessages(result);
  }

  /** A tool's result is the only way to reach an agent in mid-turn. What the tool itself says cannot pose as a message. */
  async function withMessages(result: ToolResult): Promise<ToolResult> {
    if (!task.takeMessages) return result;
    const text = result.text.replaceAll(`<${MESSAGE_TAG}`, `<\\${MESSAGE_TAG}`);
    return { ...result, text: paragraphs(text, userMessages(await task.takeMessages())) };
  }

  return {
    tools,
    signal,
    answer: () => answer,
    answered: new Promise((resolve) => {
      announce = resolve;
    }),
    call,
    offer,
    miss,
    outOfTurns,
    end,
  };
}
