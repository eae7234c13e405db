import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { Undo } from "../network/station";
import { drained, keepTail } from "../process/output";
import { type JobShell, noted } from "../process/shell";
import { freePort, isTaken, openHost } from "./ports";
import { probe, readsPort } from "./probe";

/** How long a process has to save its data after SIGTERM. */
const GRACE_MS = 2000;

/** How long a process may listen elsewhere before it is taken to ignore `$PORT`, if nothing in its project reads that. */
const STRAY_MS = 3000;

/** One of an app's processes. */
export interface ServicePlan {
  /** The app's own `start` has no name. */
  name?: string;
  start: string;
  /** A path, `tcp`, or the line that it logs once it is up. */
  ready?: string | RegExp;
  env?: Record<string, string>;
}

/** A process that was started. */
export interface Service {
  logs(): string;
  /** How it ended, if it ended unasked. */
  crash(): string | undefined;
  /** Waits until it is up, and resolves to the host that it answers on. */
  ready(timeoutMs: number, signal: AbortSignal): Promise<{ host: string } | NotUp>;
  stop(gently: boolean): Promise<void>;
}

/** Why a process did not come up. */
export interface NotUp {
  failure: string;
  /** Another program has its port, which is nobody's fault. */
  portTaken?: boolean;
}

/** Starts a process that should come to listen on `port`. */
export async function startService(options: {
  shell: JobShell;
  plan: ServicePlan;
  port: number;
  env: Record<string, string>;
  /** Only the shell's own commands need to reach it. */
  isPrivate?: boolean;
}): Promise<Service> {
  const { shell, plan, port, env } = options;
  const station = await shell.station();
  const hasOwnPorts = station.enclosure.network?.connect !== undefined;
  const job = await shell.start(plan.start, env);
  const tail = keepTail(job.stdout, job.stderr);
  const logs = (): string => noted(stripVTControlCharacters(tail()), job.notices(tail()));
  const subject = plan.name ? `The service "${plan.name}"` : "The app";
  const title = plan.ready instanceof RegExp ? subject : `${subject} (${plan.start})`;
  let asked = false;
  let ending: string | undefined;
  let unpublish: Undo | undefined;
  const withdrawn = job.exited.then(async (code) => {
    if (!asked) ending = code === null ? "was ended by a signal" : `exited with code ${code}`;
    await unpublish?.();
  });

  const notUp = (what: string): NotUp => ({ failure: `${title} ${what}\n${logs().trim() || "It wrote nothing."}` });
  const portTaken = (): NotUp => ({ failure: `Another program has taken port ${port}.`, portTaken: true });

  /** Of the ports that it took in place of its own, the one that serves its pages, or else any that answers. */
  async function chosenPort(ports: number[], signal: AbortSignal): Promise<number | undefined> {
    for (const ready of [plan.ready ?? "/", plan.ready]) {
      for (const inside of ports.toSorted((a, b) => a - b)) {
        const trial = await freePort();
        const undo = await station.publish(trial, inside);
        const asking = { plan: { ...plan, ready }, origin: `http://127.0.0.1:${trial}`, logs, deadline: 0, signal };
        if (!(await probe(asking).finally(undo))) return inside;
      }
    }
    return undefined;
  }

  return {
    logs,
    crash: () => ending && `${title} ${ending}.`,

    async ready(timeoutMs, signal) {
      const deadline = Date.now() + timeoutMs;
      let [state, host]: (string | undefined)[] = [];
      let strayed: { at: number; mayYetListen: boolean } | undefined;
      for (let pause = 10, turn = 0; ; pause = Math.min(pause * 1.3, 200), turn++) {
        signal.throwIfAborted();
        if (ending) {
          await Promise.all([drained(job), withdrawn]);
          if (!hasOwnPorts && (await isTaken(port))) return portTaken();
          const hint = ending.endsWith("code 0") ? " The command must keep running in the foreground." : "";
          return notUp(`${ending} before it was up.${hint}`);
        }
        const open: string | undefined = host || hasOwnPorts ? undefined : await openHost(port);
        // Listing ports is slow on the machine's own network.
        const isWorthListing = !host && (hasOwnPorts || open || (turn > 10 && turn % 5 === 0));
        const ports = isWorthListing ? await job.ports() : [];
        let inside = ports.includes(port) ? port : undefined;
        // A stranger must be seen twice, since a socket of the job's that closed in the meantime looks like one.
        if (open && !inside && (await openHost(port)) && !(await job.ports()).includes(port)) return portTaken();
        if (!inside && !open && ports.length > 0) {
          strayed ??= { at: Date.now(), mayYetListen: await readsPort(shell, plan.start, signal) };
          if (Date.now() > strayed.at + (strayed.mayYetListen ? timeoutMs / 2 : STRAY_MS)) {
            if (hasOwnPorts) inside = await chosenPort(ports, signal);
            else if (!strayed.mayYetListen) return notUp(`is not up: ${silence(port, ports)}.`);
          }
        }
        if (inside && hasOwnPorts && !options.isPrivate) {
          unpublish = await station.publish(port, inside).catch(() => undefined);
          if (!unpublish) return portTaken();
        }
        if (inside) host = hasOwnPorts ? "127.0.0.1" : open;
        if (host) {
          state = await probe({ plan, origin: `http://${host}:${port}`, logs, deadline, signal });
          if (!state) return { host };
        }
        if (Date.now() > deadline) {
          return notUp(`was not up after ${timeoutMs / 1000} s: ${state ?? silence(port, await job.ports())}.`);
        }
        await sleep(pause);
      }
    },

    async stop(gently) {
      asked = true;
      await job.stop(gently ? GRACE_MS : undefined);
      await Promise.all([drained(job), withdrawn]);
      await unpublish?.();
    },
  };
}

function silence(port: number, ports: number[]): string {
  if (ports.includes(port)) return `it listens on port ${port}, but not on a loopback address`;
  return `it does not listen on $PORT (${port})${ports.length > 0 ? `, but on ${ports.join(" and ")}` : ""}`;
}
