// A run inside your own program: typed events, a budget, and a resume once the budget is raised.
import { createHarness, type RunResult } from "sparloop";
import { api } from "sparloop/evaluators";
import { tempFolder } from "../shared/files";
import { app, contract } from "../shared/guestbook";
import { scriptedModel } from "./model";

const options = {
  prompt: "A guestbook",
  workspace: await tempFolder("guestbook"),
  runId: "guestbook",
  agent: scriptedModel(),
  evaluators: [api()],
  app,
  contract,
};

function runWithin(usd: number): Promise<RunResult> {
  const harness = createHarness({ ...options, budget: { usd } });
  harness.on("round.started", ({ round }) => console.log(`round ${round}`));
  harness.on("tool.called", ({ role, name }) => console.log(`  the ${role} calls ${name}`));
  harness.on("usage", (spent) => console.log(`  spent $${spent.usd}`));
  harness.on("check.ended", ({ result }) => console.log(`  ${result.criterion} ${result.status}`));
  harness.on("run.ended", ({ status, reason }) => console.log(reason ? `${status}: ${reason}` : status));
  return harness.run();
}

export const stopped = await runWithin(1);
// The same runId resumes the run. Nothing that was finished is done again.
export const result = await runWithin(5);

console.log(`$${result.usage.usd} in all`);
