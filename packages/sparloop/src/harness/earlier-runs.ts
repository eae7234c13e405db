import { resultOf, SparloopError, type Store } from "@sparloop/core";
import { readRun } from "../runs/list-runs";
import type { HarnessOptions } from "./options";

/** The result that the option `from` names. It rejects for a run that has none, or whose result may still change. */
export async function resultToFollow({
  from: runId,
  workspace,
  store,
}: HarnessOptions): Promise<{ runId: string; commit: string } | undefined> {
  if (runId === undefined) return undefined;
  const { status, commit } = await readRun({ workspace, store, runId });
  if (commit && status !== "running") return { runId, commit };
  const why = status === "running" ? "is still going. Wait for it, or stop it" : "has no result yet. Resume it first";
  throw new SparloopError("misuse", `This run cannot start from run "${runId}", which ${why}.`);
}

/** Looks up the results of passed runs. Another run's damaged journal is no reason to stop this one. */
export function passedIn(store: Store): (runId: string) => Promise<string | undefined> {
  return (runId) =>
    store
      .read(runId)
      .then(resultOf)
      .then(({ status, commit }) => (status === "passed" ? commit : undefined))
      .catch(() => undefined);
}
