import { constants } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { basename, delimiter, resolve } from "node:path";
import { Readable, Writable } from "node:stream";
import { type AgentReadiness, type AgentTask, type RunningProgram, SparloopError } from "@sparloop/core";
import { startChild } from "./child";
import { basicEnvironment, type Environment, secretsIn, variables } from "./environment";

/** How long one step may take unless the options say otherwise. */
export const STEP_TIMEOUT_MS = 4 * 60 * 60_000;

/** A program that acts as an agent. */
export interface ProgramOptions {
  /** A name on PATH, or a path. No shell interprets it. */
  command: string;
  args?: string[];
  /** Of this process's environment the program gets only the basics, such as PATH, so its keys go here. */
  env?: Environment;
  /** The agent's name in results and errors. By default it is the command's. */
  name?: string;
  /** What to do when the program is missing, such as its install command. */
  install?: string;
  /** Paths outside the workspace that it may read as generator. Its own executable or npm installation is included. */
  readable?: string[];
  /** Paths outside the workspace that it may write as generator, such as the folder with its sign-in. */
  writable?: string[];
  /** False runs the generator outside the sandbox, and the result then says `isolation: "none"`. */
  sandbox?: boolean;
  /** True if it reports dollars. Otherwise a dollar budget is refused. */
  priced?: boolean;
  /** The longest that one step may take. Four hours by default. */
  timeoutMs?: number;
  /** How long it may go on after it has answered, before it is ended. */
  graceMs?: number;
}

/** The agent's name. */
export function nameOf(options: ProgramOptions): string {
  if (typeof options?.command === "string" && options.command) return options.name ?? basename(options.command);
  throw new SparloopError("misuse", 'The agent has no program to run. Give one, as in { command: "my-agent" }.');
}

/** Checks that the program is there, and tells what the harness should know of it. */
export async function prepareProgram(options: ProgramOptions): Promise<AgentReadiness> {
  await locate(options);
  return { priced: options.priced ?? false, secrets: secretsIn(options.env ?? {}) };
}

/** The folder that the program works in: the workspace only for a role that may change it. */
export function workingFolder(task: AgentTask, empty: string): string {
  return task.shell && task.workdir ? task.workdir : empty;
}

/** Starts the program: in the task's sandbox if it has one, and otherwise in the folder `empty`. */
export async function startProgram(options: ProgramOptions, task: AgentTask, empty: string): Promise<RunningProgram> {
  const executable = await locate(options);
  const args = options.args ?? [];
  const env = variables(options.env ?? {});
  const shell = options.sandbox === false ? undefined : task.shell;
  if (task.shell) await task.report({ type: "isolation", isolation: shell?.isolation ?? "none" });
  if (shell) {
    const target = await realpath(executable);
    // A program from npm needs the packages beside it, and Node.
    const installation = /^.*?\/node_modules(?=\/)/.exec(target)?.[0] ?? target;
    const readable = [installation, process.execPath, ...(options.readable ?? [])].map((path) => resolve(path));
    const writable = (options.writable ?? []).map((path) => resolve(path));
    // A link may lie in a folder that the sandbox hides. One that keeps its name keeps its meaning, as a venv's python does.
    const path = installation === target ? executable : target;
    return shell.spawn(path, args, { env, readable: [...readable, path], writable });
  }
  const cwd = workingFolder(task, empty);
  const { process: child, ...rest } = startChild(executable, args, { cwd, env: { ...basicEnvironment(), ...env } });
  return {
    ...rest,
    stdin: Writable.toWeb(child.stdin) as WritableStream<Uint8Array>,
    stdout: Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
  };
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
