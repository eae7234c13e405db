import { execFile } from "node:child_process";
import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";
import { promisify } from "node:util";
import { z } from "zod";
import { failedWith } from "./disk";

/** The schema of {@link Holder}. */
export const holderSchema = z.object({
  version: z.literal(1),
  pid: z.int().positive(),
  host: z.string(),
  /** Where the pid has its meaning: one pid namespace in one boot, or else one host. */
  space: z.string(),
  /** When the process started, which tells it from a later one with the same pid. */
  started: z.string().optional(),
});

/** The process that holds a lease. */
export type Holder = z.infer<typeof holderSchema>;

/** This process, as a holder. */
export async function thisProcess(): Promise<Holder> {
  const started = (await inspect(process.pid))?.started;
  return { version: 1, pid: process.pid, host: hostname(), space: await pidSpace(), started };
}

/** Whether a holder in our own pid space still runs. One that cannot be inspected is given the benefit of the doubt. */
export async function isRunning({ pid, started }: Holder): Promise<boolean> {
  const found = await inspect(pid);
  if (found) return !/^[ZX]/.test(found.state) && (started === undefined || found.started === started);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return failedWith(error, "EPERM");
  }
}

async function pidSpace(): Promise<string> {
  try {
    const boot = await readFile("/proc/sys/kernel/random/boot_id", "utf8");
    return `${boot.trim()} ${await readlink("/proc/self/ns/pid")}`;
  } catch {
    return hostname();
  }
}

async function inspect(pid: number): Promise<{ state: string; started?: string } | undefined> {
  try {
    if (process.platform === "linux") {
      // The second field is the program's name in brackets, which may itself hold spaces and brackets.
      const stat = await readFile(`/proc/${pid}/stat`, "utf8");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return { state: fields[0] ?? "", started: fields[19] };
    }
    const env = { PATH: "/bin:/usr/bin", LC_ALL: "C", TZ: "UTC" };
    const { stdout } = await promisify(execFile)("ps", ["-o", "stat=", "-o", "lstart=", "-p", `${pid}`], { env });
    const [state = "", ...date] = stdout.trim().split(/\s+/);
    return { state, started: date.join(" ") };
  } catch {
    return undefined;
  }
}
