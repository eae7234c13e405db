import type { CheckResource, StepContext } from "@sparloop/core";

/** An uncaught exception in a page, or a 5xx answer. */
export interface Fault {
  kind: "exception" | "answer";
  /** The exception's name and message, or the request's method and path, with no query. */
  subject: string;
  /** All of it in words. */
  line: string;
  /** The path of the page that met it. */
  page?: string;
}

/** What has gone wrong so far in a check, for all of its users, whether or not a step minded. */
export interface Incidents extends CheckResource {
  /** Every fault, in words. */
  errors: string[];
  /** The faults that the check did not provoke. */
  faults: Fault[];
  /** The app left a request unanswered, so it may have hung or died. */
  unanswered: boolean;
  /** The check has made something fail on purpose, so that errors from then on are no fault of the app. */
  provoked?: boolean;
  /** Parts of the errors that the check says are meant. */
  meant: string[];
  /** For each open page: resolves once what it has set off is over and has been recorded. */
  pending: (() => Promise<unknown>)[];
  /** Each user who has a page: where it is, and whether the app knows them by a cookie or a token. */
  visitors: Map<string, { path(): string | undefined; isKnown(): Promise<boolean> }>;
}

/** The check's incidents. */
export function incidentsOf(context: Pick<StepContext, "resource">): Promise<Incidents> {
  return context.resource<Incidents>("incidents", () => ({
    errors: [],
    faults: [],
    unanswered: false,
    meant: [],
    pending: [],
    visitors: new Map(),
  }));
}

/** Records a fault. */
export function noteFault(incidents: Incidents, fault: Fault): void {
  note(incidents.errors, fault.line);
  const { faults, provoked } = incidents;
  if (!provoked && faults.length < 100 && !faults.some(({ line }) => line === fault.line)) faults.push(fault);
}

/** Whether the check says that an error is meant. */
export function isMeant({ meant }: Pick<Incidents, "meant">, line: string): boolean {
  return meant.some((part) => line.includes(part));
}

/** Adds a line to a record that an app could otherwise fill without end. */
export function note(lines: string[], line: string): void {
  if (lines.length < 100 && !lines.includes(line)) lines.push(line);
}
