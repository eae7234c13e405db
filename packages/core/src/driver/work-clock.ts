const TICK_MS = 1000;
/** No running process is kept from its timers for this long. */
const LONGEST_GAP_MS = 30_000;

let clock: { lastTick: number; worked: number } | undefined;

/**
 * Milliseconds for which this process has been running. Unlike the date, it does not jump when the clock is set, and
 * it stands still while the machine sleeps or the process is suspended.
 */
export function workClock(): number {
  const now = performance.now();
  if (!clock) {
    clock = { lastTick: now, worked: 0 };
    // On macOS even the monotonic clock counts sleep, which then shows only as a gap between ticks.
    setInterval(workClock, TICK_MS).unref?.();
  }
  const gap = now - clock.lastTick;
  clock.worked += gap > LONGEST_GAP_MS || gap < 0 ? 0 : gap;
  clock.lastTick = now;
  return Math.round(clock.worked);
}
