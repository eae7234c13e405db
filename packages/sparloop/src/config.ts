import type { HarnessOptions } from "./harness/options";

/** What `sparloop.config.ts` can hold: the options of a run, except those that name one. Flags overrule it. */
export interface Config extends Omit<HarnessOptions, "prompt" | "workspace" | "from" | "runId" | "signal" | "approve"> {
  /** What a batch compares, by name. By default there is one, `default`, that changes nothing. A single run ignores them. */
  configurations?: Record<string, BatchConfiguration>;
}

/** One way to run a batch's jobs: agents, a mode, limits. It overrules the job, which overrules the rest of the config. */
export type BatchConfiguration = Omit<Config, "store" | "onEvent" | "configurations">;

/** The name of the one configuration of a batch that has none. */
export const DEFAULT_CONFIGURATION = "default";

/** Types the default export of `sparloop.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
