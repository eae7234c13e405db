import { defineStep, type Evaluator, SparloopError, type StepDefinition } from "@sparloop/core";
import { z } from "zod";
import { standInSteps } from "../stand-ins/steps";
import { useSchema } from "./contract-schema";

/** All that a set of evaluators gives to checks. */
export interface Vocabulary {
  steps: Record<string, StepDefinition>;
  resources: NonNullable<Evaluator["resources"]>;
}

/** Takes a flow's steps, with the variables in `with`. Its `as` applies to the steps that name no user. */
const use = defineStep({
  description: "{flow, with?: {variable: value}} runs a flow's steps. Its `as` is the user of those that name none.",
  input: useSchema,
  line: ["flow", "with"],
  asserts: false,
  run() {
    throw new SparloopError("misuse", "A use step stands for its flow's steps. Run it through a checker.");
  },
});

/** Restarts the app on the same ports, with its data. Cookies stay, and no page is reloaded. */
const restartApp = defineStep({
  description: "stops the app and starts it again with its data. Cookies stay, and nothing is reloaded.",
  input: z.strictObject({}),
  asserts: false,
  writes: false,
  restarts: true,
  forJudge: true,
  timeLimitMs: 300_000,
  async run(_, { app }) {
    if (!app.restart) throw new Error(cannotRestart("restartApp"));
    const failure = await app.restart("keep");
    return failure === undefined ? {} : { failure: `the app did not come back: ${failure}` };
  },
});

/** Why a check cannot be evaluated on an app that was given only as a URL. */
export function cannotRestart(what: string): string {
  return `${what} needs to restart the app, which the harness did not start. Give its start command in place of a URL.`;
}

/** Gathers the evaluators' steps beside the built-in ones. It throws if two own one name. */
export function vocabularyOf(evaluators: Evaluator[]): Vocabulary {
  // With no prototype, a step called "constructor" is as unknown as any other.
  const steps: Vocabulary["steps"] = Object.create(null);
  const resources: Vocabulary["resources"] = Object.create(null);
  const owners = new Map<string, string>();
  const builtIn: Evaluator = { name: "the checker", steps: { restartApp, use } };
  for (const evaluator of [...evaluators, builtIn]) {
    Object.assign(resources, evaluator.resources);
    for (const [name, step] of Object.entries(evaluator.steps ?? {})) {
      if (owners.has(name)) {
        const both = `${owners.get(name)} and ${evaluator.name}`;
        throw new SparloopError(
          "misuse",
          `The step "${name}" is owned by both ${both}. Rename it or drop one of them.`,
        );
      }
      if (typeof step?.input?.safeParse !== "function" || typeof step.run !== "function") {
        const needs = "needs a zod schema as `input` and a function as `run`. Define it with defineStep.";
        throw new SparloopError("misuse", `The step "${name}" of ${evaluator.name} ${needs}`);
      }
      owners.set(name, evaluator.name);
      steps[name] = step;
    }
  }
  // A plugin that brings its own stand-in may well have a step of the same name, which then counts.
  for (const [name, step] of Object.entries(standInSteps)) steps[name] ??= step;
  return { steps, resources };
}
