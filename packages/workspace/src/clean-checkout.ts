import { existsSync } from "node:fs";
import { lstat, mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { type AppConfig, type Checkout, inTurn, type Launch } from "@sparloop/core";
import { empty, ifMissing, realPath, remove } from "@sparloop/system";
import { buildsOnInstall, isManifest, splitInstall } from "./app/dependencies";
import { runInstall } from "./app/install";
import { launchApp } from "./app/launch";
import type { Site } from "./app/layout";
import { type EnvFile, findEnvFiles, writeEnvFiles } from "./git/env-files";
import { fields, foldersOf, type Git } from "./git/git";
import { objectFolders, writeGitView } from "./git/git-view";
import { patternFor } from "./git/ignored";
import { findSubmodules, withTree } from "./git/submodules";
import { openTree } from "./git/tree";
import { type Listing, listFolder, pruneFolder } from "./sandbox/listing";
import { openQuarters, type Quarters, type QuartersOptions } from "./sandbox/quarters";
import { confinedFiles, type Files } from "./tools/files";
import { readTool } from "./tools/read";
import { searchTool } from "./tools/search";

/** Kept even when an unknown command made them, so that running it again is quick. */
const DEPENDENCY_FOLDER = /(^|\/)(node_modules|\.?venv)\/$/;

/** One folder that holds a commit at a time, as a fresh clone would, and nothing else but its installed dependencies. */
export interface CleanCheckout {
  quarters: Quarters;
  site: Site;
  /** The top of the folder, from where `git` and `files` see it. */
  root: string;
  git: Git;
  files: Files;
  switchTo(commit: string): Promise<CommitCheckout>;
}

/** What an instance keeps when another takes over from it. */
export type Place = Pick<Site, "dataDir" | "port" | "ports" | "standIns">;

interface CommitCheckout extends Checkout {
  /** Installs if need be, or `again`, and resolves to what went wrong. */
  install(config: AppConfig, signal: AbortSignal, options?: { again: boolean }): Promise<string | undefined>;
  launch(config: AppConfig, signal: AbortSignal, place?: Place): Promise<Launch>;
}

/** What an install left, and for which manifests. */
interface Installed {
  key: string;
  /** The paths that it made, each with the names that it then held. */
  paths: Map<string, string[]>;
  /** What it downloaded to `XDG_CACHE_HOME`. All else in there is the app's, and goes with the commit. */
  cached?: Listing;
}

/** Sets up a {@link CleanCheckout} in the scratch folder, from where no `node_modules` of the generator's is in reach. */
export async function openCleanCheckout(
  options: Pick<QuartersOptions, "scratch" | "name" | "sandbox" | "network" | "hidden" | "env"> & {
    gitDir: string;
    /** The commit that the run started from. No checkpoint adds a submodule, so it has them all. */
    base: string;
    /** By default, those of the repository's own checkout. */
    envFiles?: EnvFile[];
    subfolder?: string;
  } & Pick<Site, "standIns" | "dataDir" | "port">,
): Promise<CleanCheckout> {
  const { scratch, name, gitDir, dataDir, port, subfolder = "" } = options;
  const root = join(scratch.dir, name, "app");
  const dir = join(root, subfolder);
  await mkdir(join(scratch.dir, name), { recursive: true, mode: 0o711 });
  await mkdir(root, { recursive: true, mode: 0o700 });
  const tree = await openTree({ gitDir, ownDir: join(scratch.dir, name, "git"), root });
  const { git } = tree;
  const submodules = await findSubmodules(gitDir, options.base);
  const envFiles = Object.keys(options.env ?? {}).length > 0 ? (options.envFiles ?? (await findEnvFiles(gitDir))) : [];
  const readable = await objectFolders([gitDir, ...submodules.flatMap((one) => one.gitDir ?? [])]);
  const quarters = await openQuarters({ ...options, root, cwd: dir, readable });
  const { shell, dataRoot } = quarters;
  const site: Site = {
    dir,
    shell,
    dataRoot,
    dataDir,
    port,
    boundary: root,
    variables: options.env,
    standIns: options.standIns,
  };
  const files = confinedFiles({ root, dir, hidden: [] });
  const fromTop = confinedFiles({ root, dir: root, hidden: [] });
  const textOf = (path: string): Promise<string> => fromTop.read(path).then(String, () => "");
  const queue = inTurn();
  let installed: Installed | undefined;

  const namesIn = async (path: string): Promise<string[]> => {
    const folder = join(root, path.replace(/\/$/, ""));
    const isPlain = realPath(folder) === folder && (await lstat(folder).catch(ifMissing))?.isDirectory();
    return isPlain ? readdir(folder) : [];
  };

  async function made(): Promise<Installed["paths"]> {
    const paths = fields(await git(["ls-files", "-z", "--others", "--directory"])).filter(
      (path) => !envFiles.some((file) => file.path === path),
    );
    return new Map(await Promise.all(paths.map(async (path) => [path, await namesIn(path)] as const)));
  }

  async function clean(commit: string): Promise<void> {
    await git(["read-tree", "--reset", "-u", "--end-of-options", commit]);
    const kept = [...(installed?.paths ?? [])];
    await git(["clean", "-ffdxq", ...kept.map(([path]) => `--exclude=${patternFor(path)}`)]);
    await remove(join(root, ".git"));
    // Git cleans neither inside a submodule, nor a `.git` in a folder that it tracks.
    const folders = await foldersOf(git, commit);
    for (const { path, commit: pinned } of folders) {
      if (!pinned && !existsSync(join(root, path, ".git"))) continue;
      for (const entry of await namesIn(path)) if (pinned || entry === ".git") await remove(join(root, path, entry));
    }
    await writeGitView(join(root, ".git"), tree, commit);
    for (const { path, commit: pinned, gitDir: clone } of submodules) {
      const isThere = folders.some((one) => one.commit && `${path}/`.startsWith(`${one.path}/`));
      if (!clone || !isThere) continue;
      await withTree(clone, join(root, path), async (own) => {
        await own.git(["read-tree", "--reset", "-u", pinned]);
        await writeGitView(join(own.root, ".git"), own, pinned);
      });
    }
    // Builds keep caches inside dependency folders, as in `node_modules/.vite`.
    for (const [path, before] of kept) {
      const now = await namesIn(path);
      if (before.some((name) => !now.includes(name))) installed = { key: "", paths: new Map() };
      for (const name of now) if (!before.includes(name)) await remove(join(root, path, name));
    }
    if (!(await pruneFolder(quarters.cacheHome, installed?.cached))) installed = { key: "", paths: new Map() };
    if (realPath(dir) === dir) await mkdir(dir, { recursive: true });
    await writeEnvFiles(root, envFiles, options.env ?? {});
  }

  async function install(commit: string, config: AppConfig, signal: AbortSignal): Promise<string | undefined> {
    const entries = fields(await git(["ls-files", "-z", "--stage"])).map((line) => line.split(/\t(.*)/s));
    const manifests = entries.filter(([, path = ""]) => isManifest(path));
    const key = JSON.stringify([config.install, config.env, manifests]);
    // What was installed inside a submodule has gone with its folder.
    let builds = submodules.length > 0;
    for (const [, path = ""] of manifests) builds ||= buildsOnInstall(path, await textOf(path));
    const { fetch, rest } = builds || !config.install ? { rest: config.install } : splitInstall(config.install);
    const run = async (part?: string): Promise<string | undefined> => part && runInstall(site, config, signal, part);

    // What fails on kept dependencies gets a second try on none, so that keeping them never costs a round.
    if (installed?.key === key && !(await run(rest))) return undefined;
    const wasUsed = installed !== undefined;
    installed = { key: "", paths: new Map() };
    if (wasUsed) await Promise.all([clean(commit), empty(quarters.userPackages)]);

    const fetchFailure = await run(fetch);
    if (fetchFailure) return fetchFailure;
    const paths: Installed["paths"] = fetch ? await made() : new Map();
    const fetched = fetch ? await listFolder(quarters.cacheHome) : undefined;
    const failure = await run(rest);
    if (failure) return failure;
    for (const [path, names] of rest ? await made() : []) {
      if (DEPENDENCY_FOLDER.test(path) && !paths.has(path)) paths.set(path, names);
    }
    installed = { key, paths, cached: fetched ?? (paths.size > 0 ? await listFolder(quarters.cacheHome) : undefined) };
    return undefined;
  }

  return {
    quarters,
    site,
    root,
    git,
    files: fromTop,
    switchTo: (commit) =>
      queue(async () => {
        await shell.close();
        await Promise.all([clean(commit), quarters.sweep()]);
        let ready: string | undefined;
        const installOnce: CommitCheckout["install"] = (config, signal, options) =>
          queue(async () => {
            if (realPath(dir) !== dir) return `The project's folder ${subfolder} has become a link.`;
            const wanted = JSON.stringify([config.install, config.env]);
            const problem = ready === wanted && !options?.again ? undefined : await install(commit, config, signal);
            ready = problem ? undefined : wanted;
            return problem;
          });
        return {
          dir,
          shell,
          readTools: [readTool(files), searchTool(files, shell)],
          install: installOnce,
          async launch(config, signal, place) {
            const failure = await installOnce(config, signal);
            return failure ? { failure } : launchApp({ ...site, ...place }, config, signal);
          },
        };
      }),
  };
}
