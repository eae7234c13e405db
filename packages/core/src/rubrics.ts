import type { EvaluatorCriterion } from "./evaluator";

/** What the judge scores in every round, besides the contract's own judged criteria. */
export const rubrics = {
  /** For design mode. Models do well on craft and function unasked, so the weight is on what they do not. */
  design: [
    {
      id: "design-quality",
      description: "Colour, type, layout and imagery add up to one identity that suits this subject and its audience.",
      weight: 2,
    },
    {
      id: "originality",
      description:
        "The choices were made for this site. It could not be mistaken for a template or a library's defaults.",
      weight: 2,
    },
    {
      id: "craft",
      description: "Hierarchy, spacing, contrast and states are consistent, and hold from a phone to a wide screen.",
    },
    { id: "functionality", description: "A visitor sees what can be done here, and can do it without guessing." },
  ],
  /** For apps with pages. */
  fullStack: [
    {
      id: "product-depth",
      description:
        "Each feature in scope is there in full, with its empty, error and edge states. Nothing is only for show.",
      weight: 2,
    },
    {
      id: "functionality",
      description: "Real tasks can be finished from start to end, and what the app says is true of its data.",
      weight: 2,
    },
    {
      id: "visual-design",
      description:
        "The pages look considered, follow the spec's visual language if it has one, and hold at every width.",
    },
    {
      id: "code-quality",
      description:
        "The engineering, as it shows from outside: input is validated, errors are handled and named, any API is consistent, and the console and the audits are clean.",
    },
  ],
  /** For an API, a command-line tool or a library. */
  program: [
    {
      id: "product-depth",
      description: "Each feature in scope is there in full. Nothing is only for show.",
      weight: 2,
    },
    { id: "functionality", description: "Real tasks give right results, on awkward input too.", weight: 2 },
    { id: "usability", description: "Names, help and output are consistent, and a newcomer can work them out." },
    { id: "robustness", description: "Bad input gets a clear error and the right status, and loses nothing." },
  ],
} satisfies Record<string, EvaluatorCriterion[]>;
