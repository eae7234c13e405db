import { paragraphs, section } from "@sparloop/core";
import { MESSAGE_TAG } from "../loop/prompts";

/** Describes `submit`. An outside agent's calls arrive one by one, so no failure beside it can hold it back. */
export const SUBMIT_ALONE =
  "Hands in your answer and ends the task. Call it on its own, when the work is finished and you have read the " +
  "results of your other calls. A program reads the answer, and it sees nothing that you write outside this call.";

/** The reply to an answer that passed, and to any call after it. */
export const ACCEPTED = "Your answer was accepted, and the task is over. End your turn without calling anything else.";

/** For an agent that ended its turn with prose. */
export const REMINDER =
  "No answer has arrived yet. A program reads your answer and cannot read prose, so finish the work " +
  "and then call the `submit` tool of the sparloop MCP server.";

/** For an agent that had to wait for its provider. */
export const CARRY_ON = "The provider made us wait. Carry on with the task where you left off.";

/** Tells an agent where its tools are, and how to answer. */
export function howToAnswer(ownTools: boolean): string {
  return paragraphs(
    "The tools for this task come from the MCP server named sparloop. When you are done, call its `submit` tool: " +
      "that is the only way in which your answer reaches the program that asked for it.",
    `If the person who asked for the work writes to you meanwhile, a sparloop tool's result ends with a ${MESSAGE_TAG} section.`,
    !ownTools &&
      "Use no other tools. The folder that you were started in is a placeholder and has nothing to do with the task. " +
        "Where a sparloop tool takes a path, give it relative to the project's root.",
  );
}

/** Tells a program that talks through files how to answer. */
export function howToAnswerByFile(paths: { answer: string; schema: string }): string {
  return (
    `When you are done, write your answer to ${paths.answer}, as JSON that fits the schema in ${paths.schema}. ` +
    "Do that last, because it ends the task. If you have the MCP server named sparloop, its tools are meant for " +
    "this task, and you may call its `submit` tool instead of writing the file."
  );
}

/** Sends an answer back. */
export function refusal(reason: string): string {
  return paragraphs("Your answer was not accepted. Mend it and hand it in again.", section("reason", reason));
}
