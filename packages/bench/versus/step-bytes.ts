// Compares the bytes of the steps that models wrote in recordings with those of the same steps as JSON objects.
// Usage: tsx versus/step-bytes.ts RECORDING...
import { readFileSync } from "node:fs";
import { stepsInput } from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";

const steps = stepsInput(createChecker(defaultEvaluators()).steps);
const bytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

for (const file of process.argv.slice(2)) {
  const tasks = readFileSync(file, "utf8").trim().split("\n");
  const calls = tasks
    .map((line) => JSON.parse(line))
    .flatMap(({ step, calls }) => (/propose|review/.test(step) ? calls : []));
  const inputs = calls.filter(({ isError }) => !isError).map(({ input }) => input);
  const asObjects = JSON.parse(JSON.stringify(inputs), (key, value) =>
    key === "steps" ? (steps.safeParse(value).data ?? value) : value,
  );
  console.log(
    `${file}: ${bytes(inputs)} bytes, against ${bytes(asObjects)}: ${(bytes(inputs) / bytes(asObjects)).toFixed(2)}`,
  );
}
