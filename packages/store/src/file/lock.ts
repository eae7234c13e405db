import { mkdtemp, readdir, readFile, rename, rm, stat, truncate, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { failedWith, ifMissing, isRunning, makeFolder } from "@sparloop/system";
import { alreadyLeased } from "../rules";
import { type Holder, holderSchema, thisProcess } from "./holder";

const HOLDER_FILE = "holder.json";
const HEARTBEAT_MS = 5_000;
/** A holder in another container or on another host cannot be looked up, so this much silence counts as its death. */
const SILENCE_MS = 30_000;

/** One process's hold on a run's folder. */
interface Lock {
  /** False once it was released, taken over or removed. */
  held(): Promise<boolean>;
  release(): Promise<void>;
}

/**
 * Takes a run, or rejects with the code `leased`.
 *
 * Each holder in turn makes the next numbered folder, and the highest number holds the run. None is ever removed:
 * with a single lock file, the slower of two takers could remove the lock that the quicker one has just made.
 */
export async function takeLock(folder: string, runId: string): Promise<Lock> {
  const self = thisProcess();
  await makeFolder(folder);
  for (;;) {
    const last = await lastTurn(folder);
    const holder = await liveHolder(join(folder, `${last}`, HOLDER_FILE), self);
    if (holder) throw alreadyLeased(runId, holder);
    if (await claim(folder, last + 1, self)) return hold(folder, last + 1);
  }
}

/** Whether a live process holds the lock. */
export async function isLocked(folder: string): Promise<boolean> {
  const path = join(folder, `${await lastTurn(folder)}`, HOLDER_FILE);
  return (await liveHolder(path, thisProcess())) !== undefined;
}

async function lastTurn(folder: string): Promise<number> {
  const turns = ((await readdir(folder).catch(ifMissing)) ?? []).filter((name) => /^\d+$/.test(name));
  return turns.reduce((highest, name) => Math.max(highest, Number(name)), 0);
}

/** Names the holder, if it is alive. */
async function liveHolder(path: string, self: Holder): Promise<string | undefined> {
  const holder = parseHolder(await readFile(path, "utf8").catch(ifMissing));
  if (!holder) return undefined;
  if (holder.space === self.space)
    return isRunning(`${holder.pid}:${holder.started ?? ""}`) ? `process ${holder.pid}` : undefined;
  if (Date.now() - (await stat(path)).mtimeMs > SILENCE_MS) return undefined;
  return `process ${holder.pid} on ${holder.host} (if that has died, the run is free within ${SILENCE_MS / 1000} s)`;
}

/** A file that a release emptied, or that a power cut spoiled, names nobody. */
function parseHolder(text = ""): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Renaming a folder onto one that has a file in it fails, so one taker wins, and its name is there from the start. */
async function claim(folder: string, turn: number, self: Holder): Promise<boolean> {
  const draft = await mkdtemp(join(folder, "draft-"));
  const place = join(folder, `${turn}`);
  try {
    await writeFile(join(draft, HOLDER_FILE), JSON.stringify(self));
    await rename(draft, place);
    return true;
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (failedWith(error, "ENOTEMPTY", "EEXIST")) return false;
    throw error;
  }
}

function hold(folder: string, turn: number): Lock {
  const path = join(folder, `${turn}`, HOLDER_FILE);
  // A beat that fails needs no report: if the lock is lost for it, the next append says so.
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  let released = false;

  return {
    async held() {
      const [own, next] = await Promise.all([
        stat(path).catch(ifMissing),
        stat(join(folder, `${turn + 1}`)).catch(ifMissing),
      ]);
      return !released && own !== undefined && next === undefined;
    },

    async release() {
      if (released) return;
      released = true;
      clearInterval(heartbeat);
      // Emptying a file works on a full disk too.
      await truncate(path).catch(ifMissing);
    },
  };
}
