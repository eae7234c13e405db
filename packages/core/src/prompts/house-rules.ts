import type { AgentStep } from "../agent";
import { SparloopError } from "../errors";
import { paragraphs, section } from "../text";

/** For each agent step, a function from its standard system prompt to the one to use. */
export type Prompts = { [Step in AgentStep]?: (standard: string) => string };

/** A step's system prompt as the user wants it. Their instructions come last, so they outlast a replaced prompt. */
export function systemFor(
  { step, system }: { step: AgentStep; system: string },
  { prompts = {}, instructions }: { prompts?: Prompts; instructions?: string },
): string {
  const replace = Object.hasOwn(prompts, step) ? prompts[step] : undefined;
  const own: unknown = replace ? replace(system) : system;
  if (typeof own !== "string")
    throw new SparloopError("misuse", `prompts.${step} must return the prompt, as a string.`);
  return paragraphs(
    own,
    instructions && `The user's house rules follow. They hold for every part of this work.`,
    section("house_rules", instructions),
  );
}
