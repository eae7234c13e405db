import { createTransport } from "nodemailer";
import { expect, test } from "vitest";
import { started } from "./started";

const mail = await started("mail");
const transport = createTransport(mail.env.SMTP_URL);
const from = "Tarot <app@example.com>";

test("a mail is decoded, with every recipient of its envelope", async () => {
  const text = `Grüße! http://127.0.0.1:3000/reset?token=${"a=b".repeat(60)}`;
  const attachments = [{ filename: "reading.pdf", content: "%PDF" }];
  await transport.sendMail({
    from,
    to: "Ann <ann@example.com>",
    bcc: "bo@example.com",
    subject: "Réinitialiser 🔑",
    text,
    attachments,
  });
  expect(mail.calls({ when: "ann@example.com" })).toMatchObject([
    {
      text,
      json: {
        from: "app@example.com",
        to: ["ann@example.com", "bo@example.com"],
        subject: "Réinitialiser 🔑",
        attachments: ["reading.pdf"],
      },
    },
  ]);
});

test("a mail in HTML is read as text, with each link whole and on its own", async () => {
  const html = '<style>p{}</style><h1>Your key</h1><p>Go <a href="http://x.test/r?a=1&amp;b=2">here</a>, now.</p>';
  await transport.sendMail({ from, to: "cy@example.com", html });
  expect(mail.calls({ when: "cy@example.com" })[0]?.text.split(/\s+/)).toEqual([
    "Your",
    "key",
    "Go",
    "here",
    "http://x.test/r?a=1&b=2",
    ",",
    "now.",
  ]);
});

test("any login is taken", async () => {
  const auth = { user: "app", pass: "anything" };
  const withLogin = createTransport({ host: mail.env.SMTP_HOST, port: Number(mail.env.SMTP_PORT), auth });
  expect((await withLogin.sendMail({ from, to: "di@example.com", text: "Hi" })).accepted).toEqual(["di@example.com"]);
});

test("a stub has a mail refused", async () => {
  mail.stub({ when: "ed@example.com", fault: "overloaded" });
  mail.stub({ when: "flo@example.com", status: 550 });
  await expect(transport.sendMail({ from, to: "ed@example.com", text: "Hi" })).rejects.toMatchObject({
    responseCode: 451,
  });
  await expect(transport.sendMail({ from, to: "flo@example.com", text: "Hi" })).rejects.toMatchObject({
    responseCode: 550,
  });
});
