import type { Criterion } from "sparloop";
import { type FakeAgent, fakeAgent } from "sparloop/testing";
import { writeFolder } from "../shared/files";
import { inTurn } from "../shared/in-turn";

const plan = {
  title: "median",
  text: "It reads numbers from standard input and prints their median. With none, it exits with 2 and says why.",
  features: [{ id: "median", title: "The median", description: "The middle number, or the mean of the middle two." }],
  sprints: [{ title: "The command", goal: "It prints the median.", features: ["median"] }],
  pages: false,
  stack: "node-cli",
};

const printsMedian: Criterion = {
  id: "prints-median",
  description: "It prints the median, and refuses empty input.",
  features: ["median"],
  checks: [
    { steps: [{ do: "invoke", stdin: "3 1 2", expect: { stdout: "2" } }] },
    { steps: [{ do: "invoke", stdin: "", expect: { exitCode: 2, stderr: { contains: "numbers" } } }] },
  ],
};

const MIXED_LENGTHS = [{ do: "invoke", stdin: "9 10 200", expect: { stdout: "10" } }];

/** The replies that a model would give. They go through the real tools. */
export function scriptedModel(): FakeAgent {
  return fakeAgent({
    plan: () => plan,
    propose: () => ({ criteria: [printsMedian] }),
    review: () => ({ agreed: true }),
    build: inTurn(
      async (_task, call) => {
        await writeFolder(call, new URL("tool", import.meta.url));
        return { summary: "The command is done, and its tests pass." };
      },
      async (_task, call) => {
        await call("edit", { path: "median.js", old: "toSorted()", new: "toSorted((a, b) => a - b)" });
        return { summary: "The numbers were sorted as text." };
      },
    ),
    async judge(_task, call) {
      // This is refused: a `run` step works in the checkout, so the judge does not have it.
      await call("act", { steps: [{ do: "run", command: "cat median.js" }] });

      const works = (await call("act", { steps: MIXED_LENGTHS })).includes("Every step passed");
      if (!works) {
        const description = "The median of 9, 10 and 200 is 10.";
        await call("report_bug", { title: "Numbers of different lengths", description, steps: MIXED_LENGTHS });
      }
      const verdict = works
        ? { score: 9, feedback: "It does its one job well." }
        : { score: 4, feedback: "It gives wrong answers." };
      const rubric = ["product-depth", "functionality", "usability", "robustness"];
      return {
        scores: rubric.map((id) => ({ id, evidence: ["e1"], explanation: "Tried on mixed input.", ...verdict })),
      };
    },
  });
}
