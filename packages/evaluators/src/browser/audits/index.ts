import type { App, Audit, AuditContext, Contract } from "@sparloop/core";
import type { BrowserContext } from "playwright-core";
import type { Visit } from "./inspect";
import { collectProblems, type PageAuditId } from "./problems";
import { addFaultsOfChecks, revisitPages } from "./reached";
import { visitPages } from "./visit";

const AUDITS: (Omit<Audit, "run"> & { id: PageAuditId })[] = [
  { id: "page-errors", gates: true, description: "Pages load with no uncaught exception." },
  { id: "failed-requests", gates: true, description: "Pages load with no server error and no missing asset." },
  { id: "accessibility", gates: false, description: "axe finds no violation of WCAG 2.1 AA." },
  { id: "overflow", gates: false, description: "No page scrolls sideways on a desktop, a tablet or a phone." },
  { id: "other-hosts", gates: false, description: "Pages ask no host but the app's own." },
];

/** The ids of the audits of pages. What they report can be seen from outside the app. */
export const PAGE_AUDIT_IDS: string[] = AUDITS.map(({ id }) => id);

/**
 * The audits of an app's pages, which in one evaluation share one visit. Where there are no pages to visit, a gate
 * applies only if the checks have met something that it is for.
 */
export function browserAudits(
  openContext: (app: App) => Promise<BrowserContext>,
  mayBrowse: (contract: Contract) => boolean = () => true,
): Audit[] {
  const visits = new WeakMap<AuditContext, Promise<Visit>>();
  async function visitAll(context: AuditContext): Promise<Visit> {
    const visit = await visitPages(await openContext(context.app), context);
    await revisitPages(visit, context);
    addFaultsOfChecks(visit.problems, context);
    return visit;
  }

  return AUDITS.map((audit) => ({
    ...audit,
    async run(context) {
      if (!context.pages || !context.app.url || !mayBrowse(context.contract)) {
        const met = collectProblems();
        addFaultsOfChecks(met, context);
        return met.of(audit.id).length > 0 ? { problems: met.of(audit.id) } : undefined;
      }
      const visit = visits.get(context) ?? visitAll(context);
      visits.set(context, visit);
      const { stops, revisited, problems, screenshots } = await visit;
      const reached = !audit.gates && revisited.length > 0 ? `. By the steps of checks: ${revisited.join(", ")}` : "";
      return {
        problems: problems.of(audit.id),
        summary: `Visited, signed out: ${stops.join(", ")}${reached}`,
        evidence: audit.id === "overflow" ? screenshots : [],
      };
    },
  }));
}
