import type { App, Audit, AuditContext } from "@sparloop/core";
import type { BrowserContext } from "playwright-core";
import type { PageAuditId } from "./problems";
import { type Visit, visitPages } from "./visit";

const AUDITS: (Omit<Audit, "run"> & { id: PageAuditId })[] = [
  { id: "page-errors", gates: true, description: "Pages load with no uncaught exception." },
  { id: "failed-requests", gates: true, description: "Pages load with no server error and no missing asset." },
  { id: "accessibility", gates: false, description: "axe finds no violation of WCAG 2.1 AA." },
  { id: "overflow", gates: false, description: "No page scrolls sideways on a desktop, a tablet or a phone." },
  { id: "other-hosts", gates: false, description: "Pages ask no host but the app's own." },
];

/** The ids of the audits of pages. What they report can be seen from outside the app. */
export const PAGE_AUDIT_IDS: string[] = AUDITS.map(({ id }) => id);

/** The audits of an app's pages. In one evaluation they share one visit, in one context, which is closed afterwards. */
export function browserAudits(openContext: (app: App) => Promise<BrowserContext>): Audit[] {
  const visits = new WeakMap<AuditContext, Promise<Visit>>();
  return AUDITS.map((audit) => ({
    ...audit,
    async run(context) {
      if (!context.pages || !context.app.url) return undefined;
      const visit = visits.get(context) ?? openContext(context.app).then((browser) => visitPages(browser, context));
      visits.set(context, visit);
      const { stops, problems, screenshots } = await visit;
      return {
        problems: problems.of(audit.id),
        summary: `Visited, signed out: ${stops.join(", ")}`,
        evidence: audit.id === "overflow" ? screenshots : [],
      };
    },
  }));
}
