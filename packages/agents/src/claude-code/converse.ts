import { PassThrough } from "node:stream";
import { abortable, messageOf, paragraphs, SparloopError } from "@sparloop/core";
import { SERVER_NAME } from "../mcp/bridge";
import { type Child, startChild } from "../outside/child";
import type { Job } from "../outside/delegate";
import { STEP_TIMEOUT_MS } from "../outside/program";
import { CARRY_ON, howToAnswer, REMINDER } from "../outside/prompts";
import { nextWaitMs, within } from "../outside/waiting";
import { waitUntil } from "../wait-until";
import { faultOf, isSpendCap } from "./faults";
import { createLedger } from "./ledger";
import type { Message, QueryOptions, Sdk, SessionUsage, UserMessage } from "./sdk";

const TIME_TO_EXIT_MS = 5000;
const TIME_TO_SETTLE_MS = 2000;
/** The provider's clock and ours may differ. */
const RESET_MARGIN_MS = 5000;
/** Claude Code gives up on this status within seconds. */
const OVERLOADED = 529;

/** One process's part in a conversation. */
interface ConverseOptions {
  sdk: Sdk;
  settings: Pick<QueryOptions, "cwd" | "env" | "model" | "effort" | "pathToClaudeCodeExecutable">;
  earlier?: { sessionId: string; usage: SessionUsage; prompt: string };
  keep(session: { sessionId: string; usage: SessionUsage }): void;
}

/** Runs Claude Code until it has answered. It resolves with no answer only if the earlier session is gone or full. */
export async function converse(job: Job, { sdk, settings, earlier, keep }: ConverseOptions): Promise<void> {
  const { name, task, assignment } = job;
  const { signal } = assignment;
  const inbox = new PassThrough({ objectMode: true });
  let child: Child | undefined;
  let sessionId: string | undefined;
  let full = false;
  let turns = 0;
  /** Waits since the model last replied. */
  let waits = 0;
  /** What went wrong in this turn, by the SDK's own account. */
  let trouble: { kind?: string; resetsAt?: number } = {};

  const query = sdk.query({
    prompt: inbox,
    options: {
      ...settings,
      ...firewall(job),
      resume: earlier?.sessionId,
      hooks: { PostToolBatch: [{ timeout: 600, hooks: [beforeModelCall] }] },
      spawnClaudeCodeProcess({ command, args, cwd, env }) {
        child = startChild(command, args, { cwd, env });
        return child.process;
      },
    },
  });
  const ledger = createLedger(query, task.report, earlier?.usage ?? {});

  /** Claude Code waits for this between turns, so spend is on record, and limits are checked, before it spends more. */
  async function beforeModelCall(): Promise<{ continue: boolean }> {
    if (assignment.answer()) return { continue: false };
    await ledger.poll();
    countTurn();
    return { continue: !signal.aborted };
  }

  function countTurn(): void {
    if (++turns >= task.maxTurns) assignment.outOfTurns();
  }

  function say(content: string): void {
    signal.throwIfAborted();
    trouble = {};
    inbox.write({ type: "user", message: { role: "user", content }, parent_tool_use_id: null } satisfies UserMessage);
  }

  async function follow(message: Message): Promise<void> {
    if (message.type === "system" && message.subtype === "init") {
      sessionId = message.session_id;
      const status = message.mcp_servers.find((server) => server.name === SERVER_NAME)?.status ?? "failed";
      if (status === "failed") throw faultOf("no tools", "it could not reach the harness's MCP server on 127.0.0.1");
    } else if (message.type === "system" && message.subtype === "api_retry") {
      // The first retry may renew a sign-in. Further ones would only take minutes to fail.
      if (message.error === "authentication_failed" && message.attempt > 1)
        throw faultOf(message.error, "its key was refused");
      const until = Date.now() + message.retry_delay_ms;
      await task.report({ type: "waiting", until, reason: `${name} will try again (${message.error})` });
    } else if (message.type === "rate_limit_event" && message.rate_limit_info.status === "rejected") {
      const { errorCode, resetsAt } = message.rate_limit_info;
      trouble = { kind: errorCode ?? trouble.kind, resetsAt };
    } else if (message.type === "assistant" && message.error) {
      trouble.kind ??= message.error;
    } else if (message.type === "assistant") {
      waits = 0;
      for (const { text } of message.message.content) if (text) await task.report({ type: "text", text });
    }
  }

  /** Decides what follows a turn that brought no answer. */
  async function goOn(result: Extract<Message, { type: "result" }>): Promise<void> {
    if (!result.is_error) {
      assignment.miss("It ended its turn without calling `submit`.");
      countTurn();
      return say(REMINDER);
    }
    full = result.terminal_reason === "prompt_too_long";
    const { resetsAt } = trouble;
    const kind = isSpendCap(result) ? "billing_error" : (trouble.kind ?? result.subtype);
    const limited = kind === "rate_limit";
    let waitMs: number | undefined;
    // A reset is announced once, so a limit that outlasts it is one whose end is not named.
    if (limited && resetsAt) waitMs = Math.max(resetsAt * 1000 - Date.now(), 0) + RESET_MARGIN_MS;
    else if (limited || result.api_error_status === OVERLOADED) waitMs = nextWaitMs(waits++);
    if (!waitMs) throw faultOf(kind, result.result ?? result.errors?.join(" ") ?? "");
    const reason = limited ? `${name} is at its usage limit` : `the provider of ${name} is overloaded`;
    await waitUntil(Date.now() + waitMs, reason, { ...task, signal });
    say(CARRY_ON);
  }

  async function talk(): Promise<void> {
    if (earlier) await ledger.open();
    say(earlier?.prompt ?? task.prompt);
    // Leaving a for-await loop would end the process before it has saved the session.
    const messages = query[Symbol.asyncIterator]() as AsyncIterator<Message>;
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      const message = next.value;
      await follow(message);
      if (message.type !== "result") continue;
      await ledger.record(message.modelUsage);
      if (assignment.answer()) return;
      await goOn(message);
    }
    throw new Error("it ended before it had answered");
  }

  try {
    await abortable(talk(), signal);
    inbox.end();
    if (child) await within(TIME_TO_EXIT_MS, child.exited);
  } catch (error) {
    // A model call that is under way joins the totals only once it has been stopped.
    await within(TIME_TO_SETTLE_MS, query.interrupt()).catch(() => {});
    await ledger.poll(TIME_TO_SETTLE_MS);
    signal.throwIfAborted();
    if (earlier && (!sessionId || full)) {
      await task.report({
        type: "notice",
        message: `${name} could not continue its conversation, and starts a new one.`,
      });
    } else throw SparloopError.is(error) ? error : faultOf("crash", paragraphs(messageOf(error), child?.stderr()));
  } finally {
    await child?.stop();
    query.close();
    if (sessionId) keep({ sessionId, usage: ledger.totals() });
  }
}

/** Leaves Claude Code with the task's tools and words, and nothing of its own or of the user's. */
function firewall({ task, bridge: { url, headers } }: Job) {
  return {
    systemPrompt: paragraphs(task.system, howToAnswer(false)),
    // Otherwise "@/some/path" in a prompt would be replaced with that file.
    verbatimPrompts: true,
    // A title saves the model call that would make one up.
    title: `sparloop ${task.step}`,
    tools: [],
    allowedTools: [`mcp__${SERVER_NAME}`],
    permissionMode: "dontAsk",
    settingSources: [],
    strictMcpConfig: true,
    mcpServers: { [SERVER_NAME]: { type: "http", url, headers, timeout: STEP_TIMEOUT_MS, alwaysLoad: true } },
  } satisfies Partial<QueryOptions>;
}
