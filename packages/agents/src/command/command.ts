import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, abortable, type RunningProgram, refuseBadOptions } from "@sparloop/core";
import { delegate, type Job } from "../outside/delegate";
import { emptyFolder, type Folder } from "../outside/folder";
import { programOptions } from "../outside/options";
import {
  endedEarly,
  nameOf,
  type ProgramOptions,
  prepareProgram,
  STEP_TIMEOUT_MS,
  startProgram,
} from "../outside/program";
import { within } from "../outside/waiting";
import { type Exchange, writeExchange } from "./exchange";

const POLL_MS = 200;
const GRACE_MS = 5000;
const OUTPUT_TAIL = 2000;

/**
 * The program behind `command()`. In `args`, `{{prompt}}`, `{{schema}}`, `{{mcp}}`, `{{mcp_stdio}}`, `{{answer}}` and
 * `{{usage}}` stand for the paths of its files.
 */
export type CommandAgentOptions = ProgramOptions;

/**
 * An agent from any non-interactive program, started afresh for each step.
 *
 * It finds the prompt on standard input and in the file `$SPARLOOP_PROMPT`, and writes JSON that fits
 * `$SPARLOOP_SCHEMA` to `$SPARLOOP_ANSWER`. `$SPARLOOP_MCP` is an MCP configuration with the task's tools, and each
 * JSON line that it adds to `$SPARLOOP_USAGE` counts against the budget.
 */
export function command(options: CommandAgentOptions): Agent {
  refuseBadOptions("command", options, programOptions);
  const name = nameOf(options);
  return {
    name,
    prepare: () => prepareProgram(options),
    run(task) {
      let fault: string | undefined;
      const limits = { name, callsAreTurns: true, timeoutMs: options.timeoutMs ?? STEP_TIMEOUT_MS };
      return delegate(task, limits, async (job) => {
        const [files, empty] = await Promise.all([emptyFolder(), emptyFolder()]);
        try {
          fault = await runOnce(job, options, { files, empty, fault });
        } finally {
          await Promise.all([files.remove(), empty.remove()]);
        }
      });
    },
  };
}

/** Runs one process. If that brings no passing answer, it resolves to the reason. */
async function runOnce(
  job: Job,
  options: CommandAgentOptions,
  attempt: { files: Folder; empty: Folder; fault?: string },
): Promise<string | undefined> {
  const { name, task, assignment } = job;
  const exchange = await writeExchange(job, attempt.files, attempt.fault);
  const paths = new Map(Object.entries(exchange.paths));
  const env = Object.fromEntries([...paths].map(([key, path]) => [`SPARLOOP_${key.toUpperCase()}`, path]));
  const program = await startProgram(
    {
      ...options,
      args: options.args?.map((arg) => arg.replace(/\{\{(\w+)\}\}/g, (whole, key) => paths.get(key) ?? whole)),
      env: { ...options.env, ...env, SPARLOOP_ROLE: task.role, SPARLOOP_STEP: task.step },
      writable: [...(options.writable ?? []), attempt.files.path],
    },
    job,
    attempt.empty.path,
  );
  // The program may exit without reading its input.
  new Blob([exchange.prompt])
    .stream()
    .pipeTo(program.stdin)
    .catch(() => {});
  const output = relayOutput(program, job);
  try {
    await untilDone(program, exchange, job, options.graceMs ?? GRACE_MS);
  } finally {
    await program.stop();
    await output;
    await exchange.reportUsage(true);
  }
  if (assignment.answer()) return undefined;

  const answer = await exchange.readAnswer();
  if ("value" in answer) return assignment.offer(answer.value);
  const exitCode = await program.exited;
  if (exitCode !== 0) throw endedEarly(name, exitCode, program.stderr() || (await output));
  assignment.miss(answer.fault);
  return answer.fault;
}

/** Waits until the program exits, or has answered and had its time to do so. */
async function untilDone(program: RunningProgram, exchange: Exchange, job: Job, graceMs: number): Promise<void> {
  const exited = abortable(program.exited, job.assignment.signal);
  let running = true;
  const polling = async (): Promise<void> => {
    while (running && !job.assignment.answer() && !("value" in (await exchange.readAnswer()))) {
      await exchange.reportUsage(false);
      await sleep(POLL_MS);
    }
  };
  const answered = polling();
  try {
    await Promise.race([exited, answered]);
    await within(graceMs, exited);
  } finally {
    running = false;
    await answered;
  }
}

/** Reports standard output as the agent's prose, and resolves to its tail. */
async function relayOutput(program: RunningProgram, { task }: Job): Promise<string> {
  const decoder = new TextDecoder();
  let tail = "";
  const write = (bytes: Uint8Array): Promise<void> => {
    const text = decoder.decode(bytes, { stream: true });
    tail = (tail + text).slice(-OUTPUT_TAIL);
    return task.report({ type: "text", text });
  };
  // The stream breaks off when the program is ended.
  await program.stdout.pipeTo(new WritableStream({ write })).catch(() => {});
  return tail;
}
