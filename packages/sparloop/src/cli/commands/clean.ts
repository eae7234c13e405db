import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { hasVerdict, SparloopError } from "../../entries/index";
import { inspectFolder, type Leftover, listLeftovers, removeLeftover } from "../../entries/machine";
import { type FoundRun, findRuns, type PlaceFlags, withPlaceFlags, workspacesOf } from "../find-run";
import { loadConfig } from "../load-config";
import { canAsk, confirm, print, printable, printJson, say, typedPath } from "../terminal";

interface Flags extends PlaceFlags {
  all?: boolean;
  yes?: boolean;
  json?: boolean;
}

interface Removal {
  path: string;
  what: string;
  remove(): Promise<void>;
}

/** `sparloop clean`. */
export function cleanCommand(): Command {
  return withPlaceFlags(
    new Command("clean").description("remove scratch files, and the worktrees of runs that have ended; branches stay"),
  )
    .option(
      "--all",
      "also the other worktrees, with their uncommitted files, and the runs' journals and evidence; it asks first",
    )
    .option("-y, --yes", "do not ask")
    .option("--json", "print what was removed as one JSON document")
    .action(act);
}

async function act(flags: Flags): Promise<void> {
  const config = await loadConfig(flags.config);
  const runs = await findRuns(flags, config);
  const folders = await Promise.all((await workspacesOf(flags)).map(inspectFolder));
  const gitDirs = [...new Set(folders.flatMap(({ gitDir }) => gitDir ?? []))];
  const leftovers = (await Promise.all(gitDirs.map(listLeftovers))).flat();

  const hasEnded = (runId: string): boolean =>
    runs.some(({ result }) => result.runId === runId && hasVerdict(result.status));
  const isSpent = ({ kind, runId, unsaved }: Leftover): boolean =>
    kind === "scratch" || (hasEnded(runId) && unsaved.length === 0);
  const going = leftovers.filter((item) => !item.inUse && (flags.all || isSpent(item)));
  const idle = runs.filter(({ result }) => !leftovers.some(({ runId, inUse }) => inUse && runId === result.runId));
  // A store from the config is the user's own, and may hold the runs of other projects.
  const removals = [...going.map(leftoverRemoval), ...(flags.all && !config.store ? idle.flatMap(journalRemoval) : [])];

  if (flags.all && !flags.yes && removals.length > 0) {
    say(["These would be removed:", ...removals.map(({ path, what }) => `  ${typedPath(path)} (${what})`)].join("\n"));
    if (!canAsk())
      throw new SparloopError(
        "misuse",
        "--all asks first, and there is no terminal to ask on. Pass --yes to go ahead.",
      );
    if (!(await confirm("Remove them for good?"))) return say("Nothing was removed.");
  }
  for (const { remove } of removals) await remove();

  const kept = leftovers.filter((item) => !going.includes(item));
  if (flags.json) return printJson({ removed: removals.map(({ path }) => path), kept: kept.map(({ path }) => path) });
  const why = ({ inUse, unsaved }: Leftover): string =>
    inUse ? "it is in use" : unsaved.length > 0 ? `${inNoCommit(unsaved)}. --all removes it` : "its run has not ended";
  const lines = [
    ...removals.map(({ path }) => `Removed ${typedPath(path)}`),
    ...kept.map((item) => `Kept ${typedPath(item.path)}: ${why(item)}`),
  ];
  print(lines.join("\n") || "There is nothing to remove.");
}

function inNoCommit(paths: string[]): string {
  const entries = [...new Set(paths.length > 5 ? paths.map((path) => path.replace(/\/.*/s, "/")) : paths)];
  const more = entries.length > 10 ? ` and ${entries.length - 10} more` : "";
  return printable(`it has uncommitted files: ${entries.slice(0, 10).join(", ")}${more}`);
}

function leftoverRemoval(item: Leftover): Removal {
  return {
    path: item.path,
    what: item.unsaved.length > 0 ? inNoCommit(item.unsaved) : item.kind,
    remove: () => removeLeftover(item),
  };
}

function journalRemoval({ store, result: { runId } }: FoundRun): Removal[] {
  if (!store.dir) return [];
  const path = join(store.dir, runId);
  const remove = async (): Promise<void> => {
    const lease = await store.lease(runId);
    await rm(path, { recursive: true }).finally(() => lease.release().catch(() => {}));
  };
  return [{ path, what: "a journal and its evidence", remove }];
}
