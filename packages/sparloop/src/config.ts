import type { HarnessOptions } from "./harness/options";

/** What `sparloop.config.ts` can hold: the options of a run, except those that name one. Flags overrule it. */
export type Config = Omit<HarnessOptions, "prompt" | "workspace" | "runId" | "signal" | "approve">;

/** Types the default export of `sparloop.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
