/** A timer that a page has set. */
export interface Timer {
  /** When it fires next, in {@link Timers.ticks}. */
  due: number;
  /** The delay that it was set with. */
  delay: number;
  /** How many timers in a row have led to this one. An interval's is infinite. */
  depth: number;
  /** Fires it now, in place of when it was due. */
  fire(): void;
  /** Has it fire when `due` comes, after the time has been moved. */
  reschedule(): void;
}

/** A page's pending timers, and the time that they go by. */
export interface Timers {
  pending: Map<number, Timer>;
  /** The page's `performance.now()`. */
  ticks(): number;
  /** How much of that has been skipped, in milliseconds. */
  skipped: number;
  /** The real `setTimeout`, which is not tracked. */
  later(callback: () => void, ms?: number): number;
}

/**
 * Runs in the page, and wraps its timers. Playwright's own clock would hide them from whatever waits for the page to
 * settle, turn their exceptions into console messages, and miss those that were set before the first `clock` step.
 */
export function trackTimers(): Timers {
  const { setTimeout: once, setInterval: repeat, clearTimeout: clear } = window as Window;
  const realTicks = performance.now.bind(performance);
  const pending = new Map<number, Timer & { handle: number }>();
  const timers: Timers = { pending, skipped: 0, ticks: () => realTicks() + timers.skipped, later: once.bind(window) };
  let depth = 0;
  performance.now = timers.ticks;

  function set(native: typeof once, _: unknown, [callback, ms, ...values]: Parameters<typeof once>): number {
    if (typeof callback !== "function") return native(callback, ms, ...values);
    const [delay, repeats] = [Number(ms) || 0, native === repeat];
    const run = (): void => {
      if (repeats) timer.due = timers.ticks() + delay;
      else pending.delete(id);
      depth = repeats ? 0 : timer.depth;
      try {
        callback.apply(window, values);
      } finally {
        depth = 0;
      }
    };
    const id = native(run, ms);
    const timer = {
      handle: id,
      due: timers.ticks() + delay,
      delay,
      depth: repeats ? Number.POSITIVE_INFINITY : depth + 1,
      fire(): void {
        clear(timer.handle);
        if (repeats) timer.handle = repeat(run, ms);
        run();
      },
      reschedule(): void {
        clear(timer.handle);
        timer.handle = once(timer.fire, Math.max(0, timer.due - timers.ticks()));
      },
    };
    pending.set(id, timer);
    return id;
  }
  function unset(native: typeof clear, _: unknown, [id]: [number?]): void {
    native(pending.get(Number(id))?.handle ?? id);
    pending.delete(Number(id));
  }

  Object.assign(window, {
    setTimeout: new Proxy(once, { apply: set }),
    setInterval: new Proxy(repeat, { apply: set }),
    clearTimeout: new Proxy(clear, { apply: unset }),
    clearInterval: new Proxy(window.clearInterval as typeof clear, { apply: unset }),
  });
  return timers;
}
