import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape as percentDecoded } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import type { Call, Stub } from "@sparloop/core";

/** What Anthropic's API takes at most. */
const MAX_BODY_BYTES = 32 * 2 ** 20;

/** An HTTP answer, in the pieces in which it is written. */
export interface Outgoing {
  status: number;
  headers: Record<string, string>;
  pieces: string[];
  /** How it goes out. */
  manner?: Pick<Stub, "fault" | "delayMs" | "chunkMs">;
}

/** An answer with a JSON body. */
export function jsonAnswer(status: number, body: unknown): Outgoing {
  return { status, headers: { "content-type": "application/json" }, pieces: [JSON.stringify(body)] };
}

/** Serves on a free port of 127.0.0.1, with `answer` for every request. */
export async function serve(
  answer: (call: Call) => Promise<Outgoing>,
): Promise<{ url: string; port: number; stop(): Promise<void> }> {
  const server = createServer(async (request, response) => {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    const outgoing = await read(request)
      .then((call) => (call ? answer(call) : problem(413, `A request is at most ${MAX_BODY_BYTES / 2 ** 20} MB.`)))
      .catch((error: Error) => problem(500, `The stand-in failed: ${error.message}`));
    await write(outgoing, response, gone.signal).catch(() => response.destroy());
  });
  // A server that closes idle connections races with clients that reuse them.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** An error in the shape that most APIs' clients can show. */
export function problem(status: number, message: string): Outgoing {
  return jsonAnswer(status, { error: { message } });
}

/** Resolves to undefined for a body that is too large. */
async function read(request: IncomingMessage): Promise<Call | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (bytes > MAX_BODY_BYTES) return undefined;
  const text = Buffer.concat(chunks).toString();
  const [, path = "", query = ""] = /^([^?]*)\??(.*)$/s.exec(request.url ?? "") ?? [];
  const headers = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
  const isForm = /x-www-form-urlencoded/i.test(headers["content-type"] ?? "");
  return {
    method: request.method,
    path: percentDecoded(path),
    query: percentDecoded(query.replaceAll("+", " ")),
    headers,
    text,
    json: text === "" ? fieldsOf(query) : (parsed(text) ?? (isForm ? fieldsOf(text) : undefined)),
  };
}

function fieldsOf(form: string): Record<string, string | string[]> {
  const fields = new URLSearchParams(form);
  const oneOrAll = (values: string[]): string | string[] => (values.length > 1 ? values : values.join());
  return Object.fromEntries([...new Set(fields.keys())].map((name) => [name, oneOrAll(fields.getAll(name))]));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An answer that is cut or stalls gets halfway if it is a stream, and nowhere if it is not. */
async function write(outgoing: Outgoing, response: ServerResponse, signal: AbortSignal): Promise<void> {
  const { status, headers, pieces, manner: { fault, delayMs, chunkMs } = {} } = outgoing;
  const breaks = fault === "cut" || fault === "stall";
  if (delayMs) await sleep(delayMs, undefined, { signal });
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (!breaks && pieces.length <= 1) return void response.end(pieces[0]);
  for (const [index, piece] of (breaks ? pieces.slice(0, Math.floor(pieces.length / 2)) : pieces).entries()) {
    if (chunkMs && index > 0) await sleep(chunkMs, undefined, { signal });
    if (signal.aborted) return;
    await new Promise((written) => response.write(piece, written));
  }
  if (fault === "cut") response.socket?.destroySoon();
  else if (!breaks) response.end();
}
