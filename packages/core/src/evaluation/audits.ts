import { withDeadline } from "../driver/abortable";
import { endsTheRun, messageOf } from "../errors";
import type { Audit, AuditContext, AuditReport, Evaluator } from "../evaluator";
import type { CriterionResult } from "../results";
import { bullets, clip, paragraphs } from "../text";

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

/** The results of the audits that apply, each held only to the problems that are not in its baseline. */
export function resultsOfAudits(outcomes: AuditOutcome[], baseline: Record<string, string[]>): CriterionResult[] {
  return outcomes.flatMap(({ audit: { id, description, gates }, report, error }): CriterionResult[] => {
    const base = { id, description, kind: gates ? "gate" : "note" } as const;
    if (error !== undefined) return [{ ...base, status: "error", feedback: error }];
    if (!report) return [];
    const excused = new Set(baseline[id]);
    const fresh = report.problems.filter(({ key }) => !excused.has(key));
    const old = report.problems.length - fresh.length;
    const feedback = paragraphs(
      clip(bullets(fresh.map(({ message }) => message)), MAX_FEEDBACK),
      report.summary,
      old > 0 && `Problems that were there before the run, and are not held against it: ${old}.`,
    );
    return [{ ...base, status: fresh.length > 0 ? "failed" : "passed", feedback, evidence: report.evidence }];
  });
}
