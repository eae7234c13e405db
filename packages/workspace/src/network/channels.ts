import type { Duplex, Readable, Writable } from "node:stream";

/** Questions and connections, in both directions, over one pair of pipes. */
interface Channels<Request> {
  ask(request: Request): Promise<string>;
  open(request: Request): Promise<Duplex>;
}

/** What {@link openChannels} needs. */
interface ChannelOptions<Request> {
  input: Readable;
  output: Writable;
  /** One end numbers its channels with odd numbers, and the other with even ones. */
  firstId: 1 | 2;
  /** Answers the other end: with a text, or with a connection to join to its channel. */
  answer(request: Request): Promise<string | Duplex>;
  splice(one: Duplex, other: Duplex): void;
}

/**
 * Multiplexes a pair of pipes, which is all that leads into a container on any system. It runs at both ends, so it uses
 * nothing from outside itself. A frame is a kind (1 byte), a channel (4), a length (4) and that many bytes.
 */
export function openChannels<Out, In>(options: ChannelOptions<In>): Channels<Out> {
  const { input, output, answer, splice } = options;
  const { Duplex: Stream } = process.getBuiltinModule("node:stream");
  const [ASK, TEXT, OPENED, FAILED, DATA, READ, END, RESET] = [0, 1, 2, 3, 4, 5, 6, 7];
  // How much may be on its way in one channel, so that a slow reader neither fills memory nor holds up the others.
  const WINDOW = 2 ** 20;
  const receivers = new Map<number, (kind: number, data: Buffer) => void>();
  let nextId = options.firstId;
  let isOver = false;

  function send(kind: number, id: number, data: Buffer | string = ""): void {
    const head = Buffer.alloc(9, kind);
    head.writeUInt32BE(id, 1);
    head.writeUInt32BE(Buffer.byteLength(data), 5);
    output.write(Buffer.concat([head, Buffer.from(data)]));
  }

  function channel(id: number): Duplex {
    let [unread, unreported, hasEnded, isReset] = [0, 0, false, false];
    let resume: (() => void) | undefined;
    const stream = new Stream({
      read() {
        if (unreported < WINDOW / 2) return;
        send(READ, id, String(unreported));
        unreported = 0;
      },
      write(chunk: Buffer, _, done) {
        if (isReset) return done();
        send(DATA, id, chunk);
        unread += chunk.length;
        if (unread < WINDOW) done();
        else resume = done;
      },
      final(done) {
        send(END, id);
        done();
      },
      destroy(error, done) {
        receivers.delete(id);
        if (!isReset) send(RESET, id);
        done(error);
      },
    });
    receivers.set(id, (kind, data) => {
      if (kind === DATA) unreported += data.length;
      if (kind === DATA || kind === END) stream.push(kind === DATA ? data : null);
      hasEnded ||= kind === END;
      isReset ||= kind === RESET;
      if (kind === READ) unread -= Number(String(data));
      if (resume && (isReset || unread < WINDOW)) {
        const done = resume;
        resume = undefined;
        done();
      }
      // What came before an orderly end is still to be read.
      if (kind === RESET && hasEnded && !stream.readableEnded) stream.once("end", () => stream.destroy());
      else if (kind === RESET) stream.destroy();
    });
    return stream;
  }

  async function serve(id: number, request: In): Promise<void> {
    try {
      const reply = await answer(request);
      if (typeof reply === "string") return send(TEXT, id, reply);
      send(OPENED, id);
      if (isOver) reply.destroy();
      else splice(channel(id), reply);
    } catch (error) {
      send(FAILED, id, (error as Error).message);
    }
  }

  function call<Reply>(request: Out): Promise<Reply> {
    const id = nextId;
    nextId += 2;
    return new Promise((resolve, reject) => {
      if (isOver) throw new Error("The sandbox's network has ended.");
      receivers.set(id, (kind, data) => {
        receivers.delete(id);
        if (kind === TEXT || kind === OPENED) resolve((kind === TEXT ? String(data) : channel(id)) as Reply);
        else reject(new Error(String(data)));
      });
      send(ASK, id, JSON.stringify(request));
    });
  }

  let held: Buffer = Buffer.alloc(0);
  input.on("data", (chunk: Buffer) => {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    while (held.length >= 9 && held.length >= 9 + held.readUInt32BE(5)) {
      const [kind, id, end] = [held.readUInt8(0), held.readUInt32BE(1), 9 + held.readUInt32BE(5)];
      const data = held.subarray(9, end);
      held = held.subarray(end);
      if (kind === ASK) void serve(id, JSON.parse(String(data)));
      else receivers.get(id)?.(kind, data);
    }
  });
  output.on("error", () => {});
  input.on("close", () => {
    isOver = true;
    for (const receive of [...receivers.values()]) receive(RESET, Buffer.from("The sandbox's network has ended."));
  });
  return { ask: call<string>, open: call<Duplex> };
}
