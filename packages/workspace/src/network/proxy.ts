import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { connect as connectSecurely } from "node:tls";
import { messageOf } from "@sparloop/core";
import { openSocket, proxyHeaders, serveLoopback, splice } from "@sparloop/system";
import { canonical, parseRule } from "./rules";

/** Finds the way to a host, or rejects with the reason why there is none. */
export type FindWay = (host: string, port: number) => Promise<{ open(): Promise<Duplex>; proxy?: URL }>;

/** Starts an HTTP proxy on loopback. It is for the harness's browser, and for commands that can get out no other way. */
export function startProxy(findWay: FindWay): ReturnType<typeof serveLoopback> {
  const server = createServer({ requestTimeout: 0 }, (incoming, response) => {
    forward(incoming, response, findWay).catch((error: unknown) => response.writeHead(502).end(messageOf(error)));
  });
  server.on("connect", async ({ url = "" }: IncomingMessage, socket: Duplex, head: Buffer) => {
    try {
      const { host, port } = parseRule(url) ?? {};
      if (!host || !port) throw new Error("CONNECT takes host:port.");
      const target = await (await findWay(host, port)).open();
      socket.write("HTTP/1.1 200 Connected\r\n\r\n");
      if (head.length > 0) target.write(head);
      splice(socket, target);
    } catch (error) {
      socket.end(`HTTP/1.1 502 ${messageOf(error).replace(/[^ -~]/g, " ")}\r\n\r\n`);
    }
  });
  return serveLoopback(server.unref());
}

/** The variables that send programs to a proxy, in place of any that the user has set. */
export function proxyEnv(url: string): Record<string, string> {
  const proxies = ["http_proxy", "https_proxy", "npm_config_proxy", "npm_config_https_proxy", "pip_proxy"];
  const settings = {
    ...Object.fromEntries(proxies.map((name) => [name, url])),
    no_proxy: "localhost,127.0.0.1,::1",
    npm_config_noproxy: "localhost,127.0.0.1,::1",
    all_proxy: "",
    node_use_env_proxy: "1",
  };
  return {
    ...settings,
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name.toUpperCase(), value])),
  };
}

/** Passes on a request that names its whole URL, as clients send plain HTTP to a proxy, and some HTTPS too. */
async function forward(incoming: IncomingMessage, response: ServerResponse, findWay: FindWay): Promise<void> {
  const url = new URL(incoming.url ?? "");
  const isSecure = url.protocol === "https:";
  const way = await findWay(canonical(url.hostname), Number(url.port) || (isSecure ? 443 : 80));
  // Many proxies tunnel only to port 443.
  const next = !isSecure && way.proxy?.protocol === "http:" ? way.proxy : undefined;
  const plain = await (next ? openSocket({ host: next.hostname, port: Number(next.port) || 80 }) : way.open());
  const socket = isSecure ? connectSecurely({ socket: plain, host: url.hostname, servername: url.hostname }) : plain;
  const { "proxy-authorization": _, "proxy-connection": __, ...headers } = incoming.headers;
  const outgoing = request({
    method: incoming.method,
    path: next ? url.href : url.pathname + url.search,
    headers: { ...headers, host: url.host, connection: "close", ...(next && proxyHeaders(next)) },
    createConnection: () => socket as Socket,
  });
  outgoing.on("response", (answer) => {
    // Node reads status codes that it refuses to write.
    if ((answer.statusCode ?? 0) < 100) return void response.destroy();
    answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  response.on("close", () => socket.destroy());
  incoming.pipe(outgoing.on("error", () => response.destroy()));
}
