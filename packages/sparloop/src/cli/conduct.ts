import type { RunResult } from "@sparloop/core";
import { createHarness, type Harness } from "../harness/harness";
import type { HarnessOptions } from "../harness/options";
import { showProgress } from "./progress";
import { summarize } from "./summary";
import { EXIT, interruption, print, printJson } from "./terminal";

/** How a run is shown. */
export interface Showing {
  json?: boolean;
  /** The run so far, for a resume. */
  earlier?: RunResult;
  /** Called before the run starts, to add listeners. */
  listen?(harness: Harness): void;
}

/** Runs the harness in a terminal: with progress, Ctrl-C, the closing summary and the exit code. */
export async function conduct(options: HarnessOptions, { json, earlier, listen }: Showing): Promise<RunResult> {
  const progress = showProgress(earlier);
  const harness = createHarness({ ...options, signal: interruption() }).on("event", progress.onEvent);
  listen?.(harness);
  const result = await harness.run().finally(progress.clear);
  if (json) printJson(result);
  else print(...summarize(result, options.workspace));
  process.exitCode = EXIT[result.status];
  return result;
}
