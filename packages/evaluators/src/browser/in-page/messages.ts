import type { Timers } from "./timers";

/** What a page waits for or works on, beside its timers and its requests. */
export interface Messages {
  /** It has a socket, an event stream, a worker or the like, through which news can come at any time. */
  connected: boolean;
  /** When it last sent through one with no reply since, and when anything last passed through one. */
  askedAt?: number;
  heardAt?: number;
  /** Grows whenever it queues work for itself, as a scheduler does with each slice. */
  posts: number;
  /** How many idle callbacks and prioritised tasks have still to run. */
  queued: number;
  /** The URLs of the answers whose bodies it has begun to read. */
  reading: Set<string>;
}

/** Runs in the page, and keeps its {@link Messages} up to date. */
export function watchMessages(timers: Timers): Messages {
  const messages: Messages = { connected: false, posts: 0, queued: 0, reading: new Set() };
  const now = (): number => timers.ticks() - timers.skipped;
  type Native = (...values: unknown[]) => unknown;
  const wrap = (owner: object | undefined, name: string, traps: ProxyHandler<Native>): void => {
    if (owner && name in owner) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), traps));
  };
  const before = <Self>(call: (self: Self) => unknown): ProxyHandler<Native> => ({
    apply(native, self, values) {
      call(self);
      return Reflect.apply(native, self, values);
    },
  });
  const lines = new WeakSet<object>();
  const ask = (line: object): void => {
    if (lines.has(line)) messages.askedAt = messages.heardAt = now();
  };

  for (const name of "WebSocket EventSource Worker SharedWorker BroadcastChannel RTCPeerConnection Audio".split(" ")) {
    wrap(window, name, {
      construct(native, values, kind) {
        const line: EventTarget = Reflect.construct(native, values, kind);
        messages.connected = true;
        // A development server's line for reloading says nothing about the app.
        if (!/^(WebSocket|EventSource|Worker)$/.test(name) || /(vite|webpack)[-_]hmr/.test(values.join())) return line;
        lines.add(line);
        messages.heardAt = now();
        if (name === "WebSocket") ask(line);
        for (const type of ["message", "close", "error"]) {
          line.addEventListener(type, () => Object.assign(messages, { askedAt: undefined, heardAt: now() }));
        }
        return line;
      },
    });
  }
  wrap(WebSocket.prototype, "send", before(ask));
  wrap(Worker.prototype, "postMessage", before(ask));

  const post = before(() => messages.posts++);
  const { scheduler } = window as { scheduler?: object };
  wrap(MessagePort.prototype, "postMessage", post);
  wrap(scheduler, "yield", post);
  // Wrapping `window.postMessage` would change whom its messages come from.
  addEventListener("message", () => messages.posts++);
  const counted: ProxyHandler<Native> = {
    apply(native, self, [callback, ...values]) {
      let isOver = false;
      const end = (): void => {
        if (!isOver) messages.queued--;
        isOver = true;
      };
      messages.queued++;
      // One that is cancelled never runs.
      timers.later(end, 1000);
      const run = (...given: unknown[]): unknown => {
        end();
        return (callback as Native)(...given);
      };
      return Reflect.apply(native, self, [run, ...values]);
    },
  };
  wrap(scheduler, "postTask", counted);
  wrap(window, "requestIdleCallback", counted);

  const read = before<Response>(({ url }) => messages.reading.size < 1000 && messages.reading.add(url));
  for (const name of ["text", "json", "blob", "bytes", "arrayBuffer", "formData"]) wrap(Response.prototype, name, read);
  const body = Object.getOwnPropertyDescriptor(Response.prototype, "body")?.get;
  if (body) Object.defineProperty(Response.prototype, "body", { get: new Proxy(body, read) as Native });
  return messages;
}
