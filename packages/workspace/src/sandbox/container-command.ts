import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { remove } from "@sparloop/system";
import type { Relay } from "../network/own-network";
import type { Engine } from "./container-engine";
import { limitNotices, type SandboxLimits } from "./limits";
import { type Mount, mountsFor } from "./mounts";
import type { SandboxCommand, SandboxProcess } from "./sandbox";

/** Where a container finds its variables and its script, which no other user may see in a command line. */
const GIVEN = "/.sparloop";
const OUT_OF_MEMORY = "The container ran out of memory.";
const THREADS_A_PROCESS = 4;
const KILL_ATTEMPTS = 100;

/** A container's first process, whose end kills the others. On SIGTERM it passes that on, and waits for them. */
const FIRST_PROCESS = `
trap 'kill -TERM -1; while kill -0 -1; do sleep 0.05; done; exit' TERM
ulimit -f "$0"
mapfile -d '' given < ${GIVEN}/env
exec 3<${GIVEN}/script 4>&2 2>/dev/null
env "\${given[@]:1}" PATH="$PATH:\${given[0]}" "$@" <&0 2>&4 4>&- &
wait $!
code=$?
grep -qs '^oom_kill [1-9]' /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control && echo "${OUT_OF_MEMORY}" >&4
exit $code`;

/** Starts a command in a container of its own. `run` is the engine's arguments so far. */
export async function startContainer(
  command: SandboxCommand,
  options: { engine: Engine; run: string[]; image: string; limits: SandboxLimits; relay: Relay },
): Promise<SandboxProcess> {
  const { engine, image, limits, relay } = options;
  const { files, input } = command;
  const dir = await mkdtemp(join(relay.dir, "command-"));
  const name = `${basename(relay.dir)}-${basename(dir)}`;
  const { PATH = "", ...env } = command.env;
  const variables = Object.entries(env).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`));
  await writeFile(join(dir, "env"), [PATH, ...variables].map((entry) => `${entry}\0`).join(""));
  await writeFile(join(dir, "script"), command.script ?? "");

  // The harness's own Node may be for another system, so the image's takes its place.
  const argv = command.argv.map((arg, index) => (index === 0 && arg === process.execPath ? "node" : arg));
  const readable = files.readable.filter((path) => path !== process.execPath);
  const mounts = mountsFor({
    ...files,
    readable,
    mounts: [...files.mounts, ...relay.mounts, { from: dir, at: GIVEN }],
  });
  const args = [
    ...options.run,
    ...["--name", name, "--user", engine.user, "--workdir", command.cwd, "--shm-size", "1g"],
    ...["--memory", `${limits.memoryMb}m`, "--memory-swap", `${limits.memoryMb}m`],
    ...["--pids-limit", String(limits.processes * THREADS_A_PROCESS)],
    ...mounts.flatMap((mount) => ["--mount", mountOption(mount, engine)]),
    ...["--entrypoint", "/bin/bash", image, "-c", FIRST_PROCESS, String(limits.fileMb * 1024), ...argv],
  ];
  const child = spawn(engine.program, args, { cwd: "/", detached: true });
  await once(child, "spawn");
  child.stdin.on("error", () => {});
  if (input !== undefined) child.stdin.end(input);

  let code: number | null | undefined;
  let isStopped = false;
  const exited = once(child, "exit").then(async ([given]) => {
    code = isStopped ? null : (given as number | null);
    await remove(dir).catch(() => {});
    return code;
  });
  const send = (signal: string): Promise<unknown> => engine.run(["kill", "--signal", signal, name]).catch(() => {});
  const wait = (ms: number): Promise<unknown> => Promise.race([exited, sleep(ms, undefined, { ref: false })]);

  return {
    stdin: input === undefined ? child.stdin : null,
    stdout: child.stdout,
    stderr: child.stderr,
    exited,
    ports: async () => [],
    notices(output) {
      const cannotFork = /(fork|spawn|thread).*(Resource temporarily unavailable|EAGAIN)/i.test(output);
      const exceeded = output.includes(OUT_OF_MEMORY) ? "memoryMb" : cannotFork ? "processes" : undefined;
      return limitNotices(limits, { exceeded, output, code });
    },
    async stop(graceMs) {
      isStopped = true;
      if (graceMs && code === undefined) await send("TERM").then(() => wait(graceMs));
      // A container that is still being made cannot be killed yet.
      for (let tries = 0; code === undefined && tries < KILL_ATTEMPTS; tries++)
        await send("KILL").then(() => wait(300));
      child.kill("SIGKILL");
      await exited;
    },
  };
}

function mountOption({ at, from, writable }: Mount, { isPodman }: Engine): string {
  // Podman would fill an empty folder with what it is meant to cover.
  const source = from ? ["type=bind", `source=${from}`] : ["type=tmpfs", ...(isPodman ? ["notmpcopyup"] : [])];
  const fields = [...source, `target=${at}`, ...(writable ? [] : ["ro"])];
  return fields.map((field) => (/[",\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(",");
}
