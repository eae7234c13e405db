import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isWithin } from "@sparloop/system";
import type { SandboxFiles } from "./sandbox";

/** One mount. With no `from` it is an empty folder, which only holds other mounts and cannot be written. */
export interface Mount {
  at: string;
  from?: string;
  writable?: boolean;
}

/** The mounts, parents first, that show what `files` name and nothing else. */
export function mountsFor(files: SandboxFiles): Mount[] {
  const { writable } = files;
  const replaced = files.mounts.map(({ at }) => at);
  const readable = files.readable.filter((path) => existsSync(path));
  const shown = [...readable, ...writable];
  const isShown = (path: string): boolean => shown.some((folder) => isWithin(folder, path));
  const hidden = files.hidden.filter((path) => isShown(path) && existsSync(path));
  const covered = outermost(hidden, shown).filter(
    (path) => !shown.includes(path) && !replaced.some((at) => isWithin(at, path)),
  );
  const isRedundant = (path: string): boolean =>
    shown.some((folder) => folder !== path && isWithin(folder, path)) && !hidden.some((dir) => isWithin(dir, path));

  const mounts: Mount[] = [
    { at: "/tmp", from: files.tmp, writable: true },
    ...[...shown, ...replaced].flatMap((path) => /^\/tmp\/[^/]+(?=\/)/.exec(path) ?? []).map((at) => ({ at })),
    ...readable.filter((path) => !isRedundant(path)).map((at) => ({ at, from: at })),
    ...writable.map((at) => ({ at, from: at, writable: true })),
    ...covered.flatMap((at) => [...pin(at, writable), statSync(at).isDirectory() ? { at } : { at, from: "/dev/null" }]),
    ...files.mounts.filter(({ from }) => existsSync(from)),
  ];
  // Of two mounts on one path, the later stands.
  return [...new Map(mounts.map((mount) => [mount.at, mount])).values()].sort((a, b) => a.at.length - b.at.length);
}

/** Drops each hidden path that another one already covers. */
function outermost(hidden: string[], shown: string[]): string[] {
  const covers = (outer: string, inner: string): boolean =>
    outer !== inner && isWithin(outer, inner) && !shown.some((path) => isWithin(outer, path) && isWithin(path, inner));
  return hidden.filter((path) => !hidden.some((outer) => covers(outer, path)));
}

/** A mount cannot be renamed, so this keeps a hidden path from being moved out from under its cover. */
function pin(path: string, writable: string[]): Mount[] {
  const parent = dirname(path);
  const movable = writable.some((folder) => folder !== parent && isWithin(folder, parent));
  return movable ? [...pin(parent, writable), { at: parent, from: parent, writable: true }] : [];
}
