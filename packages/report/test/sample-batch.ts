import { resultOf } from "@sparloop/core";
import { sampleRun } from "./sample-run";

/** Two configurations that ran, and one that has not started. */
export function sampleBatch(say = (text) => text) {
  const sample = resultOf(sampleRun().journal);
  const row = (job, configuration, rest) => ({
    job: say(job),
    configuration: say(configuration),
    prompt: say(sample.prompt),
    ...rest,
  });
  const ended = (status, usd, unpricedCalls = 0, message = undefined) => ({
    result: { ...sample, status, message, durationMs: usd * 60_000, usage: { ...sample.usage, usd, unpricedCalls } },
  });
  const criteria = [
    { id: say("search"), kind: "gate", status: "failed", feedback: say('Step 3: no "Leek soup" is on the page.') },
    { id: "saves", kind: "gate", status: "passed", feedback: "" },
  ];
  const failed = {
    ...ended("failed", 8, 0, say("It did not pass in 3 rounds.")).result,
    sprints: [{ status: "failed", best: 1, rounds: [{ round: 1, criteria }] }],
    integration: undefined,
  };
  return [
    row("recipes", "sprints", ended("passed", 30)),
    row("recipes", "single", { result: failed, report: say("reports/recipes #2.html") }),
    row("kanban", "sprints", ended("passed", 20)),
    row("kanban", "single", ended("stopped", 4, 2)),
    row("chess", "sprints", { error: say("The folder cannot be written.") }),
    row("chess", "design", {}),
  ];
}
