import { type AppConfig, SparloopError, type StandInSet, type StartStandIns } from "@sparloop/core";

const NONE: StandInSet = { running: {}, env: {}, ports: [], reset() {}, async stop() {} };

/** Starts the stand-ins that an app names. */
export async function startStandIns(
  start: StartStandIns | undefined,
  { standIns = [] }: AppConfig,
): Promise<StandInSet> {
  if (standIns.length === 0) return NONE;
  if (start) return start(standIns);
  throw new SparloopError(
    "misuse",
    `The app needs stand-ins (${standIns.join(", ")}), and its folder was opened without.`,
  );
}
