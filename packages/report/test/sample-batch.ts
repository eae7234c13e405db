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
  return [
    row("recipes", "sprints", ended("passed", 30)),
    row("recipes", "single", ended("failed", 8, 0, say("It did not pass in 3 rounds."))),
    row("kanban", "sprints", ended("passed", 20)),
    row("kanban", "single", ended("stopped", 4, 2)),
    row("chess", "sprints", { error: say("The folder cannot be written.") }),
    row("chess", "design", {}),
  ];
}
