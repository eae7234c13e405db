import { appConfigSchema, bullets, MODES, RUN_ID, SparloopError } from "@sparloop/core";
import { suggest } from "@sparloop/evaluators";
import { networkSchema } from "@sparloop/workspace";
import { z } from "zod";
import { attachmentsOption } from "../runs/attachments";
import type { HarnessOptions } from "./options";

const text = z.string().regex(/\S/, "must not be blank");
const count = z.int().positive();
const limit = z.union([z.number().positive(), z.literal(Number.POSITIVE_INFINITY)], "must be above 0, or Infinity");
const score = z.number().min(0).max(10);

/** An object of our user's, which is checked by its methods and passed on untouched. */
function having(methods: string[], what: string): z.ZodType {
  const hasThem = (value: unknown): boolean => methods.every((name) => typeof Object(value)[name] === "function");
  return z.custom(hasThem, `must be ${what}`);
}

/** The schema of the option `store`. */
export const storeOption = having(
  ["lease", "read", "list", "put", "get"],
  "a store, such as fileStore(dir) or memoryStore()",
);

const callback = z.custom((value) => typeof value === "function", "must be a function");
const criterion = z.strictObject({
  id: text,
  description: text,
  weight: z.number().positive().optional(),
  threshold: score.optional(),
});

const evaluator = z
  .looseObject(
    {
      name: text,
      criteria: z.array(criterion).optional(),
      evaluate: callback.optional(),
      standIns: z.record(z.string(), z.looseObject({ description: text, start: callback })).optional(),
    },
    "must be an evaluator, such as browser() or defineEvaluator({ ... })",
  )
  .refine((one) => !one.criteria?.length || one.evaluate, "has criteria, and no `evaluate` to decide them")
  .refine(
    (one) => !one.evaluate || one.judges || one.criteria?.length,
    "has `evaluate`, and no `criteria` for it to decide",
  );

/** The options that a run and `verify` share. */
export const sharedOptions = {
  agent: having(["run"], "an agent, such as anthropic() or fakeAgent({ ... })"),
  app: appConfigSchema,
  evaluators: z
    .array(evaluator)
    .refine((all) => all.filter((one) => one.judges).length <= 1, "has two judges, and only one can own the rubric"),
  scoring: z.strictObject({ average: score, threshold: score, floor: score }).partial(),
  secrets: z.record(z.string(), z.string()),
  sandbox: z.union(
    [z.boolean(), having(["check", "open"], "a sandbox")],
    "must be true, false or a sandbox, such as native()",
  ),
  network: networkSchema,
  signal: z.instanceof(AbortSignal),
};

const { agent } = sharedOptions;

const STEPS = ["plan", "learn", "propose", "review", "build", "judge", "rule", "compare", "codeReview"];

/** Plugins add steps of their own, so only a name that looks like a slip is refused. */
const prompts = z.record(z.string(), callback.optional()).superRefine((given, context) => {
  for (const name of Object.keys(given).filter((one) => !STEPS.includes(one))) {
    const hint = suggest(name, STEPS);
    const isSlip = hint.includes("did you mean") || ["planner", "generator", "evaluator"].includes(name);
    if (isSlip) context.addIssue({ code: "custom", path: [name], message: `is not an agent step${hint}` });
  }
});

const harnessSchema = z
  .strictObject({
    ...sharedOptions,
    prompt: text,
    attachments: attachmentsOption,
    from: z.string().regex(RUN_ID, "must be the id of a run"),
    agents: z.strictObject({ planner: agent, generator: agent, evaluator: agent }).partial(),
    mode: z.enum(Object.keys(MODES)),
    spec: text,
    contract: z.unknown(),
    stack: z.union([
      text,
      z.strictObject({
        name: text,
        description: text,
        guidance: z.string(),
        app: appConfigSchema,
        requires: z.array(text).optional(),
      }),
    ]),
    rubric: z.array(criterion),
    store: storeOption,
    limits: z
      .strictObject({
        rounds: count,
        minRounds: count,
        sprints: count,
        turns: count,
        exchanges: count,
        attempts: count,
        evaluatorMs: count,
      })
      .partial(),
    budget: z.strictObject({ usd: limit, tokens: limit, minutes: limit }).partial(),
    runId: z
      .string()
      .regex(RUN_ID, 'names a folder and a branch, so it takes up to 100 letters, digits, "-", "_" and single dots'),
    approve: callback,
    waitBetweenSprints: z.boolean(),
    skills: z.array(z.strictObject({ name: text, text })),
    instructions: text,
    prompts,
    protect: z.array(text),
    context: z.enum(["continue", "fresh"]),
    continueOnFailure: z.boolean(),
    tools: z.array(having(["run"], "a tool, from defineTool({ ... })")),
    repair: z.boolean(),
    memory: z.union(
      [z.boolean(), z.strictObject({ tokens: count }), having(["recall"], "a memory")],
      "must be true, false, { tokens } or an object with `recall`",
    ),
    onEvent: callback,
  })
  .partial()
  .extend({ workspace: text });

/** Throws unless a run's options have the right shape. */
export function checkHarnessOptions(options: HarnessOptions): void {
  checkOptions(harnessSchema, options);
}

/** Throws with every way in which `options` fails its schema. */
export function checkOptions(schema: z.ZodObject, options: unknown): void {
  const issues = schema.safeParse(options).error?.issues ?? [];
  const lines = issues.map(({ code, path, message }) => {
    if (path.length > 0) return `${z.core.toDotPath(path)}: ${message}`;
    return code === "unrecognized_keys"
      ? `${message}. The options are: ${Object.keys(schema.shape).sort().join(", ")}.`
      : message;
  });
  if (lines.length > 0) throw new SparloopError("misuse", `The options are not valid:\n${bullets(lines)}`);
}
