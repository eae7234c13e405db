// A plugin that measures a signed-in page: in a step that checks can use, and as a judge that browses.
import { fileURLToPath } from "node:url";
import { type Criterion, defineEvaluator, verify } from "sparloop";
import { browser, definePageStep, matcherSchema, mismatch, pageOf, targetSchema } from "sparloop/evaluators";
import { z } from "zod";

const expectHeight = definePageStep({
  description: "{target, px: a matcher}. The target is that high.",
  input: z.strictObject({ target: targetSchema, px: matcherSchema }),
  async run({ target, px }, { find }) {
    const wrong = mismatch(px, (await (await find(target)).boundingBox())?.height);
    return { failure: wrong && `height: ${wrong}` };
  },
});

const signIn = { do: "use", flow: "sign in" };

const sizes = defineEvaluator({
  name: "sizes",
  steps: { expectHeight },
  judges: true,
  async evaluate(context) {
    const session = context.checker.open(context, context.contract.flows);
    try {
      await session.run(signIn);
      const { page } = await pageOf(session.context(""));
      const heights = await page.getByRole("button").evaluateAll((all) => all.map((one) => one.clientHeight));
      const score = (10 * heights.filter((height) => height >= 44).length) / heights.length;
      return context.criteria.map(({ id }) => ({ id, score, feedback: `Buttons are ${heights.join(", ")} px high.` }));
    } finally {
      await session.close();
    }
  },
});

const tappable = (id: string, name: string): Criterion => ({
  id,
  description: `"${name}" is easy to tap.`,
  checks: [{ steps: [signIn, { do: "expectHeight", target: { role: "button", name }, px: { gte: 44 } }] }],
});

export const result = await verify({
  dir: fileURLToPath(new URL(".", import.meta.url)),
  app: { start: "node server.mjs" },
  evaluators: [browser(), sizes],
  contract: {
    flows: {
      "sign in": [
        { do: "goto", path: "/" },
        { do: "click", target: { role: "button", name: "Sign in" } },
      ],
    },
    criteria: [
      tappable("save", "Save"),
      tappable("sign-out", "Sign out"),
      { id: "roomy", description: "It is roomy." },
    ],
  },
});

for (const { id, status, feedback } of result.criteria) console.log(`${id} ${status}. ${feedback}`);
