import type { Criterion } from "sparloop";
import { type FakeAgent, fakeAgent } from "sparloop/testing";
import { inTurn } from "../shared/in-turn";

const plan = {
  title: "CSV export",
  text: "`ledger csv FILE` prints the entries of a JSON file as CSV. csv joins text among the documented formats.",
  features: [{ id: "csv", title: "CSV", description: "One line for each entry: what it was, quoted, and its cents." }],
  sprints: [{ title: "CSV export", goal: "Entries can be exported.", features: ["csv"] }],
  pages: false,
  app: { test: "npm test", program: "node ledger.js" },
};

const exportsCsv: Criterion = {
  id: "exports-csv",
  description: "An entry with a comma and quotes stays one field.",
  features: ["csv"],
  checks: [
    {
      steps: [
        {
          do: "invoke",
          files: { "may.json": JSON.stringify([{ what: 'Tea, "{{unique}}"', cents: 250 }]) },
          args: ["csv", "may.json"],
          expect: { stdout: '"Tea, ""{{unique}}""",250' },
        },
      ],
    },
  ],
};

const CSV = `  csv: (entries) => entries.map(({ what, cents }) => '"' + what.replaceAll('"', '""') + '",' + cents).join("\\n"),\n};`;

const TEST = "test/formats.js";
const ORIGINAL = 'assert.deepEqual(Object.keys(formats), ["text"]);';
const WEAKENED = "assert.ok(formats);";
const UPDATED = 'assert.deepEqual(Object.keys(formats), ["text", "csv"]);';

/** The replies that a model would give. They go through the real tools. */
export function scriptedModel(): FakeAgent {
  return fakeAgent({
    plan: () => plan,
    propose: () => ({ criteria: [exportsCsv] }),
    review: () => ({ agreed: true }),
    build: inTurn(
      async (_task, call) => {
        await call("edit", { path: "formats.js", old: "};", new: CSV });
        await call("edit", { path: TEST, old: ORIGINAL, new: WEAKENED });
        return { summary: "Added CSV, and no test fails that passed before." };
      },
      async (_task, call) => {
        await call("edit", { path: TEST, old: WEAKENED, new: UPDATED });
        const disputes = [{ id: TEST, reason: "The spec adds a format, so the list of formats must grow." }];
        return { summary: "The test is as strict as it was, and knows of csv.", disputes };
      },
    ),
    // The evaluator is shown the change to the test, beside the spec.
    rule: ({ prompt }) => ({
      rulings: [{ id: TEST, upheld: prompt.includes(UPDATED), reason: "The list must stay exact, and gain only csv." }],
    }),
  });
}
