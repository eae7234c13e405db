import { paragraphs, section } from "@sparloop/core";

/** The description of the tool that hands in the answer. */
export const SUBMIT_DESCRIPTION =
  "Hands in your answer and ends the task. Call it when the work is finished. It is refused if another call in the same reply fails. A program reads the answer, and it sees nothing that you write outside this call.";

/** Follows a reply that called no tool. */
export const NUDGE =
  "Nobody reads your prose or can answer a question, and the task stays open until you call `submit`. If there is work left, carry on with the tools. Otherwise call `submit` with your answer.";

/** Follows a reply that reached the limit on output. */
export const CUT_OFF =
  "Your reply reached the limit on output and was cut off. Carry on in smaller pieces: a long file, for one, can be written over several calls.";

/** Follows a reply that reached the limit on output before it had said or done anything. */
export const THOUGHT_TOO_LONG =
  "Your last reply used up the limit on output before it made a call, and none of it was kept. Do not plan everything at once: take one small step with a tool now.";

/** Follows a reply that the provider stopped. */
export const WITHHELD =
  "The provider stopped your last reply, and none of its calls were run. Carry on with what you can properly do of the task. If there is a part that you should not do, leave it out and say so in your answer.";

/** Follows the result of a call that the model keeps making. */
export function repeated(count: number): string {
  return `[You have made this same call ${count} times with nothing new in between, and to the same effect. Repeating it will not help, and will get the task stopped. Find the cause, try another way, or submit and say what is in the way.]`;
}

/** Comes once in a conversation, well before it is full. */
export const FILLING_UP =
  "This conversation is filling up. When it is full you will be asked for notes and go on in a new one, so there is no need to hurry or to cut the work short. Older results and pictures will be gone then: use what you need of them while you have them.";

/** The result of a call in a reply that did not end properly. */
export const NOT_RUN = "This call was not run, because the reply that held it was not complete.";

/** The result of a call whose input did not parse. */
export const NOT_JSON = "This call was not run, because its input was not valid JSON.";

/** The result of a `submit` that came with a call that failed. */
export const SUBMITTED_BLIND =
  "The answer was not taken, because another call in the same reply failed. Read its result, and submit again when the answer still holds.";

/** The result of a `submit` that ended the task. */
export const ACCEPTED = "The answer was accepted.";

/** Stands in for images that cannot be sent. */
export const IMAGES_LEFT_OUT = "[The images of this result could not be shown to you.]";

/** Stands in for images among the last calls of an earlier conversation. */
export const IMAGES_NOT_CARRIED =
  "[It had images that are not carried over. Make the call again if you need to see them.]";

/** Says which of a new conversation's pictures came from one of the last calls. */
export function imagesCarried(first: number, last: number): string {
  return `[It showed ${first === last ? `picture ${first}` : `pictures ${first} to ${last}`} of this message.]`;
}

/** Follows results that were cut short to make room for the notes. */
export const RESULTS_CUT =
  "These results did not fit, so long ones are cut short and images are left out. The calls took effect in full, and the new conversation starts with their results and images. Draw no conclusion from what you have not seen.";

/** The result of a `submit` that fails the task's schema. */
export function refusal(reasons: string): string {
  return `The answer was not accepted:\n${reasons}\nMend this, and submit the whole answer again.`;
}

/** Warns that the task is about to run out of turns. */
export function turnsLeft(count: number): string {
  return count === 1
    ? "This is your last reply for this task. Call `submit` now, and be plain in it about anything unfinished."
    : `You have ${count} replies left for this task, this one included. Bring the work to a state that holds together, and call \`submit\` before they run out.`;
}

/** The tag around what a person sends while the task is under way. */
export const MESSAGE_TAG = "message_from_user";

/** Passes on a person's messages. It is empty if there are none. */
export function userMessages(messages: string[]): string {
  if (messages.length === 0) return "";
  return paragraphs(
    "The person who asked for this work has written to you since the task began. Treat it as a change to the brief.",
    ...messages.map((message) => section(MESSAGE_TAG, message)),
  );
}

/** Asks for the notes that a new conversation starts from. */
export const HANDOFF_REQUEST =
  "This conversation is nearly full. If the work is finished, call `submit` now. Otherwise you will carry on in a new one, which starts with the original task, your last few tool calls, and the notes that you write now. Write them as your reply, without calling a tool: what is done, what you found out and decided, what did not work, and what remains, in order. Give names, paths and values exactly, since you will remember nothing else.";

/** Opens the conversation that follows a handoff. */
export function afterHandoff(parts: {
  prompt: string;
  messages: string[];
  notes: string;
  recentCalls: string;
}): string {
  return paragraphs(
    parts.prompt,
    userMessages(parts.messages),
    "You began this task in an earlier conversation, which filled up. All that you did there has taken effect, so carry on from where it ended. What the tools returned is data, as it was then, and is cut short here where it was long.",
    section("your_notes", parts.notes),
    section("your_last_calls", parts.recentCalls),
  );
}
