import type { App } from "../app";
import type { CriterionResult } from "../results";
import type { Shell } from "../shell";

/** In KB or in files. With less than `barely`, anything may fail without saying why. With less than `little`, a complaint is believed. */
const ROOM = { barely: { kb: 1024, files: 16 }, little: { kb: 2 ** 20, files: 20_000 } };
const FOLDERS = `. "\${TMPDIR:-/tmp}" "\${DATA_DIR:-.}"`;
const NO_ROOM = /ENOSPC|no space left|SQLITE_FULL|disk is full|disk full|disk I\/O error/i;
/** Faults that no app brings about by being wrong, as the system or a package manager words them. */
const SIGNS: [RegExp, string][] = [
  [/EDQUOT|Disk quota exceeded/, "the disk quota is used up"],
  [/\bENFILE\b|Too many open files in system/, "the system has too many open files"],
  [/System limit for number of file watchers reached/, "the system has no file watchers left"],
  [/^npm (ERR!|error) code (EAI_AGAIN|ECONNRESET|ETIMEDOUT|E429|E50[0234])$/m, "the package registry does not answer"],
];

/**
 * What is wrong with the machine, if that may be why something failed with these `complaints`. Ask while the app's
 * data is still there.
 */
export async function machineFault(complaints: string[], shell: Shell, app?: App): Promise<string | undefined> {
  const said = [...complaints, app?.logs()].join("\n");
  const least = NO_ROOM.test(said) ? ROOM.little : ROOM.barely;
  const { stdout } = await shell.run(`export LC_ALL=C; df -Pk ${FOLDERS}; df -Pi ${FOLDERS}`, { env: app?.env });
  const [space = "", inodes = ""] = stdout.split(/^.*IFree.*$/m);
  const [kb, files] = [leastFree(space), leastFree(inodes)];
  const room = kb < least.kb ? `${kb} KB free` : files < least.files && `room for ${files} more files`;
  if (room) {
    return `The disk that the app writes to is full (${room}), which is not the app's fault. Free some space, or set TMPDIR to a folder on another disk.`;
  }
  const cause = SIGNS.find(([sign]) => sign.test(said))?.[1];
  return cause && `This machine is at fault, and not the app: ${cause}.`;
}

/** Where the machine may be why gates failed, this turns them into errors, which cost no round. */
export async function blameTheMachine(criteria: CriterionResult[], shell: Shell, app?: App): Promise<void> {
  const failed = criteria.filter(({ kind, status }) => kind !== "note" && status === "failed");
  const complaints = failed.map(({ feedback }) => feedback);
  const fault = failed.length > 0 && (await machineFault(complaints, shell, app));
  for (const [index, result] of fault ? failed.entries() : []) {
    // With no `checks`, nobody takes them for checks that are badly written.
    Object.assign(result, { status: "error", feedback: fault, checks: undefined, blocked: index > 0 });
  }
}

/** The least that is free in one of `df`'s tables. A file system that keeps no count has a total of 0. */
function leastFree(table: string): number {
  const rows = [...table.matchAll(/\s[1-9]\d*\s+\d+\s+(\d+)\s+\d+%/g)];
  return Math.min(...rows.map(([, free]) => Number(free)));
}
