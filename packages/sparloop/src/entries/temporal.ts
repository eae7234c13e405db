/**
 * Runs on a fleet of workers, with Temporal as their driver.
 * @module sparloop/temporal
 */
export type {
  FleetRunOptions,
  FleetStatus,
  FleetWorker,
  TemporalAddress,
  TemporalClientOptions,
} from "@sparloop/temporal";
export { connectFleet, type Fleet, type FleetOptions } from "../fleet/connect-fleet";
export type { FleetJob } from "../fleet/job-file";
export { type FleetWorkerOptions, startWorker } from "../fleet/start-worker";
