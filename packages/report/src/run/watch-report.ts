import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, SparloopError } from "@sparloop/core";
import { fingerprint, renderDocument } from "../page/document";
import { type Attachments, loadAttachments } from "./attachments";
import { LIVE_SCRIPT } from "./live-script";
import { entriesOf, type RunRecord } from "./record";
import { composeReport, type ReportOptions, readRecord } from "./render-report";

/** Which run to serve, and where. */
export interface WatchReportOptions extends ReportOptions {
  /** A port on 127.0.0.1. By default, a free one. */
  port?: number;
}

/** A report that is being served. */
export interface ReportServer {
  /** Where to open it. The path is a secret, because the generator can reach loopback and must not read the report. */
  url: string;
  /** Stops serving. Calling it again does nothing. */
  close(): Promise<void>;
}

interface Answer {
  status: number;
  body?: string;
  headers?: Record<string, string>;
}

const HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** Serves a run's report on loopback. An open page follows the journal, and keeps what the reader has opened. */
export async function watchReport(options: WatchReportOptions): Promise<ReportServer> {
  await readRecord(options);
  const root = `/${randomBytes(16).toString("hex")}/`;
  let loaded: { evaluations: number; attachments: Attachments } | undefined;

  // Spend is journaled at every model call, but files change only when a round is evaluated.
  async function attachmentsOf(record: RunRecord): Promise<Attachments> {
    const evaluations = entriesOf(record.journal, "round.evaluated").length;
    if (loaded?.evaluations !== evaluations)
      loaded = { evaluations, attachments: await loadAttachments(options.store, record) };
    return loaded.attachments;
  }

  async function answer({ headers, url = "" }: IncomingMessage): Promise<Answer> {
    // A site can point a name of its own at 127.0.0.1, and the browser then sends that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) {
      return { status: 403, body: "The report answers only to 127.0.0.1 and localhost." };
    }
    const [path] = url.split("?");
    if (path !== root && path !== `${root}pictures.css`) {
      return { status: 404, body: "Nothing is here. Open the report by the whole address that you were given." };
    }
    const record = await readRecord(options);
    const etag = `"${record.journal.length}"`;
    if (headers["if-none-match"] === etag) return { status: 304 };
    const attachments = await attachmentsOf(record);
    if (path !== root) return { status: 200, body: attachments.css, headers: { "content-type": "text/css" } };
    const live = { script: LIVE_SCRIPT, stylesheet: `pictures.css?${fingerprint(attachments.css)}` };
    const body = renderDocument({ ...composeReport(record, attachments), live });
    return { status: 200, body, headers: { "content-type": "text/html; charset=utf-8", etag } };
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(request).catch(
      (error): Answer => ({ status: 500, body: messageOf(error) }),
    );
    response.writeHead(status, { ...HEADERS, ...headers }).end(body);
  });
  try {
    await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  } catch (cause) {
    const message = `The report cannot be served on port ${options.port ?? 0}: ${messageOf(cause)}. Choose another port, or none.`;
    throw new SparloopError("misuse", message, { cause });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
