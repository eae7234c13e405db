import type { Skill } from "../spec";
import { paragraphs, section } from "../text";

/** Skills as a part of a system prompt. */
export function renderSkills(skills: readonly Skill[]): string {
  return paragraphs(...skills.map(({ name, text }) => section("skill", `${name}\n\n${text}`)));
}
