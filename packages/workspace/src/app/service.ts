import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { drained, type JobShell, keepTail } from "../process/shell";
import { isTaken, openHost } from "./ports";

/** How long a process has to save its data after SIGTERM. */
const GRACE_MS = 2000;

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
}): Promise<Service> {
  const { shell, plan, port, env } = options;
  const job = await shell.start(plan.start, env);
  const tail = keepTail(job.stdout, job.stderr);
  const logs = (): string => stripVTControlCharacters(tail());
  const subject = plan.name ? `The service "${plan.name}"` : "The app";
  const title = plan.ready instanceof RegExp ? subject : `${subject} (${plan.start})`;
  let asked = false;
  let ending: string | undefined;
  void job.exited.then((code) => {
    if (!asked) ending = code === null ? "was ended by a signal" : `exited with code ${code}`;
  });

  const notUp = (what: string): NotUp => ({ failure: `${title} ${what}\n${logs().trim() || "It wrote nothing."}` });
  const portTaken = (): NotUp => ({ failure: `Another program has taken port ${port}.`, portTaken: true });

  return {
    logs,
    crash: () => ending && `${title} ${ending}.`,

    async ready(timeoutMs, signal) {
      const deadline = Date.now() + timeoutMs;
      let state: string | undefined;
      let ours = false;
      for (let pause = 10; ; pause = Math.min(pause * 1.3, 200)) {
        signal.throwIfAborted();
        if (ending) {
          await drained(job);
          if (await isTaken(port)) return portTaken();
          const hint = ending.endsWith("code 0") ? " The command must keep running in the foreground." : "";
          return notUp(`${ending} before it was up.${hint}`);
        }
        const host = await openHost(port);
        if (host && !ours) {
          // A stranger must be seen twice, since a socket of the job's that closed in the meantime looks like one.
          ours = (await job.ports()).includes(port);
          if (!ours && (await openHost(port)) && !(await job.ports()).includes(port)) return portTaken();
        }
        if (host && ours) {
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
      await drained(job);
    },
  };
}

function silence(port: number, ports: number[]): string {
  if (ports.includes(port)) return `it listens on port ${port}, but not on a loopback address`;
  return `it does not listen on $PORT (${port})${ports.length > 0 ? `, but on ${ports.join(" and ")}` : ""}`;
}

/** Resolves to what is still amiss, or to undefined once the process is up. */
async function probe(options: {
  plan: ServicePlan;
  origin: string;
  logs(): string;
  deadline: number;
  signal: AbortSignal;
}): Promise<string | undefined> {
  const { ready } = options.plan;
  if (ready === "tcp") return undefined;
  if (ready instanceof RegExp) return ready.test(options.logs()) ? undefined : "it is still starting";
  const path = ready ?? "/";
  const timeout = Math.max(options.deadline - Date.now(), 1000);
  const status = await new Promise<number | undefined>((resolve) => {
    const request = get(options.origin + path, { agent: false, timeout, signal: options.signal }, (response) => {
      resolve(response.statusCode);
      request.destroy();
    });
    request.on("timeout", () => request.destroy()).on("error", () => resolve(undefined));
  });
  if (status === undefined) return `its port is open, but GET ${path} gets no answer`;
  return ready && status >= 400 ? `GET ${path} answers ${status}` : undefined;
}
