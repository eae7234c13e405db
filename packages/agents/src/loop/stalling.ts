import { type AgentTask, SparloopError } from "@sparloop/core";
import type { Reply } from "./model";

const MAX_REFUSED_ANSWERS = 5;
/** Replies in a row that run no tool. */
const MAX_IDLE_REPLIES = 4;
/** Replies in a row that are all thinking. Each costs the whole limit on output. */
const MAX_LOST_IN_THOUGHT = 2;

/** A turn that brought no answer. It has no `stop` if it was for notes, and `refused` if an answer failed the schema. */
interface FruitlessTurn {
  stop?: Reply<unknown>["stop"];
  refused?: string;
}

/** Gives a function that is told of each turn without an answer, and throws when more turns are not worth paying for. */
export function watchStalling(model: string, { step }: Pick<AgentTask, "step">): (turn: FruitlessTurn) => void {
  let [refusals, idle, thinking] = [0, 0, 0];
  const badOutput = (what: string, next = "Try a more capable model."): SparloopError =>
    new SparloopError("bad-output", `${model}, in the step "${step}", ${what}\n${next}`);

  return ({ stop, refused }) => {
    if (refused && ++refusals === MAX_REFUSED_ANSWERS) {
      throw badOutput(`gave ${refusals} answers that were not accepted. The last:\n${refused}`);
    }
    thinking = stop === "thinking" ? thinking + 1 : 0;
    if (thinking === MAX_LOST_IN_THOUGHT) {
      throw badOutput("twice used its whole limit on output for thinking.", "Raise maxTokens, or lower its effort.");
    }
    if (stop) idle = stop === "tools" ? 0 : idle + 1;
    if (idle === MAX_IDLE_REPLIES) throw badOutput(`replied ${idle} times in a row without a complete tool call.`);
  };
}
