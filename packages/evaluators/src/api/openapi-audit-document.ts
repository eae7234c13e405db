import type { CheckTarget } from "@sparloop/core";
import { readInside } from "@sparloop/system";
import type { SeenResponse } from "./openapi-audit-validator";

const MAX_BODY_BYTES = 5_000_000;
const TIMEOUT_MS = 5000;
const SERVED_AT = [
  "/openapi.json",
  "/openapi.yaml",
  "/api/openapi.json",
  "/api/v1/openapi.json",
  "/swagger.json",
  "/api-docs.json",
  "/v3/api-docs",
];
const FILES = ["", "docs/", "api/", "backend/", "server/"].flatMap((folder) =>
  ["json", "yaml", "yml"].map((extension) => `${folder}openapi.${extension}`),
);
/** Tells a document from the page that a single-page app gives for every path. */
const DECLARES_VERSION = /(?:^|[{,] *)[\t ]*["']?openapi["']? *: *["']?3\./m;

/** An OpenAPI document, and the service that it describes. */
export interface OpenApiDocument {
  /** The path that serves it, or its file. */
  source: string;
  origin: string;
  text: string;
}

/** The document that each of the app's services serves, or else the one in the checkout. */
export async function findDocuments({ app, workdir, signal }: CheckTarget): Promise<OpenApiDocument[]> {
  if (!app.url) return [];
  const documents: OpenApiDocument[] = [];
  for (const origin of new Set([...Object.values(app.services), app.url])) {
    for (const source of SERVED_AT) {
      const response = await get(origin, source, signal);
      if (response?.status !== 200 || !DECLARES_VERSION.test(response.text)) continue;
      if (!documents.some(({ text }) => text === response.text))
        documents.push({ source, origin, text: response.text });
      break;
    }
  }
  if (documents.length > 0) return documents;

  for (const source of FILES) {
    const text = readInside(workdir, source, MAX_BODY_BYTES);
    if (text !== undefined) return [{ source, origin: app.url, text }];
  }
  return [];
}

/** A GET that follows no redirect. There is no answer if it is slow, endless or refused. */
export async function get(origin: string, path: string, signal: AbortSignal): Promise<SeenResponse | undefined> {
  // The slash ends the host's name, whatever the document gives as a path.
  const url = `${new URL(origin).origin}/${path.replace(/^\//, "")}`;
  const deadline = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.any([signal, deadline]) });
    const contentType = response.headers.get("content-type") ?? "";
    if (contentType.includes("event-stream")) return void (await response.body?.cancel());
    let size = 0;
    const capped = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        if (size > MAX_BODY_BYTES || deadline.aborted) throw new Error("The body is too long.");
        controller.enqueue(chunk);
      },
    });
    const text = await new Response(response.body?.pipeThrough(capped)).text();
    return { method: "GET", url, status: response.status, contentType, text };
  } catch {
    signal.throwIfAborted();
    return undefined;
  }
}
