import { execFile } from "node:child_process";
import { isAbsolute } from "node:path";
import { promisify } from "node:util";
import { clip, messageOf, SparloopError } from "@sparloop/core";
import { findProgram } from "./outer-program";

/** Docker or Podman, which has been seen to work. */
export interface Engine {
  program: string;
  isPodman: boolean;
  /** Who commands must be inside, for their files to be the user's outside. */
  user: string;
  /** What every container is started with. */
  runArgs: string[];
  /** Resolves to its output, or rejects with what it said was wrong. */
  run(args: string[], timeoutMs?: number): Promise<string>;
}

/** Podman lowers its own limit on processes to the highest pid, which is at least this. */
const AMPLE = 32_768;
const CONFINED = ["--read-only", "--cap-drop", "ALL", "--security-opt", "no-new-privileges", "--log-driver", "none"];

/** The engine of this name, or else the first that works. It rejects with the cause and the next step. */
export async function findEngine(wanted?: string): Promise<Engine> {
  const faults: string[] = [];
  for (const name of wanted ? [wanted] : ["docker", "podman"]) {
    const program = isAbsolute(name) ? name : findProgram(name);
    try {
      if (program) return await describe(program);
      faults.push(`${name} is not on PATH`);
    } catch (error) {
      faults.push(`${name} does not work (${messageOf(error)})`);
    }
  }
  throw new SparloopError("misuse", `${faults.join(", and ")}. Install Docker or Podman, and start it.`);
}

async function describe(program: string): Promise<Engine> {
  const run: Engine["run"] = (args, timeout = 60_000) =>
    promisify(execFile)(program, args, { cwd: "/", timeout, maxBuffer: 2 ** 26 }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(clip(error.stderr?.trim() || error.message, 400))),
    );
  const info = await run(["info"]);
  // Podman is often installed under Docker's name.
  const isPodman = /buildahVersion/.test(info);
  const isRootless = /^\s*rootless(: true)?$/m.test(info);
  // Podman would pass on the user's proxy, with its password.
  const podman = isPodman ? ["--http-proxy=false", ...(await grantedLimits())] : [];
  return {
    program,
    isPodman,
    user: isRootless ? "0:0" : `${process.getuid?.()}:${process.getgid?.()}`,
    // SELinux would otherwise deny the mounts, or have the user's files labelled anew.
    runArgs: [...CONFINED, "--security-opt", "label=disable", ...podman],
    run,
  };
}

/** Podman's default limits are above what some machines grant, and a container then fails to start. */
async function grantedLimits(): Promise<string[]> {
  if (process.platform !== "linux") return [];
  const { stdout } = await promisify(execFile)("bash", ["-c", "ulimit -Hn; ulimit -Hu"]);
  const [files, processes] = stdout.split("\n").map((hard) => Math.min(Number(hard) || AMPLE, AMPLE));
  return ["--ulimit", `nofile=${files}`, "--ulimit", `nproc=${processes}`];
}
