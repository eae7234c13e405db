import { SparloopError, type Store } from "@sparloop/core";
import { customerReport } from "../customer/customer-report";
import { type DocumentOptions, renderDocument } from "../page/document";
import { particulars, spending } from "./accounts";
import { amendments } from "./amendments";
import { type Attachments, loadAttachments } from "./attachments";
import { changes } from "./changes";
import { chart } from "./chart";
import { createExhibits } from "./exhibits";
import { gaps } from "./gaps";
import { grid } from "./grid";
import { grounds } from "./grounds";
import { pullRequest } from "./pull-request";
import { type RunRecord, recordOf } from "./record";
import { screenshots } from "./screenshots";
import { outcomeOf, titleOf, verdict } from "./verdict";

/** Which run to report on. */
export interface ReportOptions {
  /** The store that holds the run. It is only read. */
  store: Store;
  /** The run's id. */
  runId: string;
}

/** Reads a run that must exist. */
export async function readRecord({ store, runId }: ReportOptions): Promise<RunRecord> {
  const journal = await store.read(runId);
  if (journal.length > 0) return recordOf(journal);
  const known = await store.list();
  const next =
    known.length > 0 ? `Choose one of: ${known.slice(-10).join(", ")}.` : "It holds no runs: is it the right store?";
  throw new SparloopError("misuse", `The store has no run "${runId}". ${next}`);
}

/** The report's title and chapters, in reading order. */
export function composeReport(record: RunRecord, attachments: Attachments): Pick<DocumentOptions, "title" | "main"> {
  const exhibits = createExhibits(attachments);
  return {
    title: `${titleOf(record.result)}: ${outcomeOf(record.result)} · Sparloop`,
    main: [
      verdict(record),
      grounds(record),
      chart(record),
      grid(record, exhibits),
      screenshots(record, exhibits),
      changes(record, attachments),
      gaps(record),
      amendments(record),
      spending(record),
      particulars(record),
    ],
  };
}

/** Which report to make. */
export interface RenderReportOptions extends ReportOptions {
  /** `markdown` is the description of a pull request. By default, `html`. */
  format?: "html" | "markdown";
  /** `customer` is a page with no checks, feedback, costs, paths or other runs' ids. By default, `operator`. */
  audience?: "operator" | "customer";
}

/**
 * A run, finished or not, as one HTML file that needs no network and runs no script, or as Markdown.
 * The operator's page shows hidden checks and scores, so keep it out of the generator's workspace.
 */
export async function renderReport(options: RenderReportOptions): Promise<string> {
  const { store, format = "html", audience = "operator" } = options;
  // A misspelt audience must not get the operator's report.
  if (!["html operator", "html customer", "markdown operator"].includes(`${format} ${audience}`)) {
    const message = `There is no ${format} report for the audience "${audience}". Ask for html, for "operator" or "customer", or for markdown.`;
    throw new SparloopError("misuse", message);
  }
  const record = await readRecord(options);
  if (format === "markdown") return pullRequest(record);
  if (audience === "customer") return customerReport(store, record);
  const attachments = await loadAttachments(store, record);
  return renderDocument({ ...composeReport(record, attachments), css: attachments.css });
}
