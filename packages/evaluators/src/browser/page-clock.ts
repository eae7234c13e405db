/**
 * A function for the page, which gives its clock. It is first called before the page's own scripts, so that it knows
 * every timer, and leaves the time alone until it is told otherwise. An offset is the distance from the real time, in ms.
 *
 * Playwright's own clock takes the page's timers over: it would hide them from whatever waits for the page to settle,
 * turn their exceptions into console messages, and miss those that were set before the first `clock` step.
 */
export const PAGE_CLOCK = `function pageClock() {
  const key = Symbol.for("page.clock");
  if (window[key]) return window[key];
  const { setTimeout: once, setInterval: repeat, clearTimeout: clear } = window;
  const [realNow, realTicks] = [Date.now, performance.now.bind(performance)];
  const timers = new Map();
  let [offset, skipped, isShifted] = [0, 0, false];
  const now = () => realNow() + Math.round(offset);
  const ticks = () => realTicks() + skipped;
  const wrap = (owner, name, traps) => (owner[name] = new Proxy(owner[name], traps));
  // A page may keep these from its start, as in "function createStore(now = Date.now)".
  Date.now = now;
  performance.now = ticks;

  for (const name of ["setTimeout", "setInterval"]) {
    wrap(window, name, { apply(native, self, [callback, ms, ...values]) {
      if (typeof callback !== "function") return native(callback, ms, ...values);
      const delay = Number(ms) || 0;
      const run = () => {
        if (name === "setInterval") timer.due = ticks() + delay;
        else timers.delete(id);
        callback.apply(window, values);
      };
      const fire = () => {
        clear(timer.pending);
        if (name === "setInterval") timer.pending = repeat(run, ms);
        run();
      };
      const id = native(run, ms);
      const timer = { due: ticks() + delay, pending: id, fire };
      timers.set(id, timer);
      return id;
    } });
  }
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, { apply(native, self, [id]) {
      native(timers.get(Number(id))?.pending ?? id);
      timers.delete(Number(id));
    } });
  }

  function shift(by) {
    offset += by;
    if (isShifted) return;
    isShifted = true;
    Date.prototype.constructor = wrap(window, "Date", {
      apply: (native) => new native(now()).toString(),
      construct: (native, values, kind) => Reflect.construct(native, values.length ? values : [now()], kind),
    });
    const formats = Intl.DateTimeFormat.prototype;
    const format = Object.getOwnPropertyDescriptor(formats, "format").get;
    Object.defineProperty(formats, "format", { get() { return (date = now()) => format.call(this)(date); } });
    wrap(formats, "formatToParts", { apply: (native, self, [date = now()]) => native.call(self, date) });
    if (window.Temporal) {
      const { Now, Instant } = Temporal;
      Now.instant = () => Instant.fromEpochMilliseconds(now());
      Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
      for (const part of ["DateTime", "Date", "Time"]) {
        Now["plain" + part + "ISO"] = (zone) => Now.zonedDateTimeISO(zone)["toPlain" + part]();
      }
    }
    wrap(window, "requestAnimationFrame", { apply: (native, self, [callback]) => native((at) => callback(at + skipped)) });
  }
  const skip = (ms) => (shift(ms), (skipped += ms));
  const inOrder = () => [...timers.values()].sort((a, b) => a.due - b.due);
  const nextTask = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

  /** Each timer that is jumped over fires once, as when a laptop wakes. */
  function jumpTo(wanted) {
    if (wanted < offset) return shift(wanted - offset);
    skip(wanted - offset);
    for (const timer of inOrder()) {
      clear(timer.pending);
      timer.pending = once(timer.fire, Math.max(0, timer.due - ticks()));
    }
  }
  /** Timers fire as often as they would have, up to an hour's worth of seconds. The rest is a jump. */
  async function runTo(wanted) {
    for (let fired = 0; fired < 3600; fired++) {
      const [timer] = inOrder();
      if (!timer || timer.due - ticks() > wanted - offset) break;
      skip(Math.max(0, timer.due - ticks()));
      try { timer.fire(); } catch (error) { reportError(error); }
      await nextTask();
    }
    jumpTo(Math.max(wanted, offset));
  }

  const clock = {
    /** For a document that is only starting. */
    startAt: (wanted) => shift(wanted - offset),
    move: (wanted, thenMs) => (jumpTo(wanted), thenMs > 0 && runTo(wanted + thenMs)),
  };
  return Object.defineProperty(window, key, { value: clock })[key];
}`;
