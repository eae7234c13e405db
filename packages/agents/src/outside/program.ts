import { constants, existsSync } from "node:fs";
import { access, mkdir, realpath, stat } from "node:fs/promises";
import { basename, delimiter, isAbsolute, resolve } from "node:path";
import { Readable, Writable } from "node:stream";
import { type AgentReadiness, type AgentTask, type RunningProgram, type Shell, SparloopError } from "@sparloop/core";
import { startChild } from "./child";
import type { Job } from "./delegate";
import {
  basicEnvironment,
  type Environment,
  networkEnvironment,
  pastProxies,
  secretsIn,
  variables,
} from "./environment";
import { contentsOf, copySettings, providersIn } from "./settings-copy";

/** How long one step may take unless the options say otherwise. */
export const STEP_TIMEOUT_MS = 4 * 60 * 60_000;

/** The folders of known agents. What is written there can run commands when the user next starts that agent. */
const SETTINGS_FOLDER = /\/\.(claude|codex|gemini|kiro)$|\/\.(cache|config|local\/\w+)\/(opencode|kiro-cli)$/;

/** A program that acts as an agent. */
export interface ProgramOptions {
  /** A name on PATH, or a path. No shell interprets it. */
  command: string;
  /** The program's arguments. */
  args?: string[];
  /** Of this process's environment the program gets only the basics, such as PATH, so its keys go here. */
  env?: Environment;
  /** The agent's name in results and errors. By default it is the command's. */
  name?: string;
  /** What to do when the program is missing, such as its install command. */
  install?: string;
  /** Paths outside the workspace that it may read as generator. Its own executable or npm installation is included. */
  readable?: string[];
  /** Paths outside the workspace that it may write as generator. A known agent's folder counts as `settings`. */
  writable?: string[];
  /** The files and folders with its settings and its sign-in. As generator it gets a copy, in a home of its own. */
  settings?: string[];
  /** False runs the generator outside the sandbox, and the result then says `isolation: "none"`. */
  sandbox?: boolean;
  /** True if it reports dollars. Otherwise a dollar budget is refused. */
  priced?: boolean;
  /** The longest that one step may take. Four hours by default. */
  timeoutMs?: number;
  /** How long it may go on after it has answered, before it is ended: 60 s for `acp()`, and 5 s for `command()`. */
  graceMs?: number;
}

/** The agent's name. */
export function nameOf(options: ProgramOptions): string {
  return options.name ?? basename(options.command);
}

/** Checks that the program is there, and tells what the harness should know of it. */
export async function prepareProgram(options: ProgramOptions): Promise<AgentReadiness> {
  await locate(options);
  return { priced: options.priced ?? false, secrets: secretsIn({ ...networkEnvironment(), ...options.env }) };
}

/** The folder that the program works in: the workspace only for a role that may change it. */
export function workingFolder(task: AgentTask, empty: string): string {
  return task.shell && task.workdir ? task.workdir : empty;
}

/** Starts the program: in the task's sandbox if it has one, and otherwise in the folder `empty`. */
export async function startProgram(
  options: ProgramOptions,
  { task, bridge }: Pick<Job, "task" | "bridge">,
  empty: string,
): Promise<RunningProgram> {
  const executable = await locate(options);
  const shell = options.sandbox === false ? undefined : task.shell;
  if (task.shell) await task.report({ type: "isolation", isolation: shell?.isolation ?? "none" });
  if (shell) return startConfined(shell, executable, options, bridge.url);
  const cwd = workingFolder(task, empty);
  const env = pastProxies({ ...basicEnvironment(), ...variables(options.env ?? {}) });
  const { process: child, ...rest } = startChild(executable, options.args ?? [], { cwd, env });
  return {
    ...rest,
    stdin: Writable.toWeb(child.stdin) as WritableStream<Uint8Array>,
    stdout: Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
  };
}

async function startConfined(
  shell: Shell,
  executable: string,
  options: ProgramOptions,
  bridge: string,
): Promise<RunningProgram> {
  const target = await realpath(executable);
  // A program from npm needs the packages beside it, and Node.
  const packages = /^.*?\/node_modules(?=\/)/.exec(target)?.[0];
  // Any other is started through its link, whose place may matter, as it does to a virtual environment's python.
  const program = packages ? target : executable;
  const env = pastProxies({ ...networkEnvironment(), ...variables(options.env ?? {}) });
  const certificates = Object.values(variables(env, /^(NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/)).filter(isAbsolute);
  const readable = [packages ?? program, process.execPath, ...certificates, ...(options.readable ?? [])];
  const named = (options.writable ?? []).map((path) => resolve(path));
  const writable = named.filter((path) => !SETTINGS_FOLDER.test(path));
  const contents = await Promise.all(named.filter((path) => !writable.includes(path)).map(contentsOf));
  const settings = [...(options.settings ?? []).map((path) => resolve(path)), ...contents.flat()];
  const copy = settings.length > 0 ? await copySettings(shell, settings, env) : undefined;
  // The sandbox can only show what exists, and an agent makes its folders on first use.
  for (const path of writable) if (!existsSync(path)) await mkdir(path, { recursive: true, mode: 0o700 });
  // The endpoints that the user gave it, such as a gateway in front of its provider.
  const reachable = [bridge, ...Object.values(variables(options.env ?? {}, /^(?!.*proxy$)/i)), ...(options.args ?? [])];
  const running = await shell.spawn(program, options.args ?? [], {
    env: copy?.env ?? env,
    reachable: [...reachable, ...(await providersIn(settings))],
    readable: readable.map((path) => resolve(path)),
    writable,
  });
  return { ...running, stop: () => running.stop().finally(copy?.keepSignIn) };
}

/** The error for a program that ended before it had answered. */
export function endedEarly(name: string, exitCode: number | null, output: string): SparloopError {
  const how = exitCode === null ? "was killed" : `exited with code ${exitCode}`;
  const said = output.trim() ? `Its last output:\n${output.trim()}` : "It printed nothing. Try running it by hand.";
  return new SparloopError("provider", `${name} ${how} before it answered. ${said}`);
}

async function locate({ command, env, install }: ProgramOptions): Promise<string> {
  const isPath = command.includes("/");
  const folders = isPath ? ["."] : (env?.PATH ?? process.env.PATH ?? "").split(delimiter);
  for (const folder of folders) {
    const path = resolve(folder, command);
    if (await isExecutable(path)) return path;
  }
  const cause = isPath ? "is not an executable file" : "is not on PATH";
  const next = install ?? "Install it or give its full path, and put any arguments in `args`.";
  throw new SparloopError("misuse", `The agent's program "${command}" ${cause}. ${next}`);
}

async function isExecutable(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}
