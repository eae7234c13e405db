export { type BatchRow, type ConfigurationSummary, compareConfigurations } from "./batch/compare";
export { renderBatchReport } from "./batch/render-batch-report";
export { type JunitOptions, junitXml } from "./junit";
export { type ReportOptions, renderReport } from "./run/render-report";
export { type ReportServer, type WatchReportOptions, watchReport } from "./run/watch-report";
export { type TraceOptions, traceRun } from "./trace-run";
