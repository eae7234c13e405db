import { readdir } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import {
  type AppConfig,
  type Checker,
  combineApps,
  DEFAULT_LIMITS,
  DEFAULT_SCORING,
  DESIGN_SKILL,
  type Evaluator,
  isChecked,
  keepsCommands,
  MODES,
  type Project,
  type RunSettings,
  redactor,
  rubrics,
  type Scoring,
  SparloopError,
  sealer,
  unmetNeeds,
} from "@sparloop/core";
import { nameOf } from "../runs/attachments";
import { checkIds, parseContract, refuse } from "./check-contract";
import { offeredStacks } from "./offered-stacks";
import type { HarnessOptions } from "./options";

/** The settings that a resume may not change. */
const FIXED = [
  "prompt",
  "from",
  "mode",
  "spec",
  "contract",
  "app",
  "rubric",
  "skills",
  "instructions",
  "protect",
  "context",
  "continueOnFailure",
  "waitBetweenSprints",
] as const;

/** The settings of a new run. */
export async function newSettings(
  options: HarnessOptions,
  evaluators: Evaluator[],
  checker: Checker,
  project?: Project,
): Promise<RunSettings> {
  const { mode = "sprints", prompt = MODES[mode].learns, spec, rubric, runId } = options;
  if (prompt === undefined) {
    const cause = runId ? `The store has no run "${runId}" to resume, and a` : "A";
    throw new SparloopError("misuse", `${cause} new run needs a \`prompt\` that says what to build.`);
  }
  if (
    MODES[mode].learns &&
    (options.contract || !(await readdir(options.workspace).catch(() => [])).some((name) => name !== ".git"))
  ) {
    throw new SparloopError(
      "misuse",
      `To learn an app, name the folder that holds it, and give no \`contract\`. There is ${options.contract ? "a contract" : `nothing in ${options.workspace}`}.`,
    );
  }
  const contract = options.contract === undefined ? undefined : parseContract(options.contract, checker);
  const stacks = await offeredStacks(options, project);
  const stackIsChosen = options.stack !== undefined;
  const { context, limits, fixedLimits } = MODES[mode];
  const settings: RunSettings = {
    prompt,
    from: options.from,
    mode,
    spec,
    contract,
    app: givenApp(options.app, { contract, stacks, stackIsChosen, project }),
    project,
    stacks,
    stackIsChosen,
    rubric,
    skills: options.skills ?? [DESIGN_SKILL],
    instructions: options.instructions,
    protect: options.protect ?? [],
    context: options.context ?? context,
    continueOnFailure: options.continueOnFailure ?? false,
    waitBetweenSprints: options.waitBetweenSprints ?? false,
    approval: options.approve !== undefined,
    ...ownersOf(evaluators),
    instruments: instrumentsOf(evaluators),
    scoring: scoringOf(options),
    limits: { ...DEFAULT_LIMITS, ...limits, ...asJson(options.limits), ...fixedLimits },
    // The budget that holds depends on the agents, which are cast later.
    budget: {},
    askedBudget: asJson(options.budget) ?? {},
    secrets: secretNames(options),
  };
  checkOwners(settings, evaluators, checker);
  return settings;
}

/** The settings of a resumed run: the stored ones, with the new budget and limits. */
export function resumedSettings(
  options: HarnessOptions,
  evaluators: Evaluator[],
  checker: Checker,
  stored: RunSettings,
): RunSettings {
  const given = {
    ...options,
    contract: options.contract && parseContract(options.contract, checker),
    app: options.app && givenApp(options.app, stored),
  };
  const { judged, pluginCriteria } = stored;
  const stack = typeof options.stack === "object" ? options.stack.name : options.stack;
  const redact = redactor(Object.values(options.secrets ?? {}));
  const { unseal } = sealer(options.secrets);
  const [now, before] = [
    redact(unseal(asJson(Object.fromEntries(FIXED.map((key) => [key, given[key]]))))),
    redact(unseal(stored)),
  ];
  const differing = [
    ...FIXED.filter((key) => now[key] !== undefined && !isDeepStrictEqual(now[key], before[key])),
    ...(isDeepStrictEqual({ ...stored.scoring, ...asJson(options.scoring) }, stored.scoring) ? [] : ["scoring"]),
    ...(options.attachments?.some((one) => !stored.attachments?.some(({ name }) => name === redact(nameOf(one))))
      ? ["attachments"]
      : []),
    ...(stack === undefined || (stored.stackIsChosen && stored.stacks[0]?.name === stack) ? [] : ["stack"]),
    ...(isDeepStrictEqual(asJson(ownersOf(evaluators)), { judged, pluginCriteria }) ? [] : ["evaluators"]),
  ];
  if (differing.length > 0) {
    throw new SparloopError(
      "misuse",
      `Run "${options.runId}" was started with other options: ${differing.join(", ")}. A resume may change only budget and limits. Give the same options, or a new runId.`,
    );
  }
  const brought = instrumentsOf(evaluators);
  refuse(
    `Run "${options.runId}" was started with evaluators that this resume lacks. Give the same \`evaluators\`, or the same --config. Missing:`,
    stored.instruments.filter((one) => !brought.includes(one)),
  );
  const limits = { ...stored.limits, ...asJson(options.limits), ...MODES[stored.mode].fixedLimits };
  const askedBudget = { ...(stored.askedBudget ?? stored.budget), ...asJson(options.budget) };
  return {
    ...stored,
    limits,
    askedBudget,
    secrets: [...new Set([...(stored.secrets ?? []), ...secretNames(options)])],
  };
}

/** Refuses to go on without a secret that the run was given, since every round would fail for want of it. */
export function requireSecrets(
  options: Pick<HarnessOptions, "secrets" | "runId">,
  { secrets = [] }: RunSettings,
): void {
  const brought = secretNames(options);
  refuse(
    `Run "${options.runId}" was given secrets, which are never stored. Give them again, in \`secrets\` or with the same --config or --env-file. Missing:`,
    secrets.filter((name) => !brought.includes(name)),
  );
}

/** An empty value is what a variable that is not set gives. */
function secretNames({ secrets = {} }: Pick<HarnessOptions, "secrets">): string[] {
  return Object.keys(secrets).filter((name) => secrets[name]);
}

/** With a contract there is no planner to take the chosen stack, so its commands apply at once. */
function givenApp(
  app: AppConfig | undefined,
  settings: Pick<RunSettings, "contract" | "stacks" | "stackIsChosen" | "project">,
): AppConfig | undefined {
  const [stack] = settings.stacks;
  return settings.contract && stack && !keepsCommands(settings) ? combineApps(stack.app, app) : app;
}

/** The numbers that were given, and the defaults for the rest. */
export function scoringOf({ scoring }: Pick<HarnessOptions, "scoring">): Scoring {
  return { ...DEFAULT_SCORING, ...asJson(scoring) };
}

function ownersOf(evaluators: Evaluator[]): Pick<RunSettings, "judged" | "pluginCriteria"> {
  return {
    judged: evaluators.some(({ judges }) => judges),
    pluginCriteria: evaluators.flatMap(({ criteria = [] }) => criteria),
  };
}

function instrumentsOf(evaluators: Evaluator[]): string[] {
  return evaluators.flatMap(({ steps = {}, audits = [] }) => [
    ...Object.keys(steps).map((name) => `step ${name}`),
    ...audits.filter(({ gates }) => gates).map(({ id }) => `audit ${id}`),
  ]);
}

/** Refuses a step or a criterion that nothing could ever evaluate. */
function checkOwners(
  { contract, app, project, judged, rubric, mode, pluginCriteria }: RunSettings,
  evaluators: Evaluator[],
  checker: Checker,
): void {
  const builtIn = [...MODES[mode].rubric, ...rubrics.program];
  const given = new Set(contract?.criteria.map(({ id }) => id));
  checkIds({
    "the rubric": judged ? (rubric ?? [...new Map(builtIn.map((one) => [one.id, one])).values()]) : [],
    "an audit": evaluators.flatMap(({ audits = [] }) => audits),
    "an evaluator": pluginCriteria,
    "the contract": contract?.criteria ?? [],
    ".sparloop/checks": project?.contract.criteria.filter(({ id }) => !given.has(id)) ?? [],
  });
  const unjudged = judged ? [] : [...(contract?.criteria.filter((one) => !isChecked(one)) ?? []), ...(rubric ?? [])];
  refuse("Something in this run could never be evaluated:", [
    ...unjudged.map(
      ({ id }) =>
        `The criterion "${id}" has no checks, and no evaluator judges. Give it checks, or add judge() to \`evaluators\`.`,
    ),
    ...(contract
      ? unmetNeeds(contract, checker, combineApps(project?.app, app)).map(
          (need) => `${need} With a contract there is no plan to say how it runs, so give \`app\`.`,
        )
      : []),
  ]);
}

/** A value as the journal would hold it, without the fields that are undefined. */
function asJson<Value>(value: Value): Value {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}
