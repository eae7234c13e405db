// A step of your own. Checks use it as they use the built-in ones, and in a run the models are told of it.
import { fileURLToPath } from "node:url";
import { type Criterion, defineEvaluator, defineStep, verify } from "sparloop";
import { api } from "sparloop/evaluators";
import { z } from "zod";
import { app, GUESTBOOK, sign } from "../shared/guestbook";

const expectMail = defineStep({
  description: "{contains}. The app has put a mail with this text in $DATA_DIR/outbox.txt.",
  input: z.strictObject({ contains: z.string().min(1) }),
  async run({ contains }, { app, shell, signal }) {
    // In a run this shell is sandboxed, so a link that the app has left there leads to none of your files.
    const { stdout } = await shell.run('cat "$DATA_DIR/outbox.txt"', { env: app.env, signal });
    if (stdout.includes(contains)) return {};
    return { failure: `expected a mail with "${contains}", and the outbox holds ${JSON.stringify(stdout)}` };
  },
});

const mails = (id: string, description: string, contains: string): Criterion => ({
  id,
  description,
  checks: [{ steps: [sign, { do: "expectMail", contains }] }],
});

export const result = await verify({
  dir: fileURLToPath(GUESTBOOK),
  app,
  evaluators: [api(), defineEvaluator({ name: "mail", steps: { expectMail } })],
  contract: {
    criteria: [
      mails("tells-host", "The host hears of each guest.", "{{unique}} has signed"),
      mails("thanks-guest", "The guest is thanked, which this app does not do.", "Thank you, {{unique}}"),
    ],
  },
});

for (const { id, status, feedback } of result.criteria) console.log(`${id} ${status}. ${feedback}`);
