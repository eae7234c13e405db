import type { Timer, Timers } from "./timers";

/** A page's clock. An offset is the distance from the real time, in milliseconds. */
export interface Clock {
  /** For a document that is only starting. */
  startAt(offset: number): void;
  /** Jumps to an offset, and then lets `thenMs` pass. */
  move(offset: number, thenMs: number): Promise<void>;
}

/** The part of `Temporal` that tells the time. */
interface TemporalParts {
  Now: Record<string, (zone?: unknown) => unknown> & { timeZoneId(): string };
  Instant: { fromEpochMilliseconds(ms: number): { toZonedDateTimeISO(zone: unknown): Record<string, () => unknown> } };
}

/** Runs in the page, and lets its time be moved. It leaves the time alone until it is told otherwise. */
export function controlClock(timers: Timers): Clock {
  const [realNow, Channel] = [Date.now, MessageChannel];
  let [offset, isShifted] = [0, false];
  const now = (): number => realNow() + Math.round(offset);
  // A page may keep this from its start, as in `function createStore(now = Date.now)`.
  Date.now = now;

  function shift(by: number): void {
    offset += by;
    if (isShifted) return;
    isShifted = true;
    window.Date = new Proxy(Date, {
      apply: (Native) => new Native(now()).toString(),
      construct: (Native, values, kind) => Reflect.construct(Native, values.length ? values : [now()], kind),
    });
    Date.prototype.constructor = Date;
    const formats = Intl.DateTimeFormat.prototype;
    const format = Object.getOwnPropertyDescriptor(formats, "format")?.get;
    Object.defineProperty(formats, "format", {
      get() {
        return (date = now()) => format?.call(this)(date);
      },
    });
    formats.formatToParts = new Proxy(formats.formatToParts, {
      apply: (native, self, [date = now()]) => native.call(self, date),
    });
    window.requestAnimationFrame = new Proxy(requestAnimationFrame, {
      apply: (native, _, [callback]) => native((at) => callback(at + timers.skipped)),
    });
    const { Now, Instant } = (window as { Temporal?: TemporalParts }).Temporal ?? {};
    if (!Now || !Instant) return;
    const zoned = (zone: unknown = Now.timeZoneId()) => Instant.fromEpochMilliseconds(now()).toZonedDateTimeISO(zone);
    Now.instant = () => Instant.fromEpochMilliseconds(now());
    Now.zonedDateTimeISO = zoned;
    for (const part of ["DateTime", "Date", "Time"])
      Now[`plain${part}ISO`] = (zone) => zoned(zone)[`toPlain${part}`]?.();
  }
  function skip(ms: number): void {
    shift(ms);
    timers.skipped += ms;
  }
  const inOrder = (): Timer[] => [...timers.pending.values()].sort((a, b) => a.due - b.due);
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new Channel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  /** Each timer that is jumped over fires once, as when a laptop wakes. */
  function jumpTo(wanted: number): void {
    if (wanted < offset) return void shift(wanted - offset);
    skip(wanted - offset);
    for (const timer of inOrder()) timer.reschedule();
  }
  /** Timers fire as often as they would have, up to an hour's worth of seconds. The rest is a jump. */
  async function runTo(wanted: number): Promise<void> {
    for (let fired = 0; fired < 3600; fired++) {
      const [timer] = inOrder();
      if (!timer || timer.due - timers.ticks() > wanted - offset) break;
      skip(Math.max(0, timer.due - timers.ticks()));
      try {
        timer.fire();
      } catch (error) {
        reportError(error);
      }
      await nextTask();
    }
    jumpTo(Math.max(wanted, offset));
  }

  return {
    startAt: (wanted) => shift(wanted - offset),
    async move(wanted, thenMs) {
      jumpTo(wanted);
      if (thenMs > 0) await runTo(wanted + thenMs);
    },
  };
}
