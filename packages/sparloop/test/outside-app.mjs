// An app that uses a model, mail and payments through their real clients. With FLAWED set, its reading is canned, its
// reset link works twice, it charges twice, and it believes any webhook.
import { createHmac, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { createTransport } from "nodemailer";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";

const { APP_URL, FLAWED, PAYMENTS_URL, PAYMENTS_WEBHOOK_SECRET: secret, SMTP_URL, STRIPE_KEY } = process.env;
const { hostname: host, port } = new URL(PAYMENTS_URL);
const stripe = new Stripe(STRIPE_KEY, { host, port, protocol: "http" });
const tokens = new Set();

const routes = {
  async "/reading"({ body }) {
    if (FLAWED) return { reading: "The cards foretell change." };
    const messages = [{ role: "user", content: JSON.parse(body).question }];
    const stream = new Anthropic().messages.stream({
      model: "claude-sonnet-5-6",
      max_tokens: 500,
      system: "Read the Tower.",
      messages,
    });
    return { reading: await stream.finalText() };
  },
  async "/forgot"({ body }) {
    const token = randomUUID();
    tokens.add(token);
    const mail = { from: "app@example.com", to: JSON.parse(body).email, subject: "Reset your password" };
    await createTransport(SMTP_URL).sendMail({ ...mail, text: `Go to ${APP_URL}/reset?token=${token}.` });
  },
  "/reset"({ query }) {
    if (!tokens.has(query.get("token"))) throw new Error("This link has been used.");
    if (!FLAWED) tokens.delete(query.get("token"));
  },
  async "/buy"({ body }) {
    const charge = () => stripe.charges.create({ amount: 500, currency: "eur", description: JSON.parse(body).item });
    if (FLAWED) await charge();
    return charge();
  },
  "/stripe": ({ body, headers }) => FLAWED || stripe.webhooks.constructEvent(body, headers["stripe-signature"], secret),
  "/standard": ({ body, headers }) => FLAWED || new Webhook(secret).verify(body, headers),
  "/hmac"({ body, headers }) {
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    if (!FLAWED && headers["x-hub-signature-256"] !== signature) throw new Error("The signature is wrong.");
  },
};

createServer(async (request, response) => {
  const { pathname, searchParams: query } = new URL(request.url, APP_URL);
  try {
    const result = await routes[pathname]?.({ query, headers: request.headers, body: await text(request) });
    response.end(JSON.stringify(result ?? {}));
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ error: error.message }));
  }
}).listen(process.env.PORT);
