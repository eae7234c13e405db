import type { EvaluatorCriterion } from "../evaluator";
import { rubrics } from "../rubrics";

/** A way of working. */
export type Mode = "sprints" | "single" | "design" | "learn";

/** All that differs between modes. */
export interface ModeRules {
  /** The limits that apply unless the user gives others. */
  limits: { rounds: number; minRounds: number; sprints: number };
  /** The limits that the user cannot change. */
  fixedLimits?: { sprints: number; rounds?: number; minRounds?: number };
  /** If set, nothing is built, and the evaluator writes guards for the app as it is. It is the default `prompt`. */
  learns?: string;
  context: "continue" | "fresh";
  /** What the judge scores in a product with pages. */
  rubric: EvaluatorCriterion[];
  /** The judge looks at the app's pages even if a given contract opens none. */
  alwaysHasPages?: boolean;
  /** The judge sees the two best rounds side by side when their scores nearly tie. */
  comparesTies?: boolean;
  /** Work that has stalled changes direction even if it scores well. */
  pivotsGoodWork?: boolean;
  /** What the planner, and both sides of a contract, are told of the mode. */
  notes?: { plan: string; contract?: string };
}

/** The rules of each mode. */
export const MODES: Record<Mode, ModeRules> = {
  sprints: {
    limits: { rounds: 5, minRounds: 1, sprints: 3 },
    // Repairs are quickest for the one who wrote the code, and a sprint is short enough for one conversation.
    context: "continue",
    rubric: rubrics.fullStack,
  },
  single: {
    limits: { rounds: 3, minRounds: 1, sprints: 1 },
    fixedLimits: { sprints: 1 },
    context: "continue",
    rubric: rubrics.fullStack,
    notes: {
      plan: "The user chose one quick sprint, and waits and pays for every rule that you write. So be ambitious about quality, and not about scope: plan what the brief asks for and what anyone would take for granted in such a product, such as correcting and removing what they entered. Add AI, mail or accounts only where the product would fail at its purpose without them. Aim for three or four features, in under 900 words all told.",
    },
  },
  design: {
    limits: { rounds: 15, minRounds: 5, sprints: 1 },
    fixedLimits: { sprints: 1 },
    // A conversation that argued for one look keeps returning to it, and fifteen rounds outgrow a window.
    context: "fresh",
    rubric: rubrics.design,
    alwaysHasPages: true,
    comparesTies: true,
    pivotsGoodWork: true,
    notes: {
      plan: "This run is about design: the site will be critiqued and reworked over many rounds, and may change direction. Keep the features few. Describe the audience, the content and the feeling to aim for, and offer a visual direction as a starting point. Leave exact colours and faces open.",
      contract:
        "This run is about design, and the look may change completely between rounds. Keep to a few checks for what must work in any design, and fix no layout, colour or wording beyond the names of the controls that those checks use.",
    },
  },
  learn: {
    limits: { rounds: 1, minRounds: 1, sprints: 1 },
    fixedLimits: { rounds: 1, minRounds: 1, sprints: 1 },
    learns: "Learn what this app does today.",
    context: "fresh",
    rubric: [],
  },
};
