import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { isWithin, realPath } from "@sparloop/system";
import type { Sandbox } from "./sandbox";

/** Version managers, by the variable that tells each where it lives when `HOME` is another folder. */
const MANAGERS: Record<string, string> = {
  NVM_DIR: ".nvm",
  FNM_DIR: ".local/share/fnm",
  VOLTA_HOME: ".volta",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  RUSTUP_HOME: ".rustup",
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise",
  SDKMAN_DIR: ".sdkman",
  JAVA_HOME: "",
  GOROOT: "",
  DOTNET_ROOT: "",
};

/** Where programs on PATH link to. */
const INSTALLS = [
  ".local/share/uv/python",
  ".local/share/uv/tools",
  ".local/share/pipx",
  ".local/pipx",
  ".bun/install/global",
];

/** What a program in `bin` finds beside that folder. */
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "pyvenv.cfg", "Cellar", "opt"];

/** The user's compilers and runtimes: the variables that find them, and the paths that they must read. */
export function findToolchains(
  hidden: string[],
  { hasOwnPrograms }: Sandbox,
): { env: Record<string, string>; readable: string[] } {
  if (hasOwnPrograms) return { env: { PATH: "/usr/bin:/bin" }, readable: [] };
  const home = realPath(homedir());
  const isHidden = (path: string): boolean =>
    hidden.some((dir) => !isWithin(dir, home) && isWithin(dir, realPath(path)));
  const managers = Object.entries(MANAGERS)
    .map(([name, usual]) => [name, process.env[name] ?? (usual && join(home, usual))] as const)
    .filter(([, path]) => existsSync(path));

  // What `npm run` and `npx` put on PATH belongs to the harness's own project, and an app must not come to rely on it.
  const onPath = [...(process.env.PATH ?? "").split(delimiter), dirname(process.execPath)].filter(
    (dir) => isAbsolute(dir) && !dir.endsWith("node_modules/.bin") && !isHidden(dir),
  );
  const readable = [
    ...managers.map(([, path]) => path),
    ...INSTALLS.map((path) => join(home, path)),
    ...onPath.flatMap((dir) => [dir, realPath(dir)]).flatMap((dir) => [dir, ...besideBin(dir, home)]),
  ].filter((path) => existsSync(path) && !isWithin(realPath(path), home) && path !== "/tmp");
  return {
    env: { ...Object.fromEntries(managers), PATH: [...new Set(onPath)].join(delimiter) },
    readable: [...new Set(readable)],
  };
}

function besideBin(dir: string, home: string): string[] {
  const prefix = dirname(dir);
  if (basename(dir) !== "bin" || isWithin(prefix, home)) return [];
  // `~/.local/share` holds the data of every application, keyrings among them.
  const names = basename(prefix) === ".local" ? BESIDE_BIN : [...BESIDE_BIN, "share", "ssl"];
  return names.map((name) => join(prefix, name));
}
