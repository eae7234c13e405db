import { existsSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import type { Shell, SpawnOptions } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import { createGateway, type Gateway } from "../network/gateway";
import { type Rule, rulesIn } from "../network/rules";
import { openStation, type Station, type Undo } from "../network/station";
import type { Sandbox, SandboxFiles, SandboxProcess } from "../sandbox/sandbox";
import { unconfined } from "./job";
import { collect, keepTail } from "./output";

const READ_AND_RUN = 'eval "exec 3<&-; $(cat <&3)"';

/** A command that was started. */
interface Job extends SandboxProcess {
  /** What the sandbox has kept it from doing so far, going also by its `output`. */
  notices(output: string): string[];
}

/** A {@link Shell} that can also leave a command running. */
export interface JobShell extends Shell {
  /** Starts a command line, whose output the caller must read. Its input stays open, or some servers would exit. */
  start(command: string, env: Record<string, string>): Promise<Job>;
  /** The network that its commands are in, until it is closed. */
  station(): Promise<Station>;
  /** Lets its commands reach more, until it is closed. Its network is not opened for that alone. */
  grant(rules: Rule[]): Promise<Undo>;
  /** A shell on the same files, with a network of its own. Closing this one closes that too. */
  apart(): JobShell;
  /** Ends all that this shell has running, and gives back what it holds. A later command starts afresh. */
  close(): Promise<void>;
}

/** Where a shell's commands run. They see `env` and no other variable. */
interface ShellOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  sandbox?: Sandbox;
  files?: SandboxFiles;
  /** By default it has the default policy, and knows of no mirror. */
  gateway?: Gateway;
}

/** Makes a shell for one folder. While it holds anything, it is among its `siblings`. */
export function createShell(options: ShellOptions, siblings?: Set<JobShell>): JobShell {
  const {
    cwd,
    sandbox = unconfined,
    files = { writable: [], readable: [], hidden: [], tmp: cwd, mounts: [] },
    gateway = createGateway({}, []),
  } = options;
  const interpreter = [existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh", "-c", READ_AND_RUN];
  const jobs = new Set<Promise<Job>>();
  const children = new Set<JobShell>();
  const grants = new Set<{ rules: Rule[]; given?: Promise<Undo> }>();
  let opened: Promise<Station> | undefined;

  function station(): Promise<Station> {
    siblings?.add(shell);
    if (opened) return opened;
    const opening = openStation(sandbox, gateway);
    for (const one of grants) one.given = opening.then(({ grant }) => grant(one.rules));
    opened = Promise.all([opening, ...[...grants].map(({ given }) => given)]).then(
      () => opening,
      (error: unknown) => {
        opened = undefined;
        throw error;
      },
    );
    return opened;
  }

  async function grant(rules: Rule[]): Promise<Undo> {
    const one = { rules, given: opened?.then((open) => open.grant(rules)) };
    grants.add(one);
    await one.given;
    return async () => {
      grants.delete(one);
      await (await one.given?.catch(() => undefined))?.();
    };
  }

  function begin(argv: string[], more: SpawnOptions & { input?: string; script?: string }): Promise<Job> {
    const { input, script } = more;
    const readable = [...files.readable, ...(more.readable ?? []).flatMap((path) => [path, realPath(path)])];
    const writable = [...files.writable, ...(more.writable ?? []).map(realPath)];
    const starting = station().then(async ({ enclosure, grant, watch, env: own }): Promise<Job> => {
      const revoke = await grant((more.reachable ?? []).flatMap(rulesIn));
      const env = { ...options.env, PWD: cwd, ...more.env, ...own() };
      const notices = watch();
      const job = await enclosure.start({ argv, cwd, env, input, script, files: { ...files, readable, writable } });
      void job.exited.then(revoke);
      return { ...job, notices: (output) => [...notices(output), ...(job.notices?.(output) ?? [])] };
    });
    jobs.add(starting);
    const forget = (): boolean => jobs.delete(starting);
    starting.then((job) => job.exited).then(forget, forget);
    return starting;
  }

  const shell: JobShell = {
    isolation: sandbox === unconfined ? "none" : "sandbox",
    station,
    grant,
    apart: () => createShell(options, children),
    start: (script, env) => begin(interpreter, { script, env }),

    async run(script, { stdin = "", env, ...limits } = {}) {
      limits.signal?.throwIfAborted();
      const job = await begin(interpreter, { script, env, input: stdin });
      const result = await collect(job, limits);
      const notices = job.notices(`${result.stdout}\n${result.stderr}`);
      if (notices.length === 0) return result;
      // Whoever explains a failure quotes its output, and a command that went well keeps its output as it was.
      return result.exitCode === 0 ? { ...result, notices } : { ...result, stderr: noted(result.stderr, notices) };
    },

    async spawn(program, args, more = {}) {
      const job = await begin([program, ...args], more);
      const stderr = keepTail(job.stderr);
      return {
        stdin: Writable.toWeb(job.stdin as Writable),
        stdout: Readable.toWeb(job.stdout) as ReadableStream<Uint8Array>,
        stderr: () => noted(stderr(), job.notices(stderr())),
        exited: job.exited,
        stop: () => job.stop(),
      };
    },

    async close() {
      const closing = opened;
      opened = undefined;
      grants.clear();
      siblings?.delete(shell);
      const stopping = [...jobs].map(async (job) => (await job).stop());
      await Promise.allSettled([...stopping, ...[...children].map((child) => child.close())]);
      await (await closing?.catch(() => undefined))?.close();
    },
  };
  return shell;
}

/** Some output, with the sandbox's notices after it. */
export function noted(output: string, notices: string[] = []): string {
  if (notices.length === 0) return output;
  return [output.trimEnd(), ...notices.map((notice) => `[${notice}]`)].filter(Boolean).join("\n");
}
