import type { CheckResource, StepContext } from "@sparloop/core";

/** What has gone wrong so far in a check, for all of its users, whether or not a step minded. */
export interface Incidents extends CheckResource {
  /** Uncaught exceptions in pages, and 5xx answers. */
  errors: string[];
  /** The app left a request unanswered, so it may have hung or died. */
  unanswered: boolean;
  /** The check has made something fail on purpose, so that errors from then on are no fault of the app. */
  provoked?: boolean;
  /** For each open page: resolves once what it has set off is over and has been recorded. */
  pending: (() => Promise<unknown>)[];
}

/** The check's incidents. */
export function incidentsOf(context: Pick<StepContext, "resource">): Promise<Incidents> {
  return context.resource<Incidents>("incidents", () => ({ errors: [], unanswered: false, pending: [] }));
}

/** Adds a line to a record that an app could otherwise fill without end. */
export function note(lines: string[], line: string): void {
  if (lines.length < 100 && !lines.includes(line)) lines.push(line);
}
