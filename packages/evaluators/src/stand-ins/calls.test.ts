import { expect, test } from "vitest";
import { expectCall } from "./expect-call-step";
import { expectMail } from "./expect-mail-step";

/** Takes a step while the app has sent `first`, and sends `later` once the step has had its first look. */
async function take(step, input, first, later = []) {
  const sent = [...first];
  const calls = () => sent.map((text) => ({ text, summary: text, json: { to: [], subject: "", attachments: [] } }));
  const context = { app: { standIns: { mail: { calls } } }, signal: new AbortController().signal };
  const outcome = step.run({ service: "mail", timeoutMs: 0, ...input }, context);
  sent.push(...later);
  return outcome;
}

const not = { contains: "4111" };

test.each([
  ["expectCall", expectCall],
  ["expectMail", expectMail],
])("a denial in %s holds for earlier calls and for one right behind", async (_, step) => {
  const deny = (first, later) => take(step, { text: { not } }, first, later);
  const leak = { failure: expect.stringContaining('saw "Card 4111"'), conclusive: true };
  const [earlier, later, none] = await Promise.all([
    deny(["Card 4111", "Hi"]),
    deny(["Hi"], ["Card 4111"]),
    deny(["Hi"], ["Bye"]),
  ]);
  expect([earlier, later, none.failure]).toMatchObject([leak, leak, undefined]);
});

test("what stands beside a denial is asked of one mail only", async () => {
  const { failure } = await take(expectMail, { text: { contains: "Reset", not } }, ["Welcome", "Reset"], ["Bye"]);
  expect(failure).toBeUndefined();
});
