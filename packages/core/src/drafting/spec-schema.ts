import { z } from "zod";
import type { Spec } from "../spec";

const text = z.string().trim().min(1);

/** The shape of a spec, whether a planner wrote it or a user edited it. */
export const specSchema = z.object({
  title: text,
  text: text.describe("Markdown: all of the spec but its features, which go in `features`."),
  features: z
    .array(
      z.object({
        id: text.describe("Short, in kebab-case."),
        title: text,
        description: text.describe("What it does, with the rules that a tester needs to tell right from wrong."),
        stories: z.array(text).default([]).describe("User stories."),
      }),
    )
    .min(1),
  sprints: z
    .array(z.object({ title: text, goal: text, features: z.array(text).min(1).describe("Feature ids.") }))
    .min(1),
  pages: z.boolean().default(true).describe("False for an API, a command-line tool or a library."),
});

/** Why a spec's features and sprints do not fit together. */
export function specProblems({ features, sprints }: Pick<Spec, "features" | "sprints">, maxSprints: number): string[] {
  const ids = features.map(({ id }) => id);
  const planned = sprints.flatMap((sprint) => sprint.features);
  const times = (id: string): number => planned.filter((one) => one === id).length;
  return [
    ...(sprints.length > maxSprints ? [`There are ${sprints.length} sprints, and this run allows ${maxSprints}.`] : []),
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `Two features have the id "${id}".`),
    ...planned.filter((id) => !ids.includes(id)).map((id) => `A sprint names "${id}", which is no feature's id.`),
    ...ids
      .filter((id) => times(id) !== 1)
      .map((id) => `The feature "${id}" must be in exactly one sprint, and is in ${times(id)}.`),
  ];
}

/** Why a value is not a spec that a run with this many sprints can build. None, if it is one. */
export function checkSpec(value: unknown, maxSprints: number): string[] {
  const parsed = specSchema.safeParse(value);
  return parsed.success ? specProblems(parsed.data, maxSprints) : [z.prettifyError(parsed.error)];
}
