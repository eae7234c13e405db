import { type FSWatcher, watch } from "node:fs";
import { setImmediate } from "node:timers/promises";

/** Some file systems, such as network shares, report no events, so silence is trusted only for this long. */
const TRUST_MS = 30_000;
const MAX_FOLDERS = 4000;

/** Tells a long-lived server when it can skip the walk over every file. */
export interface ChangeWatch {
  /** Call it for each folder, before the folder is read. */
  add(folder: string): void;
  /** Whether anything may have changed since it last said so. */
  isStale(): Promise<boolean>;
  close(): void;
}

/** Watches folders. Where it cannot, everything counts as changed at every call. */
export function changeWatch(): ChangeWatch {
  let watchers: FSWatcher[] = [];
  let trustedUntil = 0;
  const distrust = (): void => {
    trustedUntil = 0;
  };
  const close = (): void => {
    for (const watcher of watchers) watcher.close();
    watchers = [];
    distrust();
  };
  return {
    add(folder) {
      if (watchers.length >= MAX_FOLDERS) return distrust();
      try {
        watchers.push(watch(folder, { persistent: false }, distrust).on("error", distrust));
      } catch {
        distrust();
      }
    },
    async isStale() {
      // Two turns of the event loop hold one whole poll, which delivers the events that are waiting.
      await setImmediate();
      await setImmediate();
      if (Date.now() < trustedUntil) return false;
      close();
      trustedUntil = Date.now() + TRUST_MS;
      return true;
    },
    close,
  };
}
