import type { AuditReport } from "@sparloop/core";
import { shorten } from "../../checks/values";

const MAX_PROBLEMS = 100;

/** The audits of pages, by id. */
export type PageAuditId = "page-errors" | "failed-requests" | "accessibility" | "overflow" | "other-hosts";

/** What one visit has found, for each audit. */
export interface Problems {
  /** Notes a problem, unless one with this key is known. */
  add(audit: PageAuditId, key: string, message: string): void;
  of(audit: PageAuditId): AuditReport["problems"];
}

/** Starts an empty list of problems. */
export function collectProblems(): Problems {
  const found = new Map<PageAuditId, AuditReport["problems"]>();
  return {
    add(audit, key, message) {
      const problems = found.get(audit) ?? [];
      found.set(audit, problems);
      if (problems.length >= MAX_PROBLEMS || problems.some((problem) => problem.key === key)) return;
      problems.push({ key, message: shorten(message, 600) });
    },
    of: (audit) => found.get(audit) ?? [],
  };
}

/** A text without what differs from round to round: origins, queries, a bundler's hashes, ids and other numbers. */
export function stable(text: string): string {
  return shorten(text, 300)
    .replace(/\b(https?|wss?):\/\/[^/\s]+/g, "")
    .replace(/\?[\w%-]+=\S*/g, "")
    .replace(/[.-](?=[\w-]{0,7}[\dA-Z])[\w-]{8}(?=\.\w{2,5}\b)/g, "")
    .replace(/\b[\da-f]{8}[\da-f-]*\b|\d+/gi, "#");
}
