const FIRST_WAIT_MS = 30_000;
const MAX_WAITS = 8;

/** How long to leave a provider that names no time, after so many `waits`. Undefined once it is time to give up. */
export function nextWaitMs(waits: number): number | undefined {
  return waits < MAX_WAITS ? FIRST_WAIT_MS * 2 ** waits : undefined;
}

/** Settles as `work` does, or resolves to undefined after `ms`. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
