import { get } from "node:http";
import type { Shell } from "@sparloop/core";
import type { ServicePlan } from "./service";

/** As in `process.env.PORT`, `os.Getenv("PORT")` and `$PORT`. */
const READS_PORT = String.raw`([Ee]nv|ENV).{0,12}\bPORT\b|\$\{?PORT\b`;

/** Whether a start command, or a file of its project, reads `PORT`. */
export async function readsPort(shell: Shell, start: string, signal: AbortSignal): Promise<boolean> {
  if (new RegExp(READS_PORT).test(start)) return true;
  const skipped = ["node_modules", "venv", ".?*"].map((name) => `--exclude-dir='${name}'`).join(" ");
  const search = `grep -rqsIE ${skipped} --exclude='*.md' '${READS_PORT}' .`;
  return (await shell.run(search, { signal, timeoutMs: 10_000 })).exitCode === 0;
}

/** Resolves to what is still amiss, or to undefined once the process is up. */
export async function probe(options: {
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
