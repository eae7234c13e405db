import { hasVerdict, messageOf, type RunResult, SparloopError } from "@sparloop/core";
import { runHarness } from "./harness/harness";
import type { HarnessOptions } from "./harness/options";
import { accept } from "./runs/accept";

/** The options of a run that apply to {@link learn}. A `prompt` can say what matters most, or how to sign in. */
export type LearnOptions = Omit<HarnessOptions, "mode" | "contract" | "stack" | "rubric" | "protect" | "repair">;

/** The run that learned an app. `contract` has the guards, and `bugs` what looked wrong. */
export interface LearnResult extends RunResult {
  /** Whether `.sparloop/` is now committed in the workspace. If not, `message` says why. */
  written: boolean;
}

/**
 * Writes guards for an app that has none. A model finds out how it runs, uses it, and writes checks of what it does
 * today. Those that pass every time are committed to the workspace's branch, in `.sparloop/`. No other file changes.
 */
export async function learn(options: LearnOptions): Promise<LearnResult> {
  const { workspace, store } = options;
  const result = await runHarness({ ...options, mode: "learn" });
  if (!hasVerdict(result.status)) return { ...result, written: false };
  try {
    await accept({ workspace, store, runId: result.runId, force: true });
    return { ...result, written: true };
  } catch (error) {
    if (!SparloopError.is(error)) throw error;
    return { ...result, written: false, message: `The checks are on the branch ${result.branch}. ${messageOf(error)}` };
  }
}
