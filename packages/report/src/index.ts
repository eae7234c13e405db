export { type BatchRow, type ConfigurationSummary, compareConfigurations } from "./batch/compare";
export { renderBatchReport } from "./batch/render-batch-report";
export { type CustomerCriterion, type CustomerEvent, type CustomerFact, customerView } from "./customer/customer-view";
export { type JunitOptions, junitXml } from "./junit";
export { type RenderReportOptions, type ReportOptions, renderReport } from "./run/render-report";
export { type ReportServer, type WatchReportOptions, watchReport } from "./run/watch-report";
export { type TraceOptions, traceRun } from "./trace-run";
