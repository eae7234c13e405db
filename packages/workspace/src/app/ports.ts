import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** The system may offer a port again before the app that was given it has begun to listen. */
const recent = new Set<number>();

/** A port that nothing listens on, and that this process has not handed out lately. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  if (recent.has(port)) return freePort();
  recent.add(port);
  if (recent.size > 1000) recent.delete(recent.values().next().value as number);
  return port;
}

/** The loopback address, as a URL writes it, on which a port takes connections. */
export async function openHost(port: number): Promise<string | undefined> {
  for (const host of ["127.0.0.1", "::1"]) {
    const socket = connect({ host, port });
    const open = await once(socket, "connect", { signal: AbortSignal.timeout(1000) }).catch(() => undefined);
    socket.on("error", () => {}).destroy();
    if (open) return host === "::1" ? "[::1]" : host;
  }
  return undefined;
}

/** Whether a port is in use: by a listener, or as the near end of some program's connection. */
export async function isTaken(port: number): Promise<boolean> {
  if (await openHost(port)) return true;
  return new Promise((resolve) => {
    const server = createServer().once("error", () => resolve(true));
    server.listen(port, "127.0.0.1", () => server.close(() => resolve(false)));
  });
}
