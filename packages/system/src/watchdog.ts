import { execFile, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { isRunning } from "./processes";

// A process can leave its group and its parent, so descendants are known by a mark that they inherit: a number in
// their environment and, on Linux, in a resource limit that the kernel ignores, which also survives `env -i`.

/** Prints the processes that carry the mark `$1`. */
const FIND =
  process.platform === "linux"
    ? 'grep -lsF -e "$1" /proc/[0-9]*/environ /proc/[0-9]*/limits | cut -d/ -f3'
    : `ps -axwwE -o pid=,command= | awk -v mark="$1" 'index($0, "SPARLOOP_" mark "=") { print $1 }'`;

/** Waits until its input closes, as it also does when the harness is killed, then kills all that carry the mark. */
const WATCHDOG = `
read -r group; read -r _
[ -z "$group" ] || kill -9 "-$group"
seen=" "
while :; do
  new=
  for pid in $(${FIND}); do
    case "$seen" in *" $pid "*) ;; *) new="$new $pid"; seen="$seen$pid " ;; esac
  done
  [ -n "$new" ] || break
  kill -9 $new
done
echo $seen`;

/** Shells differ in their letter for the limit on file locks. */
const SET_MARK = 'ulimit -S -w "$0" || ulimit -S -x "$0"';

/** Has the kernel end a command before the harness, when memory runs out. */
const END_FIRST = "echo 1000 > /proc/self/oom_score_adj";

const SYSTEM = { PATH: `/usr/bin:/bin:${process.env.PATH}`, LC_ALL: "C" };

/** A mark that no process has yet. */
export function newMark(): string {
  return String(randomInt(1e14, 2.8e14));
}

/** The environment that carries a mark. */
export function markEnv(mark: string): Record<string, string> {
  return { [`SPARLOOP_${mark}`]: "1" };
}

/** The arguments for `/bin/sh` that run a command line with the mark in its limits. `fileMb` is for a confined one. */
export function markedCommand(mark: string, argv: string[], fileMb?: number): string[] {
  // `ulimit` counts blocks of 512 bytes.
  const steps = [SET_MARK, ...(fileMb ? [`ulimit -f ${fileMb * 2048}`, END_FIRST] : [])];
  return ["-c", `{ ${steps.join("; ")}; } 2>/dev/null; exec "$@"`, mark, ...argv];
}

/** The running processes that carry a mark. */
export async function findMarked(mark: string): Promise<number[]> {
  const { stdout } = await promisify(execFile)("/bin/sh", ["-c", FIND, "sh", mark], { env: SYSTEM });
  return [...new Set(stdout.split("\n"))].filter(isRunning).map(Number);
}

/** A process of its own that kills all that carry a mark, when told to or when the harness dies. */
interface Watchdog {
  /** Names a process group to kill as well. */
  watch(group: number): void;
  /** Kills, and resolves when the processes have gone. */
  release(): Promise<void>;
}

/** Starts a {@link Watchdog}. */
export function startWatchdog(mark: string): Watchdog {
  const child = spawn("/bin/sh", ["-c", WATCHDOG, "sparloop-watchdog", mark], {
    cwd: "/",
    env: SYSTEM,
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  child.on("error", () => {});
  if (child.pid === undefined) throw new Error("The system has no room for another process.");
  child.stdin.on("error", () => {});
  const killed = child.stdout.toArray();
  return {
    watch: (group) => void child.stdin.write(`${group}\n`),
    async release() {
      child.stdin.end();
      await untilGone((await killed).join("").split(/\s+/), 2000);
    },
  };
}

/** Waits, for a while at most, until none of these processes runs. */
export async function untilGone(pids: (string | number)[], timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (pids.some((pid) => isRunning(String(pid))) && Date.now() < deadline) await sleep(5);
}
