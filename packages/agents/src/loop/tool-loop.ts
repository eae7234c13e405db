import { type AgentTask, paragraphs, SparloopError } from "@sparloop/core";
import { ask, type BilledReply, giveUp, type RetryOptions } from "./ask";
import { Fault } from "./fault";
import { askForNotes, createHandoff, withoutImages } from "./handoff";
import { keepCached } from "./keep-cached";
import type { Message, Model, Request } from "./model";
import { CUT_OFF, FILLING_UP, NUDGE, THOUGHT_TOO_LONG, turnsLeft, userMessages, WITHHELD } from "./prompts";
import { watchRepeats } from "./repeats";
import { runCalls } from "./run-calls";
import { imagesOf } from "./size";
import { watchStalling } from "./stalling";
import { earlierThread, keepThread, settingOf } from "./thread";
import { toolSpecs } from "./tool-specs";

const WARN_AT_TURNS_LEFT = [10, 3, 1];
const FOLLOW_UP = { tools: undefined, paused: undefined, end: NUDGE, cut: CUT_OFF, thinking: THOUGHT_TOO_LONG };

/** Has a model work on a task with its tools, until it submits an answer that passes the task's schema. */
export async function runToolLoop<Block>(
  task: AgentTask,
  chosen: Model<Block>,
  retry: RetryOptions = {},
): Promise<unknown> {
  const { system } = task;
  const tools = toolSpecs(task);
  const setting = settingOf(chosen.name, system, tools);
  const handoff = createHandoff(task, chosen.contextWindow);
  const repeats = watchRepeats(chosen.name, task);
  const refuseStalling = watchStalling(chosen.name, task);
  const earlier = earlierThread<Block>(task, setting);
  const notice = (message: string): Promise<void> => task.report({ type: "notice", message });

  let thread = earlier && !handoff.isDue(earlier) ? earlier : handoff.afresh<Block>();
  let model = chosen;
  let spare = chosen.fallback;
  let lastStop: BilledReply<Block>["stop"] | "declined" | undefined;

  async function startOver(notes: string): Promise<void> {
    await notice("The context is full, so the work goes on in a new conversation.");
    thread = handoff.restart(notes);
  }

  /** Changes what can be changed about a request that failed, or throws. `cutShort` says that it could be no smaller. */
  async function recover(fault: Fault, sent: Message, cutShort: boolean): Promise<void> {
    const { kind, message } = fault;
    if (kind === "overflow" && thread.history.length > 0) {
      if (cutShort) await startOver("");
      else handoff.overflowed(thread);
    } else if ((kind === "invalid" || kind === "overflow") && imagesOf(sent).length > 0) {
      await notice(`${model.name} refused a request with new images, which are now left out: ${message}`);
      thread.next = withoutImages(thread.next);
    } else if (kind === "invalid" && thread === earlier && lastStop === undefined) {
      // Its thinking is signed for one account, and a run may be resumed with another's key.
      await notice(`${model.name} refused its earlier conversation, and starts a new one: ${message}`);
      thread = handoff.afresh();
    } else if (kind === "declined" && spare) {
      await notice(`${model.name} declined (${message}), so ${spare.name} goes on with this step.`);
      [model, spare] = [spare, undefined];
    } else if (model !== chosen && ["permanent", "invalid", "credentials"].includes(kind)) {
      await notice(`${model.name} cannot be used: ${message}`);
      model = chosen;
    } else if (kind === "declined" && lastStop !== "declined") {
      thread.next = adding(thread.next, WITHHELD);
      lastStop = "declined";
    } else throw giveUp(model.name, fault);
  }

  /** One model call and its tools. Either can outlast the provider's cache. */
  async function takeTurn(request: Request<Block>) {
    const over = new AbortController();
    const watch = { signal: AbortSignal.any([task.signal, over.signal]), report: task.report };
    const cached = keepCached(model, request, Date.now(), watch);
    try {
      const reply = await ask(task, model, request, retry);
      return reply instanceof Fault ? reply : { reply, cached, ...(await runCalls(task, reply, repeats)) };
    } finally {
      over.abort();
      await cached;
    }
  }

  for (let left = task.maxTurns; left > 0; left--) {
    const arrived = (await task.takeMessages?.()) ?? [];
    handoff.rememberMessages(arrived);
    thread.next = adding(thread.next, userMessages(arrived), handoff.isNear(thread) && FILLING_UP);
    // The last turn is for the answer, not for notes.
    if (left === 1 && handoff.isDue(thread)) await startOver("");
    const handingOff = handoff.isDue(thread);
    const fits = handoff.fitsNotes(thread);
    const warning = left < task.maxTurns && WARN_AT_TURNS_LEFT.includes(left) && turnsLeft(left);
    const sent = wellFormed(handingOff ? askForNotes(thread.next, fits) : adding(thread.next, warning));
    const history = [...thread.history];
    const turn = await takeTurn({ system, tools, history, next: sent, hurried: lastStop === "thinking" });
    if (turn instanceof Fault) {
      await recover(turn, sent, handingOff && !fits);
      continue;
    }

    const { reply, results, answer, refused } = turn;
    lastStop = reply.stop;
    handoff.remember(reply.calls, results, handingOff);
    if (reply.blocks.length === 0) {
      // Providers refuse an empty reply in a history, so the message that drew it is sent again with more words.
      thread.next = adding(thread.next, FOLLOW_UP[reply.stop]);
    } else {
      thread.history.push({ sent, reply: reply.blocks });
      thread.next = { results, text: FOLLOW_UP[reply.stop] };
      thread.tokens = reply.tokens.inputTokens + reply.tokens.outputTokens;
    }
    if (answer !== undefined) {
      const staysCached = model === chosen && model.cache && !handoff.isDue(thread);
      keepThread(task, { setting, thread, cached: staysCached ? { system, tools, at: await turn.cached } : undefined });
      return answer;
    }

    task.signal.throwIfAborted();
    const stuck = repeats.stuck();
    if (stuck) throw stuck;
    refuseStalling({ stop: handingOff && reply.stop === "end" ? undefined : reply.stop, refused });
    if (handingOff) await startOver(reply.text);
  }

  throw new SparloopError(
    "turn-limit",
    `${model.name} used all ${task.maxTurns} turns of the step "${task.step}" without an answer. Raise limits.turns.`,
  );
}

function adding(message: Message, ...texts: (string | false | undefined)[]): Message {
  return texts.some(Boolean) ? { ...message, text: paragraphs(message.text, ...texts) } : message;
}

/** Clipped text can end in half a surrogate pair, which providers refuse as invalid JSON. */
function wellFormed({ results, text, images }: Message): Message {
  const mend = (value: string): string => Buffer.from(value).toString();
  return {
    results: results.map((result) => ({ ...result, text: mend(result.text) })),
    text: text && mend(text),
    images,
  };
}
