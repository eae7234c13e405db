// A design run. It starts from the stock look, stalls, pivots, and ends on a round that is not its last.
import { runHarness } from "sparloop";
import { tempFolder } from "../shared/files";
import { narrate } from "../shared/narrate";
import { scriptedDesigner } from "./designer";
import { scriptedJudge } from "./judge";

export const generator = scriptedDesigner();
export const evaluator = scriptedJudge();

export const result = await runHarness({
  prompt: "A page that tells rock-poolers the next low tide, in metres or feet",
  workspace: await tempFolder("low-water"),
  mode: "design",
  stack: "static",
  agents: { generator, evaluator },
  // What must work. How it looks is for the design rubric, which judge() scores in every round.
  contract: {
    criteria: [
      {
        id: "next-tide",
        description: "The page gives the time of the next low tide.",
        checks: [
          {
            steps: [
              { do: "goto", path: "/" },
              { do: "expect", target: { text: "14:20" } },
            ],
          },
        ],
      },
    ],
  },
  limits: { minRounds: 6 },
  onEvent: narrate,
});

console.log(`Round ${result.sprints[0]?.best} is in ${result.workdir}`);
console.log(`To see every round: npx sparloop report --dir ${result.workdir}`);
