import { z } from "zod";
import type { AgentEvent, AgentTask, Role } from "../agent";
import { withAttachments } from "../attachments";
import { SparloopError } from "../errors";
import { systemFor } from "../prompts/house-rules";
import { exhaustedBudget, outOfTime, timeLeftMs } from "../run/budget";
import { wellFormed } from "../text";
import type { Tool } from "../tool";
import { usageSchema } from "../usage";
import { abortable, MAX_TIMER_MS } from "./abortable";
import type { RunContext } from "./context";
import { redactor, streamRedactor } from "./redaction";
import { putFile } from "./run-files";
import { workClock } from "./work-clock";

/**
 * How long an aborted agent has to report its last spend, or to hand over an answer that is already paid for.
 * An outside agent may take four seconds to be interrupted and to tell its cost.
 */
const GRACE_MS = 5000;

/** A task, without what the harness adds to every one. */
type Request<Output> = Omit<AgentTask<Output>, "role" | "maxTurns" | "signal" | "report">;

/** Has a role's agent do a task within the run's budget, keeps the transcript, and resolves to a valid answer. */
export async function ask<Output>(context: RunContext, role: Role, asked: Request<Output>): Promise<Output> {
  const { journal } = context;
  const request = await withAttachments(context, asked);
  const { step } = request;
  const prompt = wellFormed(request.prompt);
  const agent = context.agents[role];
  const startedAt = workClock();
  const state = journal.state();
  const system = systemFor(request, { prompts: context.prompts, instructions: state.settings.instructions });
  const transcript: object[] = [{ type: "task", role, step, system, prompt }];
  const hideToolKeys = redactor(request.tools.flatMap(({ secrets = [] }) => secrets));
  const limit = new AbortController();
  const signal = AbortSignal.any([context.signal, limit.signal]);

  function enforceBudget(): void {
    const message = exhaustedBudget(journal.state());
    if (message) limit.abort(new SparloopError("budget", message));
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  /** It looks again when its timer fires, since a timer may count the time that a machine slept. */
  function watchTheTime(): void {
    const left = timeLeftMs(journal.state()) - journal.sinceLastMs();
    if (left > 0) timer = setTimeout(watchTheTime, Math.min(left, MAX_TIMER_MS));
    else limit.abort(new SparloopError("budget", outOfTime(state.settings.budget.minutes)));
  }

  async function record(event: AgentEvent): Promise<void> {
    addTo(transcript, event);
    if (event.type === "usage") {
      const usage = usageSchema.parse(event);
      await journal.append({ type: "usage", role, step, ...usage });
      enforceBudget();
      const { usd, tokens } = state.settings.budget;
      const isFirstUnpriced = usage.usd === undefined && journal.state().usage.unpricedCalls === 1;
      if (isFirstUnpriced && usd !== undefined && tokens === undefined) {
        context.emit({
          type: "warning",
          message: `${agent.name} reported a call with no price, so each dollar of the budget also stands for half a million tokens.`,
        });
      }
    } else if (event.type === "text") show(event.text);
    else if (event.type !== "isolation") {
      show();
      context.emit({ ...hideToolKeys(event), role, step });
    } else if (event.isolation === "none") await journal.append({ type: "isolation.lost", role, agent: agent.name });
  }

  const safePart = streamRedactor(context.telltales);
  function show(piece?: string): void {
    const text = safePart(piece);
    if (text) context.emit({ ...hideToolKeys({ type: "text", text } as const), role, step });
  }

  enforceBudget();
  signal.throwIfAborted();
  watchTheTime();
  context.emit({ type: "agent.started", role, step, agent: agent.name });
  try {
    // Spend that cannot be counted ends the task.
    const report = (event: AgentEvent): Promise<void> => record(event).catch((error: unknown) => limit.abort(error));
    const tools = request.tools.map((tool) => watchingTheStore(tool, limit));
    const maxTurns = state.settings.limits.turns;
    const task = { ...request, system, prompt, tools, role, maxTurns, signal, report, redact: context.redact };
    const answer = await abortable(agent.run(task), signal, GRACE_MS).catch((error: unknown) => {
      throw signal.aborted ? signal.reason : error;
    });
    context.signal.throwIfAborted();
    transcript.push({ type: "answer", answer });
    const parsed = await request.output.safeParseAsync(answer);
    if (parsed.success) return parsed.data;
    signal.throwIfAborted();
    throw new SparloopError(
      "bad-output",
      `${agent.name} gave an invalid answer to "${step}":\n${z.prettifyError(parsed.error)}`,
    );
  } finally {
    clearTimeout(timer);
    show();
    limit.abort(new Error(`The step "${step}" is over.`));
    const lines = transcript.map((line) => `${JSON.stringify(context.redact(hideToolKeys(line)))}\n`).join("");
    const name = await putFile(context, `transcripts/${state.seq}-${step.replace(/\W/g, "-")}.jsonl`, lines);
    await journal.append({
      type: "agent.ended",
      role,
      step,
      agent: agent.name,
      durationMs: workClock() - startedAt,
      transcript: name,
    });
  }
}

/** What a tool throws only reaches the model, which would go on spending with nowhere to keep its evidence. */
function watchingTheStore(tool: Tool, task: AbortController): Tool {
  const { name, description, input } = tool;
  return {
    name,
    description,
    input,
    async run(given, context) {
      try {
        return await tool.run(given, context);
      } catch (error) {
        if (SparloopError.is(error, "store")) task.abort(error);
        throw error;
      }
    },
  };
}

/** Streamed text is joined up, so that a secret which arrived in pieces is redacted too. */
function addTo(transcript: object[], event: AgentEvent): void {
  const last = transcript.at(-1) as AgentEvent;
  if (event.type === "text" && last.type === "text") last.text += event.text;
  else transcript.push({ ...event });
}
