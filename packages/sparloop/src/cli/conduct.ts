import { createHarness, type Harness, type HarnessOptions, messageOf, type RunResult } from "../entries/index";
import { describeSpec } from "./approve";
import type { Invocation } from "./next-steps";
import { showProgress } from "./progress";
import { summarize } from "./summary";
import { EXIT, interruption, paint, print, printJson } from "./terminal";
import { typing } from "./typing";

/** How a run is shown. */
interface Showing {
  json?: boolean;
  /** The run so far, for a resume. */
  earlier?: RunResult;
  how?: Invocation;
  /** Called before the run starts, to add listeners. */
  listen?(harness: Harness): void;
}

/** Runs the harness in a terminal: with progress, typed messages, Ctrl-C, the closing summary and the exit code. */
export async function conduct(options: HarnessOptions, { json, earlier, how, listen }: Showing): Promise<void> {
  const keyboard = typing((line) => {
    if (line === "/pause") harness.pause();
    else harness.say(line).catch((error: unknown) => progress.keep([paint("yellow", `  ${messageOf(error)}`)]));
  });
  const progress = showProgress(earlier, keyboard);
  const harness = createHarness({ ...options, signal: interruption() }).on("event", progress.onEvent);
  let base = how?.base;
  harness.on("run.started", ({ placement }) => (base = placement.base));
  listen?.(harness);
  const result = await harness.run().finally(progress.clear);
  process.exitCode = EXIT[result.status];
  if (json) return printJson(result);
  // Whoever rejected a spec has just read it.
  if (result.reason === "approval" && result.spec) print("", await describeSpec(result.spec));
  print(...summarize(result, options.workspace, { ...how, base }));
}
