/** What a page has still to do, as seen from inside it. */
export interface Activity {
  /** The document is still loading, or is about to be replaced. A picture that never comes holds it up for 2 s. */
  loading: boolean;
  /** In how many milliseconds the next timer is due. Timers that only keep a loop going are left out. */
  nextTimerMs: number | null;
  /** For how long the DOM has not changed. */
  quietMs: number;
  /** Something could still change the page by itself: a timer of any kind, an animation, a socket or a worker. */
  alive: boolean;
}

const KEY = 'Symbol.for("sparloop.probe")';

/** Runs in each page before the page's own scripts, and keeps track of its {@link Activity}. */
export const PROBE_SCRIPT = `(() => {
  const now = performance.now.bind(performance);
  const timeout = setTimeout.bind(window);
  const timers = new Map();
  let depth = 0, changedAt = now(), framedAt = -1e9, leftAt = -1e9, parsedAt = Infinity, connected = false;
  const wrap = (name, traps) => { if (window[name]) window[name] = new Proxy(window[name], traps); };

  wrap("setTimeout", { apply(native, self, [callback, ms, ...rest]) {
    if (typeof callback !== "function") return native(callback, ms, ...rest);
    const timer = { due: now() + (Number(ms) || 0), depth: depth + 1 };
    const id = native(function (...values) {
      timers.delete(id);
      depth = timer.depth;
      try { return callback.apply(this, values); } finally { depth = 0; }
    }, ms, ...rest);
    timers.set(id, timer);
    return id;
  } });
  wrap("setInterval", { apply(native, self, values) {
    const id = native(...values);
    timers.set(id, { depth: Infinity });
    return id;
  } });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(name, { apply(native, self, [id]) { timers.delete(id); return native(id); } });
  }
  for (const name of ["requestAnimationFrame", "requestIdleCallback"]) {
    wrap(name, { apply(native, self, values) { framedAt = now(); return native(...values); } });
  }
  for (const name of ["WebSocket", "EventSource", "Worker", "SharedWorker", "BroadcastChannel", "RTCPeerConnection", "Audio"]) {
    wrap(name, { construct(...values) { connected = true; return Reflect.construct(...values); } });
  }
  new MutationObserver(() => { changedAt = now(); })
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("DOMContentLoaded", () => { parsedAt = now(); });
  window.navigation?.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) leftAt = now();
  });
  window.navigation?.addEventListener("navigatesuccess", () => { leftAt = -1e9; });

  Object.defineProperty(window, ${KEY}, { value: async () => {
    await new Promise((resolve) => timeout(resolve));
    const due = [...timers.values()].filter((timer) => timer.depth <= 3).map((timer) => timer.due - now());
    return {
      loading: (document.readyState !== "complete" && now() - parsedAt < 2000) || now() - leftAt < 500,
      nextTimerMs: due.length ? due.reduce((a, b) => Math.min(a, b)) : null,
      quietMs: now() - changedAt,
      alive: connected || timers.size > 0 || now() - framedAt < 1000 || !!navigator.serviceWorker?.controller ||
        document.getAnimations().some((animation) => animation.playState === "running") ||
        !!document.querySelector("iframe, video, audio, meta[http-equiv=refresh i]"),
    };
  } });
})()`;

/** Evaluates to the page's {@link Activity} once the tasks already queued have run, or to undefined on an error page. */
export const READ_PROBE = `window[${KEY}]?.()`;
