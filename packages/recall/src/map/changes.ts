import { type FSWatcher, watch } from "node:fs";
import { setImmediate } from "node:timers/promises";

/** Some file systems, such as network shares, report no events, so silence is trusted only for this long. */
const TRUST_MS = 30_000;
const MAX_FOLDERS = 4000;

/** Tells when the walk over every file can be skipped. It keeps no process alive, and lets go by itself. */
interface ChangeWatch {
  /** Call it before a walk. */
  begin(): void;
  /** Call it during the walk, before each folder is read. */
  add(folder: string): void;
  /** Whether nothing has changed since the walk began. */
  isQuiet(): Promise<boolean>;
}

/** It is never quiet except on Linux, which alone queues an event before the write that causes it returns. */
export function changeWatch(): ChangeWatch {
  let watchers: FSWatcher[] | undefined;
  let expiry: NodeJS.Timeout | undefined;
  const end = (): void => {
    clearTimeout(expiry);
    for (const watcher of watchers ?? []) watcher.close();
    watchers = undefined;
  };
  return {
    begin() {
      end();
      if (process.platform !== "linux") return;
      watchers = [];
      expiry = setTimeout(end, TRUST_MS).unref();
    },
    add(folder) {
      try {
        if (watchers?.push(watch(folder, { persistent: false }, end).on("error", end)) === MAX_FOLDERS) end();
      } catch {
        end();
      }
    },
    async isQuiet() {
      // Two turns of the event loop hold one whole poll, which delivers the events that are waiting.
      await setImmediate();
      await setImmediate();
      return watchers !== undefined;
    },
  };
}
