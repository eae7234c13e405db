import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import {
  type Config,
  type JournalEntry,
  type ListedRun,
  messageOf,
  type RoundResult,
  type RunResult,
  readRun,
  resultOf,
  SparloopError,
  type SprintResult,
  type Store,
} from "../entries/index";
import { defaultStore } from "../entries/store";
import { configOption, loadConfig } from "./load-config";
import { printable, say, typedPath } from "./terminal";

/** The flags that say where runs are. */
export interface PlaceFlags {
  dir?: string;
  config?: string;
}

/** Adds {@link PlaceFlags} to a command. */
export function withPlaceFlags(command: Command): Command {
  return command
    .option("--dir <dir>", "the run's workspace (default: this folder, and the sparloop-* folders in it)")
    .addOption(configOption());
}

/** A run in a store. */
export interface FoundRun {
  dir: string;
  store: Store;
  started: Extract<JournalEntry, { type: "run.started" }>;
  result: RunResult;
  /** Unlike the result's, it tells a run that is going from one that was killed. */
  status: ListedRun["status"];
}

/** The folders in which to look for runs. */
export async function workspacesOf({ dir }: PlaceFlags): Promise<string[]> {
  if (dir !== undefined && !existsSync(dir))
    throw new SparloopError("misuse", `--dir names ${dir}, and there is no such folder.`);
  if (dir !== undefined) return [resolve(dir)];
  const made = (await readdir(".", { withFileTypes: true })).filter(
    (entry) => entry.isDirectory() && entry.name.startsWith("sparloop-"),
  );
  return [".", ...made.map(({ name }) => name)].map((name) => resolve(name));
}

/** The runs that can be read, the newest first. With `only`, damage to that run is an error. */
export async function findRuns(flags: PlaceFlags, config: Config, only?: string): Promise<FoundRun[]> {
  const found: FoundRun[] = [];
  const seen = new Set<string | undefined>();
  for (const dir of await workspacesOf(flags)) {
    const store = config.store ?? (await defaultStore(dir));
    if (!store || seen.has(store.dir)) continue;
    seen.add(store.dir);
    const ids = await store.list();
    for (const runId of ids.filter((id) => only === undefined || id === only)) {
      try {
        const journal = await store.read(runId);
        const [started] = journal;
        if (started?.type !== "run.started") continue;
        const { status } = await readRun({ store, runId });
        found.push({ dir, store, started, result: resultOf(journal), status });
      } catch (error) {
        if (only !== undefined || ids.length === 1) throw error;
        say(printable(`Run ${runId} is left out: ${messageOf(error)}`));
      }
    }
  }
  return found.sort((a, b) => b.result.startedAt - a.result.startedAt);
}

/** The run with this id, or else the newest, and among those first one that is `preferred`. */
export async function findRun(
  runId: string | undefined,
  flags: PlaceFlags,
  preferred: (run: FoundRun) => boolean = () => true,
): Promise<FoundRun & { config: Config }> {
  const config = await loadConfig(flags.config);
  const runs = await findRuns(flags, config, runId);
  const run = runs.find(preferred) ?? runs[0];
  if (run) return { ...run, config };
  const where = typedPath(resolve(flags.dir ?? "."));
  const next = runId
    ? "`sparloop runs` lists the runs."
    : "Give the run's workspace with --dir, or start one with `sparloop run`.";
  throw new SparloopError(
    "misuse",
    `There is no run ${runId ? `"${runId}" ` : ""}in ${where === "." ? "this folder" : where}. ${next}`,
  );
}

/** A round by its number, in the given sprint or else the last that has rounds. */
export function findRound(
  result: RunResult,
  round: number,
  sprint: number | undefined,
): { sprint: SprintResult; round: RoundResult } {
  const sprints = [...result.sprints, ...(result.integration ? [result.integration] : [])].filter(
    ({ rounds }) => rounds.length > 0,
  );
  const chosen = sprint === undefined ? sprints.at(-1) : sprints.find((one) => one.sprint === sprint);
  const found = chosen?.rounds.find((one) => one.round === round);
  if (chosen && found) return { sprint: chosen, round: found };
  const known = sprints.map((one) => `sprint ${one.sprint} has ${one.rounds.length}`).join(", ") || "it has none yet";
  throw new SparloopError("misuse", `Run "${result.runId}" has no such round: ${known}.`);
}

/** A folder in this one that does not exist yet, named after some words. */
export async function newFolder(words: string): Promise<string> {
  const slug =
    words
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 4)
      .join("-")
      .slice(0, 40) ?? "app";
  const taken = new Set(await readdir("."));
  let name = `sparloop-${slug}`;
  for (let number = 2; taken.has(name); number++) name = `sparloop-${slug}-${number}`;
  return join(process.cwd(), name);
}
