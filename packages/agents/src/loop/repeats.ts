import { createHash } from "node:crypto";
import { type AgentTask, paragraphs, SparloopError, type ToolResult } from "@sparloop/core";
import { repeated } from "./prompts";

/** Making a call twice is checking. From the third time on, with nothing new between, it is going in circles. */
const HARMLESS = 2;
const MAX_FAILING = 18;
/** A model that waits for something may well get the same harmless answer for a while. */
const MAX_OTHERS = 58;
/** Checks and steps report a failure of the app as an ordinary result. */
const FAILURE = /\b(fail|error|expected|timed out)/i;
/** What differs between two results that say the same: the id of evidence, clock times and durations. */
const NOISE = /\bEvidence e\d+|\d\d:\d\d:\d\d[.\d]*|\d[\d.]* ?m?s\b/g;

/** Notices a model that goes in circles. */
export interface Repeats {
  /** The result of a call, with a word to the model if it keeps making that call. */
  note<Result extends ToolResult>(call: { name: string; input: unknown }, result: Result): Result;
  /** The error that ends the task, once words have not helped. */
  stuck(): SparloopError | undefined;
}

/** Watches the calls of one task. Any call that is new, or that gets a new result, counts as progress. */
export function watchRepeats(agent: string, { step }: Pick<AgentTask, "step">): Repeats {
  const seen = new Set<string>();
  const lately = new Map<string, number>();
  let [failing, others, last] = [0, 0, ""];
  return {
    note({ name, input }, result) {
      const outcome = result.isError || [result.text.replace(NOISE, ""), result.images];
      const key = createHash("sha256")
        .update(JSON.stringify([name, input, outcome]))
        .digest("base64");
      if (!seen.has(key)) {
        seen.add(key);
        lately.clear();
        [failing, others] = [0, 0];
      }
      const count = (lately.get(key) ?? 0) + 1;
      lately.set(key, count);
      if (count <= HARMLESS) return result;
      if (result.isError || FAILURE.test(result.text)) failing++;
      else others++;
      last = name;
      return { ...result, text: paragraphs(result.text, repeated(count)) };
    },
    stuck() {
      if (failing < MAX_FAILING && others < MAX_OTHERS) return undefined;
      const cause = `${agent} kept making the same call of ${last} in the step "${step}", though it was told so`;
      return new SparloopError("turn-limit", `${cause}. Try a more capable model.`);
    },
  };
}
