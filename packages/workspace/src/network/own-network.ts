import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { hostname, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf, SparloopError } from "@sparloop/core";
import { asScript, realPath, splice } from "@sparloop/system";
import { keepTail } from "../process/output";
import type { Enclosure, Gate, SandboxCommand, SandboxFiles, SandboxProcess } from "../sandbox/sandbox";
import { openChannels } from "./channels";
import { type FromRelay, relay, type ToRelay } from "./relay";

/** The arguments with which `node` is the relay. */
export const RELAY_ARGS: string[] = ["--eval", asScript(relay, openChannels, splice)];

/** The files that send every name to the relay. */
const NAME_FILES: Record<string, string> = {
  "/etc/resolv.conf": "nameserver 127.0.0.1\n",
  "/etc/hosts": `127.0.0.1 localhost ${hostname().replace(/[^\w.-]/g, "")}\n::1 localhost\n`,
};

/** What a sandbox needs to start a command in a relay's network. */
export interface Relay {
  /** As the relay itself sees it. */
  pid: number;
  /** A folder that lasts as long as the relay. */
  dir: string;
  /** What a command needs for names to be answered. */
  mounts: SandboxFiles["mounts"];
}

/** How a sandbox runs the relay, and its commands. */
interface RelayedOptions {
  gate: Gate;
  /** Runs the relay in a network of its own. */
  argv: string[];
  env: NodeJS.ProcessEnv;
  /** A command line to run once the relay has ended, as it also does when the harness is killed. */
  afterwards?: string;
  start(command: SandboxCommand, relay: Relay): Promise<SandboxProcess>;
}

/** Opens an enclosure with a network of its own, whose only way in and out is the relay. */
export async function relayedEnclosure(options: RelayedOptions): Promise<Enclosure> {
  const { gate, argv, env, afterwards = ":", start } = options;
  const dir = realPath(await mkdtemp(join(tmpdir(), "sparloop-relay-")));
  const files = Object.entries(gate.isOpen ? {} : NAME_FILES);
  const mounts = files.map(([at]) => ({ from: join(dir, basename(at)), at }));
  await Promise.all(files.map(([at, text]) => writeFile(join(dir, basename(at)), text)));
  const script = `"$@"; exec >/dev/null 2>&1; ${afterwards}; /bin/rm -rf "$0"`;
  const child = spawn("/bin/sh", ["-c", script, dir, ...argv], { cwd: "/", env, detached: true });
  const ended = once(child, "close").catch(() => {});
  const stderr = keepTail(child.stderr);
  const names = new Map<string, string>();
  const channels = openChannels<ToRelay, FromRelay>({
    input: child.stdout,
    output: child.stdin,
    firstId: 1,
    splice,
    async answer(request) {
      if (request.do === "dial") return gate.dial(request.host, request.port);
      names.set(request.address, request.host);
      return "";
    },
  });

  // An idle relay must not keep the user's program from exiting.
  for (const handle of [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])]) handle.unref();
  let waiting = 0;
  function held<T>(answer: Promise<T>): Promise<T> {
    if (waiting++ === 0) child.ref();
    return answer.finally(() => --waiting === 0 && child.unref());
  }
  const ask = (request: ToRelay): Promise<string> => held(channels.ask(request));
  const listening = async (): Promise<number[]> => JSON.parse(await ask({ do: "ports" }));
  const close = async (): Promise<void> => {
    for (const stream of [child.stdout, child.stderr] as Socket[]) stream.ref();
    child.stdin.end();
    await held(ended);
  };
  const pid = await ask({ do: "start" }).catch(async (cause: unknown) => {
    await close();
    throw new SparloopError("process", `The sandbox's network did not start: ${stderr().trim() || messageOf(cause)}`);
  });

  let running = 0;
  return {
    async start(command) {
      // Its pid may have gone to another process, whose network must not be joined.
      if (!child.stdout.readable)
        throw new SparloopError("process", `The sandbox's network has ended. ${stderr()}`.trim());
      const before = running > 0 ? await listening() : [];
      const ports = async (): Promise<number[]> =>
        (await listening().catch(() => [])).filter((port) => !before.includes(port));
      const job = await start(command, { pid: Number(pid), dir, mounts });
      running++;
      void job.exited.then(() => running--);
      return { ...job, ports };
    },
    network: {
      async admit(host, port) {
        await ask({ do: "admit", host, port });
        return async () => void (await ask({ do: "dismiss", host, port }).catch(() => {}));
      },
      connect: (port) => held(channels.open({ do: "connect", port })),
      nameOf: (address) => names.get(address),
    },
    close,
  };
}
