import { once } from "node:events";
import { request } from "node:http";
import { request as requestSecurely } from "node:https";
import { type AddressInfo, connect, type Server, type Socket, type TcpNetConnectOpts } from "node:net";
import type { Duplex } from "node:stream";

/** Joins two connections. A half-close is passed on as one, and so is a reset. It uses nothing from outside itself. */
export function splice(one: Duplex, other: Duplex): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as [Duplex, Duplex & Partial<Socket>][]) {
    const closed = (): void => {
      // Only a plain TCP socket can be reset.
      const canReset = to.remotePort && !("encrypted" in to) && !to.writableEnded;
      if (!from.readableEnded && canReset) to.resetAndDestroy?.();
      else if (!from.readableEnded || to.writableFinished) to.destroy();
      else to.once("finish", () => to.destroy());
    };
    from.on("error", () => {}).pipe(to);
    if (from.destroyed) closed();
    else from.once("close", closed);
  }
}

/** Opens a connection that {@link splice} can use. */
export async function openSocket(options: TcpNetConnectOpts): Promise<Socket> {
  const socket = connect({ allowHalfOpen: true, noDelay: true, ...options });
  await once(socket, "connect");
  return socket.on("error", () => {});
}

/** Connects to a port of this machine, over IPv4 or else IPv6. */
export function openLoopback(port: number): Promise<Socket> {
  return openSocket({ host: "127.0.0.1", port }).catch((error: unknown) =>
    openSocket({ host: "::1", port }).catch(() => Promise.reject(error)),
  );
}

/** Has a server listen on 127.0.0.1, by default on a free port. `close` also ends its connections. */
export async function serveLoopback(server: Server, port = 0): Promise<{ port: number; close(): void }> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket.on("error", () => {}).once("close", () => sockets.delete(socket)));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** The header that signs in to a proxy whose URL holds a password. */
export function proxyHeaders({ username, password }: URL): Record<string, string> {
  const user = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  return username ? { "proxy-authorization": `Basic ${user}` } : {};
}

/** Connects to `host:port` through an HTTP proxy. It rejects with the reason that the proxy gives. */
export async function tunnel(proxy: URL, address: string): Promise<Socket> {
  const send = proxy.protocol === "https:" ? requestSecurely : request;
  const headers = { host: address, ...proxyHeaders(proxy) };
  const asking = send(proxy.origin, { method: "CONNECT", path: address, headers, agent: false }).end();
  const [{ statusCode, statusMessage }, socket, head] = await once(asking, "connect");
  socket.on("error", () => {});
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`the proxy answered ${statusCode} ${statusMessage}`);
  }
  socket.allowHalfOpen = true;
  if (head.length > 0) socket.unshift(head);
  return socket.setNoDelay();
}
