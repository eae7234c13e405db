// The studio on HTTP. It has no accounts, so it answers only its own page, on loopback.

import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { SparloopError } from "sparloop";
import type { Order, Studio, Version } from "./studio.js";

const LARGEST_FORM = 21 * 2 ** 20;
const PAGE: Record<string, [file: string, type: string]> = {
  "/": ["index.html", "text/html"],
  "/page.css": ["page.css", "text/css"],
  "/page.js": ["page.js", "text/javascript"],
  "/views.js": ["views.js", "text/javascript"],
};

/** A server that is not listening yet. */
export function studioServer(studio: Studio, about: { isScripted: boolean }): Server {
  async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    const [, app = "", runId = "", action] = pathname.match(/^\/apps\/([0-9a-f]{12})\/(\d+)\/([a-z-]+)$/) ?? [];
    const version = { app, runId };
    const send = (type: string, body: string | Uint8Array | undefined) =>
      response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
    const json = (value: unknown) => send("application/json", JSON.stringify(value ?? {}));
    const [file, type = ""] = PAGE[pathname] ?? [];
    if (file) return send(`${type}; charset=utf-8`, await readFile(new URL(`page/${file}`, import.meta.url)));

    switch (`${request.method} ${action ?? pathname}`) {
      case "GET /apps":
        return json({ ...about, versions: await studio.versions() });
      case "POST /apps":
        return json(await studio.create(await orderOf(request)));
      case "POST follow-up":
        return json(await studio.followUp(version, await orderOf(request)));
      case "POST approve":
        return json(await studio.approve(version));
      case "POST revise":
        return json(await studio.revise(version, (await orderOf(request)).prompt));
      case "POST say":
        return json(await studio.say(version, (await orderOf(request)).prompt));
      case "POST pause":
        return json(await studio.pause(version));
      case "POST resume":
        return json(await studio.resume(version));
      case "POST preview":
        return json({ url: await studio.preview(version) });
      case "GET events":
        return stream(version, request, response);
      case "GET screenshot":
        return send("image/jpeg", await studio.screenshot(version, ...numbers(searchParams)));
      case "GET report":
        return send("text/html; charset=utf-8", await studio.report(version));
      case "GET download":
        return send("application/zip", await studio.download(version));
      default:
        return send("text/plain", undefined);
    }
  }

  /** The stream ends whenever nothing drives the run. The browser then asks again, from its last event on. */
  async function stream(version: Version, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on("close", () => gone.abort()).setHeader("content-type", "text/event-stream");
    for await (const event of studio.events(version, Number(request.headers["last-event-id"] ?? -1) + 1, gone.signal))
      response.write(`retry: 700\nid: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  }

  return createServer(async (request, response) => {
    // A preview is model-written code on another port, and any site can aim a form at loopback.
    const { host = "", origin = `http://${host}` } = request.headers;
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(host) || origin !== `http://${host}`)
      return response.writeHead(403).end();
    response.setHeader("x-frame-options", "deny");
    await route(request, response).catch((error: unknown) => {
      // Messages can name the server's folders, or quote an app's log. The customer gets those that do neither.
      const isTheirs = SparloopError.is(error, "misuse") && !error.message.includes("/");
      if (!isTheirs) console.error(error);
      if (response.headersSent) return response.end();
      const message = isTheirs ? error.message : "That did not work. The server's log says why.";
      return response
        .writeHead(isTheirs ? 400 : 500, { "content-type": "application/json" })
        .end(JSON.stringify({ message }));
    });
  });
}

function numbers(query: URLSearchParams): [seq: number, index: number] {
  return [Number(query.get("seq")), Number(query.get("index"))];
}

async function orderOf(request: IncomingMessage): Promise<Order> {
  if (!(Number(request.headers["content-length"]) <= LARGEST_FORM))
    throw new SparloopError("misuse", "A picture may have 20 MB. Choose a smaller one.");
  const headers = { "content-type": request.headers["content-type"] ?? "" };
  const form = await new Response(Readable.toWeb(request) as ReadableStream, { headers }).formData();
  const [prompt, picture] = [String(form.get("prompt") ?? "").trim(), form.get("picture")];
  if (!prompt) throw new SparloopError("misuse", "Write a few words first.");
  const isGiven = picture instanceof File && picture.size > 0;
  return {
    prompt,
    attachments: isGiven ? [{ name: picture.name, data: new Uint8Array(await picture.arrayBuffer()) }] : [],
  };
}
