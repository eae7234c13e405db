import { type AgentTask, paragraphs, SparloopError } from "@sparloop/core";
import { ask, giveUp, type RetryOptions } from "./ask";
import { Fault } from "./fault";
import { askForNotes, createHandoff, withoutImages } from "./handoff";
import type { Message, Model } from "./model";
import { CUT_OFF, NUDGE, turnsLeft, userMessages } from "./prompts";
import { runCalls } from "./run-calls";
import { imagesOf } from "./size";
import { earlierThread, keepThread, newThread, settingOf } from "./thread";
import { toolSpecs } from "./tool-specs";

const MAX_REFUSED_ANSWERS = 5;
/** Replies in a row that run no tool. */
const MAX_IDLE_REPLIES = 4;
const WARN_AT_TURNS_LEFT = [10, 3, 1];
const FOLLOW_UP = { tools: undefined, paused: undefined, end: NUDGE, cut: CUT_OFF };

/** Has a model work on a task with its tools, until it submits an answer that passes the task's schema. */
export async function runToolLoop<Block>(
  task: AgentTask,
  model: Model<Block>,
  retry: RetryOptions = {},
): Promise<unknown> {
  const tools = toolSpecs(task);
  const setting = settingOf(model.name, task.system, tools);
  const handoff = createHandoff(task.prompt, model.contextWindow);
  const earlier = earlierThread<Block>(task, setting);
  const notice = (message: string): Promise<void> => task.report({ type: "notice", message });
  const badOutput = (what: string): SparloopError =>
    new SparloopError("bad-output", `${model.name}, in the step "${task.step}", ${what}\nTry a more capable model.`);

  let thread = earlier && !handoff.isDue(earlier) ? earlier : newThread<Block>(task.prompt);
  let refusedAnswers = 0;
  let idleReplies = 0;

  async function startOver(notes: string): Promise<void> {
    await notice("The context is full, so the work goes on in a new conversation.");
    thread = handoff.restart(notes);
  }

  for (let left = task.maxTurns; left > 0; left--) {
    const arrived = (await task.takeMessages?.()) ?? [];
    handoff.rememberMessages(arrived);
    thread.next = adding(thread.next, userMessages(arrived));
    // The last turn is for the answer, not for notes.
    if (left === 1 && handoff.isDue(thread)) await startOver("");
    const handingOff = handoff.isDue(thread);
    const fits = handoff.fitsNotes(thread);
    const warning = left < task.maxTurns && WARN_AT_TURNS_LEFT.includes(left) ? turnsLeft(left) : undefined;
    const sent = wellFormed(handingOff ? askForNotes(thread.next, fits) : adding(thread.next, warning));
    const reply = await ask(task, model, { system: task.system, tools, history: thread.history, next: sent }, retry);

    if (reply instanceof Fault) {
      if (reply.kind === "overflow" && thread.history.length > 0) {
        if (handingOff && !fits) await startOver("");
        else handoff.overflowed(thread);
      } else if (reply.kind === "invalid" && imagesOf(sent).length > 0) {
        await notice(`${model.name} refused a request with new images, which are now left out: ${reply.message}`);
        thread.next = withoutImages(thread.next);
      } else throw giveUp(model.name, reply);
      continue;
    }

    const { results, answer, refused } = await runCalls(task, reply);
    handoff.remember(reply.calls, results);
    if (reply.blocks.length === 0) {
      // Providers refuse an empty reply in a history, so the message that drew it is sent again with more words.
      thread.next = adding(thread.next, FOLLOW_UP[reply.stop]);
    } else {
      thread.history.push({ sent, reply: reply.blocks });
      thread.next = { results, text: FOLLOW_UP[reply.stop] };
      thread.tokens = reply.tokens.inputTokens + reply.tokens.outputTokens;
    }
    if (answer !== undefined) {
      keepThread(task, setting, thread);
      return answer;
    }

    task.signal.throwIfAborted();
    if (refused && ++refusedAnswers === MAX_REFUSED_ANSWERS) {
      throw badOutput(`gave ${refusedAnswers} answers that were not accepted. The last:\n${refused}`);
    }
    if (handingOff) await startOver(reply.text);
    else if (reply.stop === "tools") idleReplies = 0;
    else if (++idleReplies === MAX_IDLE_REPLIES)
      throw badOutput(`replied ${idleReplies} times in a row without a complete tool call.`);
  }

  throw new SparloopError(
    "turn-limit",
    `${model.name} used all ${task.maxTurns} turns of the step "${task.step}" without an answer. Raise limits.turns.`,
  );
}

function adding(message: Message, text: string | undefined): Message {
  return text ? { ...message, text: paragraphs(message.text, text) } : message;
}

/** Clipped text can end in half a surrogate pair, which providers refuse as invalid JSON. */
function wellFormed({ results, text }: Message): Message {
  const mend = (value: string): string => Buffer.from(value).toString();
  return { results: results.map((result) => ({ ...result, text: mend(result.text) })), text: text && mend(text) };
}
