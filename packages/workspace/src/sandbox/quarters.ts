import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { empty, realPath } from "@sparloop/system";
import { createGateway, type NetworkOptions } from "../network/gateway";
import { createShell, type JobShell } from "../process/shell";
import { type Scratch, scratchRoot } from "../scratch";
import { SANDBOX_UID } from "./bubblewrap";
import { carryRegistries } from "./registries";
import type { Sandbox, SandboxFiles } from "./sandbox";
import { findToolchains } from "./toolchains";

const INHERITED =
  /^(LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|PYENV_VERSION|RBENV_VERSION|RUSTUP_TOOLCHAIN|ASDF_\w+_VERSION)$/;

/** Nobody is there to answer a prompt or to read a colour. */
const UNATTENDED = {
  LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  PYTHONUNBUFFERED: "1",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  npm_config_update_notifier: "false",
  npm_config_fund: "false",
  npm_config_audit: "false",
  npm_config_yes: "true",
};

const UNFROZEN = { pnpm_config_frozen_lockfile: "false", YARN_ENABLE_IMMUTABLE_INSTALLS: "false" };

/** A shell for one folder, with a home, a temporary folder and data folders that no other shell shares. */
export interface Quarters {
  shell: JobShell;
  /** Holds a data folder for each instance of the app. */
  dataRoot: string;
  /** Where `pip install` puts packages when there is no virtual environment. */
  userPackages: string;
  /** `XDG_CACHE_HOME`. An install may keep downloads there, so `sweep` leaves it. */
  cacheHome: string;
  /** Empties the home, the temporary folder and the data. */
  sweep(): Promise<void>;
}

/** What {@link openQuarters} needs. */
export interface QuartersOptions {
  scratch: Scratch;
  /** The name of its folder in the scratch folder. */
  name: string;
  /** The folder that commands may write. */
  root: string;
  cwd: string;
  sandbox: Sandbox;
  network?: NetworkOptions;
  hidden: string[];
  /** Folders that commands may read, beside the toolchains. */
  readable?: string[];
  /** A further folder that commands may write. */
  dataDir?: string;
  /** What the user passes on deliberately. */
  env?: Record<string, string>;
  mounts?: SandboxFiles["mounts"];
  /** Installs may change the lockfile, which package managers forbid once `CI` is set. */
  mayChangeLockfile?: boolean;
}

/** Sets up {@link Quarters}. Confined or not, commands get an environment made of what is listed here. */
export async function openQuarters(options: QuartersOptions): Promise<Quarters> {
  const { scratch, name, root, cwd, sandbox, hidden, readable = [], mounts = [] } = options;
  const own = (part: string): string => join(scratch.dir, name, part);
  const [home, tmp, dataRoot] = [own("home"), own("tmp"), own("data")];
  const [userPackages, settings, ownCache] = [own("python"), own("settings"), own("cache")];
  // Not shared with other quarters: npm, for one, logs each command's arguments there, a hidden check's too.
  const cache = own("packages");
  await mkdir(dataRoot, { recursive: true, mode: 0o711 });
  for (const dir of [home, tmp, userPackages, settings, ownCache, cache]) {
    await mkdir(dir, { recursive: true, mode: 0o700 });
  }

  const toolchains = findToolchains(hidden, sandbox);
  const registries = await carryRegistries(settings, options.env);
  const env = {
    ...UNATTENDED,
    ...Object.fromEntries(Object.entries(process.env).filter(([variable]) => INHERITED.test(variable))),
    ...toolchains.env,
    ...registries.env,
    ...cacheEnv(cache),
    PATH: [toolchains.env.PATH, join(userPackages, "bin")].join(delimiter),
    HOME: home,
    TMPDIR: tmp,
    XDG_CACHE_HOME: ownCache,
    PYTHONUSERBASE: userPackages,
    ...(options.mayChangeLockfile && UNFROZEN),
    ...options.env,
    ...scratch.env,
  };

  if (options.mayChangeLockfile) {
    // pnpm 10 would also take this from a variable, of which npm warns at every command.
    for (const folder of [".config/pnpm", "Library/Preferences/pnpm"]) {
      await mkdir(join(home, folder), { recursive: true });
      await writeFile(join(home, folder, "rc"), "frozen-lockfile=false\n");
    }
  }

  const passwd = join(settings, "passwd");
  await writeFile(
    passwd,
    `${process.env.USER ?? "sparloop"}:x:${SANDBOX_UID}:${process.getgid?.()}::${home}:/bin/sh\n`,
  );
  // pyenv ends every `pip install` by rewriting its shims, and fails the install if it may not.
  const { PYENV_ROOT } = toolchains.env;
  const idle = join(settings, "do-nothing");
  await writeFile(idle, "#!/bin/sh\n", { mode: 0o755 });
  const rehash = PYENV_ROOT ? { [join(PYENV_ROOT, "libexec", "pyenv-rehash")]: idle } : {};

  const substitutes = Object.entries({ ...registries.substitutes, ...rehash, "/etc/passwd": passwd })
    .filter(([path]) => existsSync(path))
    .map(([path, from]) => ({ from, at: realPath(path) }));
  const files: SandboxFiles = {
    tmp,
    writable: [root, home, tmp, dataRoot, userPackages, ownCache, cache, ...(options.dataDir ? [options.dataDir] : [])],
    readable: [settings, ...readable, ...toolchains.readable, ...registries.readable],
    hidden: [...hidden, realPath(homedir()), scratchRoot()],
    mounts: [...substitutes, ...mounts],
  };
  return {
    shell: createShell({
      cwd,
      env,
      sandbox,
      files,
      gateway: createGateway(options.network ?? {}, registries.settings),
    }),
    dataRoot,
    userPackages,
    cacheHome: ownCache,
    async sweep() {
      for (const dir of [home, tmp, dataRoot]) await empty(dir);
    },
  };
}

/** The caches of package managers, which last for the run. */
function cacheEnv(cache: string): Record<string, string> {
  const folders = {
    npm_config_cache: "npm",
    PNPM_HOME: "pnpm",
    YARN_GLOBAL_FOLDER: "yarn",
    BUN_INSTALL_CACHE_DIR: "bun",
    PIP_CACHE_DIR: "pip",
    UV_CACHE_DIR: "uv",
    UV_PYTHON_INSTALL_DIR: "uv-python",
    CARGO_HOME: "cargo",
    GOPATH: "go",
    GOCACHE: "go-build",
    COREPACK_HOME: "corepack",
    PLAYWRIGHT_BROWSERS_PATH: "playwright",
  };
  return Object.fromEntries(Object.entries(folders).map(([name, folder]) => [name, join(cache, folder)]));
}
