import { type AppConfig, seedNeeds } from "@sparloop/core";
import { failureOf } from "./install";
import type { Layout, Site } from "./layout";
import { POSTGRES } from "./postgres";

const TIMEOUT_MINUTES = 5;

/** How many of an instance's processes start before its seed: the database, and the services that the seed needs. */
export function startedBeforeSeed({ slots }: Layout, config: AppConfig): number {
  return slots.findLastIndex(({ plan }) => plan === POSTGRES.service || seedNeeds(config, plan.name)) + 1;
}

/** Runs an app's seed command, and resolves to what went wrong, if anything did. */
export async function runSeed(
  site: Site,
  layout: Layout,
  config: AppConfig,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (!config.seed) return undefined;
  // Seeds often begin by deleting what is there.
  if (!layout.isDatabaseOwn()) {
    return 'The app has a "seed", and its "database" does not start empty. Use a SQLite file under $DATA_DIR, or "postgres".';
  }
  const result = await site.shell.run(config.seed, { env: layout.env(), signal, timeoutMs: TIMEOUT_MINUTES * 60_000 });
  return failureOf(`The seed command (${config.seed})`, result, TIMEOUT_MINUTES);
}
