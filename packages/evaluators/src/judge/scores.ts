import type { Assessment, EvaluatorCriterion } from "@sparloop/core";
import { z } from "zod";
import { explained } from "./explained";
import type { NotebookEntry } from "./notebook";

const VISUAL = /\b(visual\w*|design-quality|originality|craft|look|layout|typograph\w*|colou?rs?|aesthetic\w*)\b/i;
/** A mark such as `7/10`, `7 out of 10` or `I scored it 7`. An app's own scores, as in a game, are not caught. */
const MARK =
  /(?<![\d/])\d+(\.\d+)? ?(\/|out of) ?(10|ten)\b(?![/\d])|\b(I|we) (scored?|rated?|g[ai]ve) (it|this)\b\D{0,10}\d/i;

const scoreSchema = explained(
  z.object({
    id: z.string(),
    evidence: z.array(z.string()),
    explanation: z.string().trim().min(1),
    score: z.number().min(0).max(10),
    feedback: z.string().trim().min(1),
  }),
);

/** One criterion's score, as a model gives it. */
export type Score = z.infer<typeof scoreSchema>;

/** What scores are held against. */
export interface ScoreRules {
  criteria: EvaluatorCriterion[];
  /** What has been recorded so far. It is read when an answer is parsed. */
  entries: ReadonlyMap<string, NotebookEntry>;
  pages: boolean;
}

/** Whether a criterion is about how pages look, so that it cannot be scored unseen. */
export function isVisual({ id, description }: EvaluatorCriterion): boolean {
  return VISUAL.test(id) || VISUAL.test(description.replace(/\blook(s|ed)? (up|for)\b/gi, ""));
}

/** The schema of an answer: one score for each criterion, each resting on recorded evidence. Its reasons are for the model. */
export function scoresSchema(rules: ScoreRules): z.ZodType<{ scores: Score[] }> {
  return z.object({ scores: z.array(scoreSchema) }).superRefine(({ scores }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: "custom", message, path: ["scores", ...path] });

    if (rules.entries.size === 0) return refuse("Nothing has been observed yet. Use your tools first, then answer.");
    for (const { id } of rules.criteria) {
      const count = scores.filter((score) => score.id === id).length;
      if (count !== 1) refuse(`"${id}" needs exactly one score, and has ${count}.`);
    }
    for (const [index, score] of scores.entries()) {
      const fault = faultOf(score, rules);
      if (fault) refuse(fault, index);
    }
  });
}

function faultOf({ id, evidence, feedback }: Score, { criteria, entries, pages }: ScoreRules): string | undefined {
  const criterion = criteria.find((candidate) => candidate.id === id);
  if (!criterion) return `"${id}" is not yours to score. Score these: ${criteria.map((one) => one.id).join(", ")}.`;

  const recorded = `The recorded ids are ${[...entries.keys()].join(", ")}.`;
  const unknown = evidence.find((cited) => !entries.has(cited));
  if (evidence.length === 0) return `"${id}" cites no evidence. ${recorded}`;
  if (unknown !== undefined) return `"${id}" cites "${unknown}", which was not recorded. ${recorded}`;
  if (pages && isVisual(criterion) && !evidence.some((cited) => entries.get(cited)?.pictured)) {
    return `"${id}" is about how the pages look, so it must cite evidence with a screenshot. Call look, and cite that.`;
  }
  const mark = MARK.exec(feedback)?.[0];
  return mark && `The feedback of "${id}" holds "${mark}", which reads as a mark. Say it in words.`;
}

/** A score with the evidence that it cites. */
export function assessmentOf(
  { evidence, explanation, ...score }: Score,
  entries: ScoreRules["entries"],
): Assessment & { score: number } {
  return {
    ...score,
    reasoning: explanation,
    evidence: [...new Set(evidence)].flatMap((cited) => entries.get(cited)?.evidence ?? []),
  };
}
