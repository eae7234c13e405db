import { clip, paragraphs } from "../text";

const MAX_IDS = 2000;

/** What wins in a conflict. The generator, the judge and a ruling are all told it in the same words. */
export const PRECEDENCE = `Where two demands conflict, the earlier in this list wins:

1. The user's own words: the brief, later messages, house rules, and any spec or checks that the user wrote.
2. Not being broken: what an ordinary user of this product would call a bug is one, even where a model's spec or check allows it. A matter of taste, or a feature that nobody asked for, is no bug.
3. The spec and the contract that models wrote.
4. The judge's critique, which is advice.`;

/** Which of a run's documents the user wrote. Models wrote the others. */
export interface UsersOwn {
  spec: boolean;
  /** The ids of the criteria. */
  criteria: string[];
}

/** Tells a role whose words the spec and the criteria are. */
export function renderAuthors({ spec, criteria }: UsersOwn): string {
  return paragraphs(
    spec
      ? "The user wrote the spec."
      : "A model wrote the spec, from the brief. Only its later changes, if it has any, are the user's words.",
    criteria.length > 0 && `The user wrote these criteria: ${clip(criteria.join(", "), MAX_IDS)}.`,
  );
}
