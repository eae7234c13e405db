import { withDeadline } from "../driver/abortable";
import { endsTheRun, messageOf } from "../errors";
import type { Audit, AuditContext, AuditReport, Evaluator } from "../evaluator";
import type { CriterionResult } from "../results";
import { bullets, clip, paragraphs } from "../text";
import { type Baseline, describeLoss, lacking } from "./held";

const MAX_FEEDBACK = 6000;

/** What one audit came to. With neither a report nor an error, it does not apply. */
export interface AuditOutcome {
  audit: Audit;
  report?: AuditReport;
  error?: string;
}

/** Runs the evaluators' audits one after another, since a build and a test run would disturb each other. */
export async function runAudits(evaluators: Evaluator[], context: AuditContext, ms: number): Promise<AuditOutcome[]> {
  const outcomes: AuditOutcome[] = [];
  const shared = { ...context };
  for (const audit of evaluators.flatMap(({ audits = [] }) => audits)) {
    try {
      const report = await withDeadline({ ms, signal: context.signal, what: `The audit "${audit.id}"` }, (signal) =>
        audit.run(Object.assign(shared, { signal })),
      );
      outcomes.push({ audit, report });
    } catch (error) {
      context.signal.throwIfAborted();
      if (endsTheRun(error)) throw error;
      outcomes.push({ audit, error: messageOf(error) });
    }
  }
  return outcomes;
}

/** The results of the audits that apply, each held to what passed in its baseline, and to the problems that are new. */
export function resultsOfAudits(outcomes: AuditOutcome[], baseline: Baseline): CriterionResult[] {
  return outcomes.flatMap(({ audit: { id, description, gates }, report, error }): CriterionResult[] => {
    const base = { id, description, kind: gates ? "gate" : "note" } as const;
    if (error !== undefined) return [{ ...base, status: "error", feedback: error }];
    const lost = lacking(baseline.held?.[id], report?.held);
    if (!report && !lost) return [];
    const { problems = [], summary, evidence } = report ?? {};
    const excused = new Set(baseline.problems?.[id]);
    const fresh = problems.filter(({ key }) => !excused.has(key));
    const old = problems.length - fresh.length;
    // A test that fails has not passed either, and is told of as a failure.
    const unallowed = fresh.length === 0 && lacking(lost, baseline.allowed?.[id]);
    const feedback = paragraphs(
      clip(bullets(fresh.map(({ message }) => message)), MAX_FEEDBACK),
      unallowed && describeLoss(unallowed),
      unallowed && `Bring them back. If the spec does away with what they test, raise a dispute with the id "${id}".`,
      summary,
      old > 0 && `Problems that were there before the run, and are not held against it: ${old}.`,
    );
    const status = fresh.length > 0 || unallowed ? "failed" : "passed";
    return [{ ...base, status, feedback, evidence, ...(lost && { lost }) }];
  });
}
