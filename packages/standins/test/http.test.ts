import Stripe from "stripe";
import { expect, test, vi } from "vitest";
import { standInStarter } from "../src";
import { openSwitchboard } from "../src/switchboard";
import { started } from "./started";

const payments = await started("payments");
const url = new URL(payments.env.PAYMENTS_URL);
const stripe = new Stripe(payments.env.PAYMENTS_API_KEY, {
  host: url.hostname,
  port: url.port,
  protocol: "http",
  maxNetworkRetries: 0,
});
const charge = (description: string) => stripe.charges.create({ amount: 500, currency: "eur", description });

test("Stripe's client gets the stub that its request fits, and its form is recorded as fields", async () => {
  payments.stub({ method: "post", path: "/v1/charges", when: "for ann@example.com", json: { id: "ch_1" } });
  payments.stub({ when: "for bo", status: 402, json: { error: { type: "card_error", code: "card_declined" } } });
  payments.stub({ when: "for cy", fault: "overloaded" });
  expect((await charge("for ann@example.com")).id).toBe("ch_1");
  await expect(charge("for bo")).rejects.toMatchObject({ type: "StripeCardError", code: "card_declined" });
  await expect(charge("for cy")).rejects.toMatchObject({ statusCode: 503 });
  await expect(charge("for di")).rejects.toThrow('The stand-in "payments" has no stub for POST /v1/charges.');
  expect(payments.calls({ path: "/v1/*", when: "for ann" })).toMatchObject([
    { json: { amount: "500", currency: "eur" } },
  ]);
  expect(payments.calls({ path: "/v1", when: "for ann" })).toEqual([]);
});

test("the latest stub counts, until it is taken away", async () => {
  const get = async () => (await fetch(`${url}rates?city=S%C3%A3o+Paulo`)).text();
  payments.stub({ when: "São Paulo", reply: "first" });
  const remove = payments.stub({ when: "São Paulo", reply: "second" });
  expect(await get()).toBe("second");
  remove();
  expect(await get()).toBe("first");
});

test("a connection is cut, and a body past the limit is refused", async () => {
  payments.stub({ path: "/cut", fault: "cut" });
  await expect(fetch(`${url}cut`)).rejects.toThrow("fetch failed");
  expect((await fetch(url, { method: "POST", body: new Uint8Array(33 * 2 ** 20) })).status).toBe(413);
});

test("calls that had to be forgotten are not reported as never made", async () => {
  const board = openSwitchboard("maps", 10_000);
  for (let count = 0; count < 10; count++) await board.receive({ text: "hello" });
  expect(() => board.calls()).toThrow("more than it can keep");
  expect(board.calls({ since: Date.now() + 1 })).toEqual([]);
});

test("when one stand-in cannot start, those before it are stopped", async () => {
  const stop = vi.fn(async () => {});
  const start = standInStarter({
    first: { start: async () => ({ env: {}, ports: [], stop }) },
    second: { start: () => Promise.reject(new Error("no luck")) },
  });
  await expect(start(["first", "second"])).rejects.toThrow("no luck");
  expect(stop).toHaveBeenCalledOnce();
});
