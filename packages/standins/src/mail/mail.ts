import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { StandInContext, StandInServer } from "@sparloop/core";
import { convert } from "html-to-text";
import PostalMime from "postal-mime";
import { SMTPServer, type SMTPServerDataStream, type SMTPServerEnvelope } from "smtp-server";

const MAX_BYTES = 25 * 2 ** 20;

/** Each link follows its label as a word of its own, and nothing is wrapped or put in capitals. */
const AS_READ = {
  wordwrap: false as const,
  selectors: [
    { selector: "a", options: { linkBrackets: [" ", " "] as [string, string], hideLinkHrefIfSameAsText: true } },
    { selector: "img", format: "skip" },
    ...["h1", "h2", "h3", "h4", "h5", "h6", "td", "th"].map((selector) => ({ selector, format: "block" })),
  ],
};

/** Starts an SMTP server that takes any login and any address, and delivers nothing. */
export async function startMail({ receive }: StandInContext): Promise<StandInServer> {
  const sockets = new Set<Socket>();

  async function accept(stream: SMTPServerDataStream, envelope: SMTPServerEnvelope): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream) if (!stream.sizeExceeded) chunks.push(chunk);
    if (stream.sizeExceeded) throw refusal(552, `A mail is at most ${MAX_BYTES / 2 ** 20} MB.`);
    const mail = await PostalMime.parse(Buffer.concat(chunks));
    const { html, subject = "" } = mail;
    const text = [mail.text, html && convert(html, AS_READ)].flatMap((part) => part?.trim() || []).join("\n\n");
    const to = envelope.rcptTo.map(({ address }) => address);
    const answer = await receive({
      summary: `To: ${to.join(", ")}\nSubject: ${subject}\n\n${text}`,
      headers: Object.fromEntries(mail.headers.map(({ key, value }) => [key, value])),
      text,
      json: {
        from: mail.from?.address ?? (envelope.mailFrom ? envelope.mailFrom.address : ""),
        to,
        subject,
        html,
        attachments: mail.attachments.map(({ filename }) => filename),
      },
    });
    if (answer?.delayMs) await sleep(answer.delayMs, undefined, { ref: false });
    const status = answer?.status ?? (answer?.fault ? 451 : 250);
    if (status >= 400) throw refusal(status, answer?.reply ?? "The mail was not accepted.");
  }

  const server = new SMTPServer({
    logger: false,
    size: MAX_BYTES,
    authOptional: true,
    allowInsecureAuth: true,
    // Clients take STARTTLS where it is offered, and would then refuse a certificate that nobody signed.
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username }, _, done) => done(null, { user: username || "anyone" }),
    onData: (stream, { envelope }, done) => void accept(stream, envelope).then(() => done(), done),
  });
  // A client that hangs up is reported as an error of the server.
  server.on("error", () => {});
  server.server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${port}`, SMTP_HOST: "127.0.0.1", SMTP_PORT: String(port) },
    ports: [port],
    async stop() {
      server.server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}
