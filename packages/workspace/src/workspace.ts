import { randomBytes } from "node:crypto";
import { dirname, join, relative } from "node:path";
import {
  type App,
  type Checkout,
  inTurn,
  type Placement,
  SparloopError,
  type StartStandIns,
  type Workspace,
} from "@sparloop/core";
import { isWithin, realPath } from "@sparloop/system";
import { scratchDatabase } from "./app/scratch-database";
import { startStandIns } from "./app/stand-ins";
import { startBlankApp } from "./app/unlaunched";
import { type CleanCheckout, openCleanCheckout } from "./clean-checkout";
import { openBranch } from "./git/branch";
import { checkoutsOf } from "./git/checkouts";
import { commitOf, refsOf } from "./git/git";
import { readHistory } from "./git/history";
import { patternFor } from "./git/ignored";
import { rootOf } from "./git/records";
import type { NetworkOptions } from "./network/gateway";
import { gitView } from "./sandbox/git-view";
import { checkedSandbox } from "./sandbox/native";
import { openQuarters } from "./sandbox/quarters";
import type { Sandbox } from "./sandbox/sandbox";
import { openScratch, scratchName } from "./scratch";
import { bashTool } from "./tools/bash";
import { confinedFiles } from "./tools/files";
import { notesIn } from "./tools/notes";
import { readTool } from "./tools/read";
import { extendReadme } from "./tools/readme";
import { searchTool } from "./tools/search";
import { writeTools } from "./tools/write";
import { launchUpgradable } from "./upgrade";

/** Which run's workspace to open, and how its commands are confined. */
export interface WorkspaceOptions {
  placement: Placement;
  runId: string;
  /** One that does not work here is refused. */
  sandbox: boolean | Sandbox;
  network?: NetworkOptions;
  /** Folders that commands and tools must not reach, such as the store's. */
  hide: string[];
  /** Variables that the user passes on deliberately. */
  env?: Record<string, string>;
  /** Texts that no checkpoint may take in. */
  secrets?: string[];
  /** Without it, an app that names stand-ins cannot be launched. */
  standIns?: StartStandIns;
}

/**
 * Opens a run's workspace, for the first time or after a stop or a kill, whose unfinished work it keeps.
 * The caller must hold the run's lease, since whatever else is running for that run is ended.
 */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const { placement, runId, env, standIns } = options;
  const { gitDir, workdir: dir, subfolder } = placement;
  const root = rootOf(placement);
  const { sandbox, hidden } = await confinement(options);
  const files = confinedFiles({ root, dir, hidden });
  const exclude = files.hidden.map((path) => patternFor(relative(root, path)));

  const fromWorkdir = (path: string): string => (subfolder ? relative(dir, join(root, path)) : path);

  const scratch = await openScratch(scratchName(gitDir, runId));
  try {
    const branch = await openBranch({ placement, runId }, { exclude, secrets: options.secrets });
    const { mounts, readable, refresh } = await gitView(placement, branch, join(scratch.dir, "generator", "git"));
    const shared = { scratch, sandbox, env, network: options.network };
    const quarters = await openQuarters({
      ...shared,
      // Test scripts end, as they do in an evaluation.
      env: { CI: "1", ...env },
      mayChangeLockfile: true,
      hidden,
      name: "generator",
      root,
      cwd: dir,
      mounts,
      readable,
    });
    const checkout = { ...shared, hidden: [...hidden, root], gitDir, base: placement.base, subfolder, standIns };
    const evaluation = await openCleanCheckout({ ...checkout, name: "evaluation" });
    const others = new Map<string, Promise<CleanCheckout>>();
    const other = (name: string, dataDir?: string): Promise<CleanCheckout> => {
      const opened = others.get(name) ?? openCleanCheckout({ ...checkout, name, dataDir });
      others.set(name, opened);
      return opened;
    };
    const { shell } = quarters;
    const queue = inTurn();
    const committing = <T>(work: () => Promise<T>): Promise<T> =>
      queue(() => shell.close().then(work).finally(refresh));
    const notes = notesIn(files);
    const working = { dir, shell, readTools: [readTool(files), searchTool(files, shell)] };
    const database = scratchDatabase(quarters);
    const writing = writeTools(files);
    const blankApps: App[] = [];

    return {
      placement,
      isolation: shell.isolation,
      history: {
        ...readHistory(branch.tree.git, subfolder),
        leftOut: () => branch.leftOut().map((one) => ({ ...one, paths: one.paths.map(fromWorkdir) })),
        checkpoint: (message) => committing(() => branch.checkpoint(message)),
        restore: (commit, message, record) => committing(() => branch.restore(commit, message, record)),
      },
      checkouts: {
        working,
        clean: evaluation.switchTo,
        async draft() {
          const commit = await queue(branch.draft);
          // The generator runs its own commands in this one, so it must never have held a hidden check.
          return { ...(await (await other("self-check")).switchTo(commit)), commit };
        },
        aside: async (commit) => (await other("aside")).switchTo(commit),
        async upgradable(versions, signal) {
          const current = versions.isDraft ? await other("self-check") : evaluation;
          const old = await other(versions.isDraft ? "self-old" : "old", current.quarters.dataRoot);
          return launchUpgradable({ old, current }, versions, signal);
        },
        async blankApp(config) {
          const app = await startBlankApp(config, evaluation.quarters.dataRoot, standIns);
          blankApps.push(app);
          return app;
        },
      },
      workbench: {
        tools: (app) => [
          bashTool(quarters, notes.writeNotes, {
            standIns: () => startStandIns(standIns, app),
            database: app.database === "postgres" ? database : undefined,
          }),
          ...working.readTools,
          ...writing,
        ],
        endProcesses: shell.close,
        extendReadme: (more) => extendReadme(files, more),
        ...notes,
      },
      async close() {
        const opened = await Promise.all([...others.values()].map((one) => one.catch(() => undefined)));
        const shells = [shell, ...[evaluation, ...opened].map((one) => one?.quarters.shell)];
        await Promise.all([...shells.map((one) => one?.close()), ...blankApps.map((app) => app.stop())]);
        await queue(scratch.close);
      },
    };
  } catch (error) {
    await scratch.close();
    throw error;
  }
}

/** A clean checkout of one of a run's commits, in a folder of its own, which leaves a live run undisturbed. */
export async function checkoutCommit(
  options: WorkspaceOptions & { commit: string; dataDir?: string; port?: number },
): Promise<Checkout & { close(): Promise<void> }> {
  const { placement, runId, env, standIns, dataDir, port } = options;
  const { gitDir, subfolder } = placement;
  const commit = await commitOf(refsOf(gitDir), options.commit);
  if (!commit) {
    throw new SparloopError(
      "misuse",
      `${gitDir} has no commit ${options.commit}. Fetch the run's branch into it first.`,
    );
  }
  const { sandbox, hidden } = await confinement(options);
  const scratch = await openScratch(`${scratchName(gitDir, runId)}-${randomBytes(3).toString("hex")}`);
  try {
    const clean = await openCleanCheckout({
      name: "serve",
      base: commit,
      scratch,
      sandbox,
      network: options.network,
      hidden,
      env,
      gitDir,
      subfolder,
      standIns,
      dataDir,
      port,
    });
    const close = (): Promise<void> => clean.quarters.shell.close().then(scratch.close);
    return { ...(await clean.switchTo(commit)), close };
  } catch (error) {
    await scratch.close();
    throw error;
  }
}

async function confinement(options: WorkspaceOptions): Promise<{ sandbox: Sandbox; hidden: string[] }> {
  const { placement, sandbox, hide } = options;
  const { gitDir, kind } = placement;
  const root = rootOf(placement);
  if (hide.some((path) => realPath(path) === root)) {
    throw new SparloopError(
      "misuse",
      `The store cannot be the workspace itself (${root}). Give it a folder of its own.`,
    );
  }
  const others = kind === "worktree" ? await otherCheckouts(gitDir, dirname(root)) : [];
  const hidden = [...hide.map(realPath).filter((path) => !isWithin(gitDir, path)), gitDir, ...others];
  return { sandbox: await checkedSandbox(sandbox), hidden };
}

/** The user's own checkouts, and the folder that holds the worktrees of all runs. */
async function otherCheckouts(gitDir: string, worktrees: string): Promise<string[]> {
  const paths = (await checkoutsOf(gitDir)).map(({ path }) => path);
  return [...paths.filter((path) => !isWithin(worktrees, path)), worktrees];
}
