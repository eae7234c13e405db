/** Things to undo when some work ends, the last one first. */
export interface Cleanups {
  add(cleanup: (() => Promise<void>) | void): void;
  /** Runs them all, and never rejects: a result must not be lost to a failure in tidying up after it. */
  run(): Promise<void>;
}

/** An empty list of cleanups. */
export function createCleanups(): Cleanups {
  const pending: (() => Promise<void>)[] = [];
  return {
    add(cleanup) {
      if (cleanup) pending.push(cleanup);
    },
    async run() {
      for (const cleanup of pending.splice(0).reverse()) await Promise.allSettled([Promise.resolve().then(cleanup)]);
    },
  };
}
