import { z } from "zod";
import type { EvaluatorCriterion } from "../evaluator";
import type { CriterionResult, Status } from "../results";
import { leastScore } from "../run/scoring";
import type { Scoring } from "../run/settings";

const assessmentSchema = z
  .object({
    passed: z.boolean().optional(),
    score: z.number().min(0).max(10).optional(),
    feedback: z.string().default(""),
    reasoning: z.string().optional(),
    evidence: z
      .array(z.object({ name: z.string(), kind: z.enum(["screenshot", "tree", "trace", "text"]), label: z.string() }))
      .optional(),
  })
  .refine(({ passed, score }) => (passed === undefined) !== (score === undefined), "needs either `passed` or `score`");

/** The same outcome for each of some criteria that nobody assessed. */
export function unassessed(
  criteria: readonly EvaluatorCriterion[],
  status: Exclude<Status, "passed">,
  feedback: string,
): CriterionResult[] {
  return criteria.map(({ id, description }) => ({ id, description, kind: "gate", status, feedback }));
}

/** Reads what an evaluator returned. A criterion with no assessment, several, or a malformed one is an `error`. */
export function resultsOfAssessments(
  { name, criteria, scoring }: { name: string; criteria: readonly EvaluatorCriterion[]; scoring: Scoring },
  returned: unknown,
): CriterionResult[] {
  const fault = (some: readonly EvaluatorCriterion[], problem: string): CriterionResult[] =>
    unassessed(some, "error", `The evaluator "${name}" ${problem}`);
  if (!Array.isArray(returned)) return fault(criteria, "did not return an array of assessments.");
  // A failure under a mistyped id must not vanish.
  const stray = returned.findIndex((one) => !criteria.some(({ id }) => id === one?.id));
  if (stray >= 0)
    return fault(criteria, `assessed ${JSON.stringify(returned[stray]?.id)}, which is not among its criteria.`);

  return criteria.flatMap((criterion): CriterionResult[] => {
    const { id, description } = criterion;
    const own = returned.filter((one) => one.id === id);
    if (own.length !== 1) return fault([criterion], `gave ${own.length} assessments of "${id}", and must give one.`);
    const parsed = assessmentSchema.safeParse(own[0]);
    if (!parsed.success) return fault([criterion], `gave a malformed assessment: ${z.prettifyError(parsed.error)}`);
    const { passed, score, ...said } = parsed.data;
    if (score === undefined) return [{ id, description, kind: "gate", status: passed ? "passed" : "failed", ...said }];
    return [{ id, description, kind: "score", ...grade(score, criterion, scoring), ...said }];
  });
}

/** Holds a score to its criterion. */
export function grade(
  score: number,
  criterion: EvaluatorCriterion,
  scoring: Scoring,
): Pick<CriterionResult, "status" | "score" | "weight" | "threshold"> {
  const threshold = leastScore(criterion.threshold, scoring);
  return { status: score >= threshold ? "passed" : "failed", score, weight: criterion.weight ?? 1, threshold };
}
