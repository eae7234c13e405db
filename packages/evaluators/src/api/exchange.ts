import { once } from "node:events";
import { request as http, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { LIMITS } from "../checks/limits";

/** A request as it goes over the wire. */
export interface Outgoing {
  url: URL;
  method: string;
  /** With names in lower case. */
  headers: Record<string, string>;
  body?: Buffer;
}

/** A whole answer. */
export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** The app sent more than may be read. */
export class BodyTooLarge extends Error {}

/**
 * Sends one request on a connection of its own, and reads the answer. Unlike `fetch`, `node:http` sends headers and
 * bodies as they are given, and can hold a request back once it is connected: nothing is sent until `gate` resolves.
 */
export async function exchange(
  { url, method, headers, body }: Outgoing,
  { signal, gate }: { signal: AbortSignal; gate?(): Promise<void> },
): Promise<Answer> {
  const length = body === undefined ? {} : { "content-length": String(body.length) };
  // Node writes a header one byte a character, so this sends it as UTF-8.
  const bytes = Object.entries(headers).map(([name, value]) => [name, Buffer.from(value).toString("latin1")]);
  const options = { method, headers: { ...length, ...Object.fromEntries(bytes) }, agent: false, signal };
  const request = (url.protocol === "https:" ? https : http)(url, options);
  try {
    const answered = new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("upgrade", resolve).on("error", reject);
    });
    if (gate) {
      const connected = once(request, "socket").then(([socket]) => socket.connecting && once(socket, "connect"));
      await Promise.race([connected.then(gate), answered]);
    }
    request.end(body);
    const response = await answered;
    const text = response.statusCode === 101 ? "" : await read(response, method);
    if (response.statusCode === 101) response.socket.destroy();
    return { status: response.statusCode ?? 0, headers: response.headers, text };
  } finally {
    request.destroy();
  }
}

const DECODERS: Record<string, () => NodeJS.ReadWriteStream & Readable> = {
  gzip: createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

async function read(response: IncomingMessage, method: string): Promise<string> {
  const encoding = response.headers["content-encoding"] ?? "";
  const hasBody = method !== "HEAD" && response.statusCode !== 204 && response.statusCode !== 304;
  const decoder = hasBody && Object.hasOwn(DECODERS, encoding) ? DECODERS[encoding]?.() : undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of decoder ? pipeline(response, decoder, () => {}) : response) {
    size += chunk.length;
    if (size > LIMITS.responseBytes)
      throw new BodyTooLarge(`the body is past the limit of ${LIMITS.responseBytes} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
