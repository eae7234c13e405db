import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  type Agent,
  type AgentReadiness,
  type AgentTask,
  messageOf,
  redactor,
  SparloopError,
  type Tool,
} from "@sparloop/core";
import { type RecordedTask, replaceText, VERSION, WORKDIR } from "./format";

/** Options of {@link record}. */
export interface RecordOptions {
  /** Add to a recording that exists, as when its run is resumed. */
  append?: boolean;
  /** Texts to keep out of the file, besides the run's secrets and the agent's own keys. */
  secrets?: string[];
}

/** An agent whose work is written down. */
export interface RecordingAgent extends Agent {
  /** The recording's absolute path. */
  file: string;
}

/**
 * Wraps an agent, and writes its tool calls and answers to a file that `replay` can perform again.
 * Several agents may share one file. Without `file`, it is a new one in the current folder.
 */
export function record(agent: Agent, file?: string, options: RecordOptions = {}): RecordingAgent {
  const path = resolve(file ?? `recording-${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}.jsonl`);
  if (!options.append && statSync(path, { throwIfNoEntry: false })?.size) {
    throw new SparloopError(
      "misuse",
      `${path} already exists. Delete it to record anew, or pass { append: true } if its run is being resumed.`,
    );
  }
  let readiness: AgentReadiness | undefined;

  function append(text: string): void {
    try {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text);
    } catch (cause) {
      throw new SparloopError("misuse", `The recording ${path} cannot be written: ${messageOf(cause)}`, { cause });
    }
  }

  async function prepare(): Promise<AgentReadiness> {
    readiness ??= (await agent.prepare?.()) ?? {};
    append("");
    return readiness;
  }

  async function run(task: AgentTask): Promise<unknown> {
    const startedAt = performance.timeOrigin + performance.now();
    const named = options.secrets ?? [];
    const redact = redactor([...((await prepare()).secrets ?? []), ...named]);
    // What the user names goes wherever it stands, however short or ordinary it is.
    const scrub = (line: RecordedTask): RecordedTask =>
      replaceText(redact(task.redact?.(line) ?? line), [
        ...named.map((secret): [string, string] => [secret, "[redacted]"]),
        [task.workdir, WORKDIR],
      ]);
    const calls: RecordedTask["calls"] = [];
    const write = (end: RecordedTask["end"]): void => {
      const line: RecordedTask = {
        version: VERSION,
        agent: agent.name,
        role: task.role,
        step: task.step,
        startedAt,
        calls,
        end,
      };
      append(`${JSON.stringify(scrub(line))}\n`);
    };

    const output = await agent.run(watched(task, calls)).catch((error: unknown) => {
      const code = SparloopError.is(error) ? error.code : "provider";
      const stopsRun = task.signal.aborted || code === "credentials" || code === "spend-cap";
      write(stopsRun ? { type: "interrupted" } : { type: "failed", code, message: messageOf(error) });
      throw error;
    });
    write({ type: "answered", output });
    return output;
  }

  return { name: agent.name, file: path, prepare, run, keepWarm: agent.keepWarm?.bind(agent) };
}

/** The task, with tools that note each of their runs in `calls`. */
function watched(task: AgentTask, calls: RecordedTask["calls"]): AgentTask {
  const announced: { name: string; input: unknown }[] = [];

  const watch = (tool: Tool): Tool => ({
    ...tool,
    async run(input, context) {
      // A schema may transform its input, and a replay has to start from what the model wrote.
      const written = announced.findLast(
        (call) => call.name === tool.name && isDeepStrictEqual(tool.input.safeParse(call.input).data, input),
      );
      const call = { name: tool.name, input: written ? written.input : input, isError: true };
      calls.push(call);
      const result = await tool.run(input, context);
      call.isError = typeof result !== "string" && result.isError === true;
      return result;
    },
  });

  return {
    ...task,
    tools: task.tools.map(watch),
    report(event) {
      if (event.type === "tool.called") announced.push(event);
      return task.report(event);
    },
  };
}
