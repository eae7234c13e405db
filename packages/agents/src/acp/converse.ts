import type { PromptResponse } from "@agentclientprotocol/sdk";
import { abortable, clip, messageOf, paragraphs, type RunningProgram, SparloopError } from "@sparloop/core";
import { z } from "zod";
import type { Job } from "../outside/delegate";
import { endedEarly } from "../outside/program";
import { CARRY_ON, howToAnswer, REMINDER } from "../outside/prompts";
import { nextWaitMs, within } from "../outside/waiting";
import { waitUntil } from "../wait-until";
import { createMeter, type Meter } from "./meter";
import { openSession, type SessionOptions } from "./session";
import { createWatcher, type Watcher } from "./watcher";

const GREETING_TIMEOUT_MS = 3 * 60_000;
const TIME_TO_STOP_MS = 2000;

const rpcError = z.object({ code: z.number(), message: z.string(), data: z.unknown().optional() });
const codexLimit = z.object({ codexErrorInfo: z.literal("usageLimitExceeded") });
/** The protocol's own code for a missing sign-in, and the HTTP statuses that Gemini CLI passes on. */
const NOT_SIGNED_IN = [-32000, 401, 403];

/** One process's part in a conversation. */
interface ConverseOptions extends SessionOptions {
  sdk: typeof import("@agentclientprotocol/sdk");
  program: RunningProgram;
  graceMs: number;
  /** What the earlier session had cost. */
  usdBefore: number;
  keep(session: { sessionId: string; usd: number }): void;
}

/** Speaks ACP to a running program until it has answered. */
export async function converse(job: Job, options: ConverseOptions): Promise<void> {
  const { name, task, assignment } = job;
  const { sdk, program } = options;
  // There is none while the session opens, when an agent replays what it did before.
  let watcher: Watcher | undefined;
  let reported: Promise<unknown> = Promise.resolve();
  const connection = sdk
    .client({ name: "sparloop" })
    .onNotification("session/update", ({ params }) => {
      reported = Promise.all([reported, watcher?.update(params.update)]);
    })
    .onRequest("session/request_permission", ({ params }) => {
      return watcher?.permit(params) ?? { outcome: { outcome: "cancelled" } };
    })
    .connect(sdk.ndJsonStream(program.stdin, program.stdout));
  const { agent } = connection;

  /** Sends a prompt, and waits until the agent ends its turn, or has answered and had its time to do so. */
  async function takeTurn(sessionId: string, text: string, meter: Meter): Promise<void> {
    const turn = agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
    let response: (PromptResponse & { usage?: unknown }) | undefined;
    try {
      await abortable(Promise.race([turn, assignment.answered]), assignment.signal);
      response = await within(options.graceMs, abortable(turn, assignment.signal));
    } finally {
      // A cancelled turn still tells what it cost.
      response ??= await within(
        TIME_TO_STOP_MS,
        agent.notify("session/cancel", { sessionId }).then(() => turn),
      ).catch(() => undefined);
      await reported;
      await meter.settle(response?.usage);
      options.keep({ sessionId, usd: meter.usd() });
    }
    if (assignment.answer()) return;
    if (response?.stopReason === "max_turn_requests") {
      throw new SparloopError("turn-limit", `${name} stopped at its own limit of turns, or found itself in a loop.`);
    }
    assignment.miss(`It ended its turn (${response?.stopReason}) without calling \`submit\`.`);
  }

  try {
    const sessionId = await within(GREETING_TIMEOUT_MS, abortable(openSession(agent, job, options), assignment.signal));
    if (!sessionId) {
      throw new SparloopError("provider", `${name} did not open a session. Check that its args make it speak ACP.`);
    }
    const earlier = sessionId === options.earlierId ? task.conversation?.earlier : undefined;
    const meter = createMeter(task.report, earlier ? options.usdBefore : 0);
    watcher = createWatcher(job, meter, options.cwd);

    // Few agents take a system prompt, so it leads the first message.
    let text = earlier?.prompt ?? paragraphs(task.system, howToAnswer(task.shell !== undefined), task.prompt);
    for (let waits = 0; !assignment.answer(); ) {
      assignment.signal.throwIfAborted();
      try {
        await takeTurn(sessionId, text, meter);
        text = REMINDER;
      } catch (error) {
        const waitMs = nextWaitMs(waits++);
        if (assignment.answer() || !isRateLimit(error) || !waitMs) throw error;
        const until = Date.now() + waitMs;
        await waitUntil(until, `${name} is at its usage limit`, { ...task, signal: assignment.signal });
        // The agent may have dropped the message that was refused.
        if (!text.startsWith(CARRY_ON)) text = paragraphs(CARRY_ON, text);
      }
    }
  } catch (error) {
    throw assignment.signal.aborted ? error : await explain(error, name, program);
  } finally {
    connection.close();
  }
}

function isRateLimit(error: unknown): boolean {
  const fault = rpcError.safeParse(error).data;
  return fault?.code === 429 || codexLimit.safeParse(fault?.data).success;
}

async function explain(error: unknown, name: string, program: RunningProgram): Promise<SparloopError> {
  if (SparloopError.is(error)) return error;
  const fault = rpcError.safeParse(error).data;
  if (fault && NOT_SIGNED_IN.includes(fault.code)) {
    const next = "Run it by hand to sign in, or give it its key in `env`.";
    return new SparloopError("credentials", `${name} is not signed in (${fault.message}). ${next}`, { cause: error });
  }
  const exitCode = fault ? undefined : await within(TIME_TO_STOP_MS, program.exited);
  if (exitCode !== undefined) return endedEarly(name, exitCode, program.stderr());
  const details = fault?.data === undefined ? "" : ` ${clip(JSON.stringify(fault.data), 1000)}`;
  return new SparloopError("provider", `${name} failed: ${messageOf(error)}${details}`, { cause: error });
}
