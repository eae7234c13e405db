export { connectTemporal, type FleetRunOptions, type TemporalClientOptions } from "./client";
export type { FleetStatus } from "./protocol";
export type { TemporalAddress } from "./sdk";
export type { OpenRun } from "./session";
export { type FleetWorker, startTemporalWorker } from "./worker";
