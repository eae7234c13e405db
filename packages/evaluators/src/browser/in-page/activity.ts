import type { Messages } from "./messages";
import type { Timers } from "./timers";

/** What a document has still to do, as seen from inside it. */
export interface Activity {
  /** The document is still loading, or is about to be replaced. A picture that never comes holds it up for 2 s. */
  loading: boolean;
  /** In how many milliseconds the next timer is due. Timers that only keep a loop going are left out. */
  nextTimerMs: number;
  /** When the oldest of those with a delay under 2 s was set, counted from now, so below zero. */
  shortTimerSetMs: number;
  /** For how long the DOM has not changed. */
  quietMs: number;
  /** It is in the middle of work that it does in slices. */
  working: boolean;
  /** It has put work off until the browser is idle. */
  deferring: boolean;
  /** For how long a socket or a worker has owed it a reply, and for how long all of them have been silent. */
  askedMs: number;
  heardMs: number;
  /** The URLs of the answers whose bodies it has begun to read. */
  reading: string[];
  /** Something could still change the page by itself: a timer of any kind, an animation, a socket or a worker. */
  alive: boolean;
}

/** Follows one window's documents. */
export interface Watcher {
  /** Starts on the present document. */
  attach(): void;
  /** Reads the {@link Activity} once the tasks already queued have run. A time that does not apply is infinite. */
  activity(): Promise<Activity>;
  /** The document's text just before the last click or key, if there was one. */
  textBeforeAction(): string | undefined;
  /** Whether the last action was a key, and the document's text is still what it was before. */
  isUnmovedByKey(): boolean;
}

/** Runs in the page, and starts to follow it. */
export function watchActivity(timers: Timers, watchMessages: (timers: Timers) => Messages): Watcher {
  const [Channel, post] = [MessageChannel, MessagePort.prototype.postMessage as (message: unknown) => void];
  const messages = watchMessages(timers);
  const now = (): number => timers.ticks() - timers.skipped;
  let [changedAt, framedAt, leftAt, parsedAt, rememberedAt] = [now(), -1e9, -1e9, Number.POSITIVE_INFINITY, -1e9];
  let textBefore: string | undefined;
  let wasKey = false;

  window.requestAnimationFrame = new Proxy(requestAnimationFrame, {
    apply(native, _, values) {
      framedAt = now();
      return Reflect.apply(native, window, values);
    },
  });
  const observer = new MutationObserver(() => {
    changedAt = now();
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  Element.prototype.attachShadow = new Proxy(Element.prototype.attachShadow, {
    apply(native, host, values) {
      const root: ShadowRoot = Reflect.apply(native, host, values);
      observer.observe(root, everything);
      return root;
    },
  });
  // biome-ignore lint/performance/useDomNodeTextContent: it is the text that a person saw.
  const pageText = (): string | undefined => document.body?.innerText;
  const remember = ({ type }: Event): void => {
    if (changedAt >= rememberedAt) textBefore = pageText();
    wasKey = type === "keydown";
    rememberedAt = now();
  };
  const nextMessage = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new Channel();
      port1.onmessage = resolve;
      post.call(port2, 0);
    });

  return {
    textBeforeAction: () => textBefore,
    isUnmovedByKey: () => wasKey && textBefore === pageText(),
    attach() {
      observer.observe(document, everything);
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, remember, true);
      addEventListener("DOMContentLoaded", () => {
        parsedAt = now();
      });
      window.navigation?.addEventListener("navigate", (event) => {
        if (!event.destination.sameDocument && event.downloadRequest === null) leftAt = now();
      });
      window.navigation?.addEventListener("navigatesuccess", () => {
        leftAt = -1e9;
      });
    },
    async activity() {
      const { posts } = messages;
      await Promise.all([new Promise<void>((resolve) => timers.later(resolve)), nextMessage()]);
      const pending = [...timers.pending.values()].filter(({ depth }) => depth <= 3);
      const due = pending.map(({ due }) => due - timers.ticks());
      const set = pending.filter(({ delay }) => delay < 2000).map(({ due, delay }) => due - delay - timers.ticks());
      const refresh = document.querySelector<HTMLMetaElement>("meta[http-equiv=refresh i]");
      if (refresh) due.push(parsedAt + (Number.parseFloat(refresh.content) || 0) * 1000 - now());
      const [working, deferring] = [messages.posts !== posts, messages.queued > 0];
      return {
        loading: (document.readyState !== "complete" && now() - parsedAt < 2000) || now() - leftAt < 500,
        nextTimerMs: due.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY),
        shortTimerSetMs: set.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY),
        quietMs: now() - changedAt,
        working,
        deferring,
        askedMs: now() - (messages.askedAt ?? Number.NEGATIVE_INFINITY),
        heardMs: now() - (messages.heardAt ?? Number.NEGATIVE_INFINITY),
        reading: [...messages.reading],
        alive:
          messages.connected ||
          working ||
          deferring ||
          timers.pending.size > 0 ||
          now() - framedAt < 1000 ||
          !!navigator.serviceWorker?.controller ||
          document.getAnimations().some((animation) => animation.playState === "running") ||
          !!(refresh ?? document.querySelector("iframe, video, audio")),
      };
    },
  };
}
