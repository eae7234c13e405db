import type { Timers } from "./timers";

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

/** Runs in the page. The function that it returns reads the {@link Activity} once the tasks already queued have run. */
export function watchActivity(timers: Timers): () => Promise<Activity> {
  const now = (): number => timers.ticks() - timers.skipped;
  let [changedAt, framedAt, leftAt, parsedAt, connected] = [now(), -1e9, -1e9, Number.POSITIVE_INFINITY, false];
  const wrap = (name: string, traps: ProxyHandler<() => unknown>): void => {
    if (name in window) Reflect.set(window, name, new Proxy(Reflect.get(window, name), traps));
  };

  for (const name of ["requestAnimationFrame", "requestIdleCallback"]) {
    wrap(name, {
      apply(native, _, values) {
        framedAt = now();
        return Reflect.apply(native, window, values);
      },
    });
  }
  for (const name of "WebSocket EventSource Worker SharedWorker BroadcastChannel RTCPeerConnection Audio".split(" ")) {
    wrap(name, {
      construct(...values) {
        connected = true;
        return Reflect.construct(...values);
      },
    });
  }
  new MutationObserver(() => {
    changedAt = now();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("DOMContentLoaded", () => {
    parsedAt = now();
  });
  window.navigation?.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) leftAt = now();
  });
  window.navigation?.addEventListener("navigatesuccess", () => {
    leftAt = -1e9;
  });

  return async () => {
    await new Promise<void>((resolve) => timers.later(resolve));
    const due = [...timers.pending.values()].filter(({ depth }) => depth <= 3).map(({ due }) => due - timers.ticks());
    return {
      loading: (document.readyState !== "complete" && now() - parsedAt < 2000) || now() - leftAt < 500,
      nextTimerMs: due.length ? due.reduce((a, b) => Math.min(a, b)) : null,
      quietMs: now() - changedAt,
      alive:
        connected ||
        timers.pending.size > 0 ||
        now() - framedAt < 1000 ||
        !!navigator.serviceWorker?.controller ||
        document.getAnimations().some((animation) => animation.playState === "running") ||
        !!document.querySelector("iframe, video, audio, meta[http-equiv=refresh i]"),
    };
  };
}
