import { readFileSync } from "node:fs";

/** Names this process in a way that a later one with the same pid does not share, where the system allows. */
export function ownIdentity(): string {
  return `${process.pid}:${statusOf(process.pid)?.started ?? ""}`;
}

/** Whether the process that an identity, or a bare pid, names is still running. */
export function isRunning(identity: string): boolean {
  const [pid, started] = identity.split(":");
  if (!(Number(pid) > 0)) return false;
  const status = statusOf(Number(pid));
  if (status) return !status.ended && (!started || started === status.started);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function statusOf(pid: number): { ended: boolean; started?: string } | undefined {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, "latin1");
    const columns = text.slice(text.lastIndexOf(")") + 2).split(" ");
    // A process whose first thread has gone shows as a zombie while its other threads still hold its ports.
    return { ended: columns[0] === "Z" && Number(columns[17]) <= 1, started: columns[19] };
  } catch {
    return undefined;
  }
}
