/**
 * Reports and traces, from a run's journal and events.
 * @module sparloop/report
 */
export type { JunitOptions, ReportOptions, ReportServer, TraceOptions, WatchReportOptions } from "@sparloop/report";
export {
  type BatchRow,
  type ConfigurationSummary,
  junitXml,
  renderBatchReport,
  renderReport,
  traceRun,
  watchReport,
} from "@sparloop/report";
