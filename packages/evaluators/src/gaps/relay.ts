import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request, type Server } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { App } from "@sparloop/core";

const LARGEST_KEPT = 2 ** 20;

/** A request that a check made. */
export interface Asked {
  method: string;
  /** Without its query. */
  path: string;
  /** The start of it. */
  body: string;
}

/** What the app answered. The body is kept for all but GET. */
export interface Answered {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A request that went through a relay. */
export interface Exchange extends Asked {
  /** How often the check had restarted the app by then. */
  restarts: number;
  answer?: Answered;
}

/** Stands between one check and the app. */
export interface Relay {
  /** The app, at the relay's addresses. */
  app: App;
  exchanges: Exchange[];
  restarts(): number;
  close(): void;
}

/** Opens a relay on loopback. A request for which `intercept` has an answer is not passed on. */
export async function openRelay(app: App, intercept?: (asked: Asked) => Answered | undefined): Promise<Relay> {
  const exchanges: Exchange[] = [];
  const sockets = new Set<Socket>();
  const servers: Server[] = [];
  let restarts = 0;

  function note({ method = "GET", url = "/" }: IncomingMessage, body: Buffer): Exchange {
    const exchange = { method, path: url.replace(/\?.*/s, ""), body: body.toString("utf8", 0, 4000), restarts };
    exchanges.push(exchange);
    return exchange;
  }

  async function relayTo(origin: string): Promise<string> {
    const { hostname, port } = new URL(origin);
    const address = { host: hostname.replace(/[[\]]/g, ""), port: Number(port || 80) };
    const server = createServer(async (incoming, outgoing) => {
      const body = await buffer(incoming).catch(() => undefined);
      if (!body) return;
      const exchange = note(incoming, body);
      const canned = intercept?.(exchange);
      if (canned) {
        const { "transfer-encoding": _, ...headers } = canned.headers;
        return void outgoing
          .writeHead(canned.status, { ...headers, "content-length": canned.body.length })
          .end(canned.body);
      }
      // The Host header stays the relay's, so that the app's links and its checks of Origin go on working.
      const { "accept-encoding": _, ...headers } = incoming.headers;
      const upstream = request(
        { ...address, method: incoming.method, path: incoming.url, headers, agent: false },
        (response) => {
          const answer: Answered = {
            status: response.statusCode ?? 502,
            headers: response.headers,
            body: Buffer.alloc(0),
          };
          exchange.answer = answer;
          outgoing.writeHead(answer.status, response.rawHeaders).flushHeaders();
          response.on("data", (chunk: Buffer) => {
            if (exchange.method !== "GET" && answer.body.length < LARGEST_KEPT)
              answer.body = Buffer.concat([answer.body, chunk]);
          });
          pipeline(response, outgoing, () => {});
        },
      );
      outgoing.on("close", () => upstream.destroy());
      upstream.on("error", () => outgoing.destroy()).end(body);
    });
    server.on("connection", (socket) => sockets.add(socket));
    server.on("upgrade", (incoming, socket, head) => {
      note(incoming, head);
      const lines = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      const upstream = connect(address);
      upstream.write(`${incoming.method} ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
      upstream.write(head);
      pipeline(socket, upstream, socket, () => {});
    });
    servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  const origins = new Map<string | undefined, string>();
  for (const origin of new Set([app.url ?? [], ...Object.values(app.services)].flat()))
    origins.set(origin, await relayTo(origin));
  const services = Object.fromEntries([
    ...Object.entries(app.services).map(([name, origin]) => [name, origins.get(origin)]),
    // A link in a mail leads to the app's own address, which must still count as the app's.
    ...[...origins.keys()].map((origin) => [origin, origin]),
  ]);
  const restart: App["restart"] = (data) => {
    restarts++;
    return Promise.resolve(app.restart?.(data));
  };
  const own = { url: origins.get(app.url), services, restart: app.restart && restart };
  return {
    app: Object.create(app, Object.getOwnPropertyDescriptors(own)),
    exchanges,
    restarts: () => restarts,
    close() {
      for (const server of servers) server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
