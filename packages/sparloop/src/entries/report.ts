/**
 * Reports and traces, from a run's journal and events.
 * @module sparloop/report
 */
export type {
  BatchRow,
  ConfigurationSummary,
  JunitOptions,
  RenderReportOptions,
  ReportOptions,
  ReportServer,
  TraceOptions,
  WatchReportOptions,
} from "@sparloop/report";
export { junitXml, renderBatchReport, renderReport, traceRun, watchReport } from "@sparloop/report";
