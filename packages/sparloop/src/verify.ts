import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  type Agent,
  type AppConfig,
  type Ask,
  addUsage,
  type Checker,
  type Checkout,
  type CheckResult,
  type Contract,
  type CriterionResult,
  DEFAULT_LIMITS,
  type Evaluation,
  type Evaluator,
  type EvidenceLocker,
  evaluateApp,
  expectedIds,
  type Gap,
  hasServer,
  isChecked,
  NO_USAGE,
  type Scoring,
  SparloopError,
  standInsOf,
  stepsOf,
  transientEvidence,
  type Usage,
  verdictOn,
} from "@sparloop/core";
import { createChecker, defaultEvaluators, readContract } from "@sparloop/evaluators";
import { standInStarter } from "@sparloop/standins";
import { externalApp, openFolder } from "@sparloop/workspace";
import { z } from "zod";
import { checkIds, parseContract } from "./harness/check-contract";
import { checkOptions, sharedOptions } from "./harness/check-options";
import { createCleanups } from "./harness/cleanups";
import { scoringOf } from "./harness/settings";

/** What to verify, and against what. */
export interface VerifyOptions {
  /** A contract, or the path of a JSON or YAML file that holds one. */
  contract: Contract | string;
  /** The project's folder, as it is, git or not. By default, the current one. */
  dir?: string;
  /** An app that is up already. Checks that restart it or need empty data cannot be evaluated. */
  url?: string;
  /** How to start the app. Its commands run unsandboxed, with your environment. */
  app?: AppConfig;
  /** By default, `defaultEvaluators()`. */
  evaluators?: Evaluator[];
  /** Judges the criteria that have no checks. Without it they are skipped. */
  agent?: Agent;
  /** Also run the evaluators' audits. */
  audits?: boolean;
  /** Also look for what could break with no check failing. The checks are run again for that. */
  gaps?: boolean;
  scoring?: Partial<Scoring>;
  /** A folder for the screenshots, trees and traces of failures. Without it they are not kept. */
  evidenceDir?: string;
  /** Aborting it stops the app, and rejects. */
  signal?: AbortSignal;
  /** Called as each check ends. */
  onCheck?(progress: { result: CheckResult; done: number; total: number }): void;
}

/** What `verify` saw. */
export interface VerifyResult {
  passed: boolean;
  /** `incomplete`: nothing failed, and something could not be evaluated or was skipped. */
  status: "passed" | "failed" | "incomplete";
  /** The weighted average, or null if nothing was scored. */
  score: number | null;
  criteria: CriterionResult[];
  /** With the option `gaps`, if the app started. They fail nothing. */
  gaps?: Gap[];
  usage: Usage;
}

const verifySchema = z
  .strictObject({
    ...sharedOptions,
    dir: z.string(),
    url: z.url({ protocol: /^https?$/, error: "must be an http or https URL, such as http://localhost:3000" }),
    audits: z.boolean(),
    gaps: z.boolean(),
    evidenceDir: z.string(),
    onCheck: z.function(),
  })
  .partial()
  .extend({ contract: z.unknown() });

/** Evaluates an app against a contract once, with no planning and no building. It rejects for bad input. */
export async function verify(options: VerifyOptions): Promise<VerifyResult> {
  checkOptions(verifySchema, options);
  const { agent, url, app = {}, evaluators = defaultEvaluators(), signal = new AbortController().signal } = options;
  const checker = createChecker(evaluators);
  const contract =
    typeof options.contract === "string"
      ? await readContract(options.contract, checker)
      : parseContract(options.contract, checker);
  checkIds({ "an evaluator": evaluators.flatMap(({ criteria = [] }) => criteria), "the contract": contract.criteria });
  checkTarget(options, contract, checker);
  const checkout = await folderAt(resolve(options.dir ?? "."), url, evaluators);
  const judgesPages = agent !== undefined && !contract.criteria.every(isChecked);

  let usage = NO_USAGE;
  const evaluation: Evaluation = {
    checkout,
    app,
    contract,
    evaluators,
    checker,
    rubric: [],
    scoring: scoringOf(options),
    baseline: options.audits ? {} : undefined,
    gaps: options.gaps ? "always" : undefined,
    spec: contract.title ?? "",
    brief: "",
    scope: "The criteria of the contract.",
    pages: (url !== undefined || hasServer(app)) && (judgesPages || checker.opensPages(contract)),
    skills: [],
    ask: agent && askDirectly(agent, signal, (delta) => (usage = addUsage(usage, delta))),
    evidence: options.evidenceDir ? evidenceIn(resolve(options.evidenceDir)) : transientEvidence(),
    evaluatorMs: DEFAULT_LIMITS.evaluatorMs,
    signal,
    onCheck: options.onCheck,
  };

  const cleanups = createCleanups();
  try {
    await agent?.prepare?.();
    for (const evaluator of evaluators) cleanups.add(await evaluator.prepare?.({ contract, app }));
    const { criteria, gaps } = await evaluateApp(evaluation);
    signal.throwIfAborted();
    const { passed, score } = verdictOn(criteria, expectedIds(evaluation), evaluation.scoring);
    return {
      passed,
      status: passed ? "passed" : statusShortOfPassing(criteria),
      score,
      criteria,
      ...(gaps && { gaps }),
      usage,
    };
  } finally {
    await cleanups.run();
  }
}

function statusShortOfPassing(criteria: CriterionResult[]): "failed" | "incomplete" {
  const statuses = criteria.filter(({ kind }) => kind !== "note").map(({ status }) => status);
  // With every criterion passed, it is the average that fell short.
  return statuses.includes("failed") || statuses.every((status) => status === "passed") ? "failed" : "incomplete";
}

function checkTarget({ url, app = {} }: VerifyOptions, contract: Contract, checker: Checker): void {
  if (url !== undefined && hasServer(app)) {
    throw new SparloopError(
      "misuse",
      "Both a URL and a start command were given. Give the URL of an app that is up, or the command that starts one.",
    );
  }
  const step = stepsOf(contract).find((one) => checker.steps[one.do]?.needs === "server");
  if (step && url === undefined && !hasServer(app)) {
    throw new SparloopError(
      "misuse",
      `The step "${step.do}" needs a server. Give its URL (url, --url) or the command that starts it (app.start, --start).`,
    );
  }
}

async function folderAt(dir: string, url: string | undefined, evaluators: Evaluator[]): Promise<Checkout> {
  if (!(await stat(dir).catch(() => undefined))?.isDirectory()) {
    throw new SparloopError("misuse", `${dir} is not a folder. Give the project's folder (dir, --dir).`);
  }
  const folder = openFolder(dir, standInStarter(standInsOf(evaluators)));
  return url === undefined ? folder : { ...folder, launch: async (config) => ({ app: externalApp(url, config) }) };
}

function askDirectly(agent: Agent, signal: AbortSignal, spend: (delta: Parameters<typeof addUsage>[1]) => void): Ask {
  return async (question) => {
    const answer = await agent.run({
      ...question,
      role: "evaluator",
      maxTurns: DEFAULT_LIMITS.turns,
      signal,
      async report(event) {
        if (event.type === "usage") spend(event);
      },
    });
    return question.output.parseAsync(answer);
  };
}

function evidenceIn(dir: string): EvidenceLocker {
  let count = 0;
  return {
    async save({ kind, label, extension, data }) {
      const name = join(dir, `${++count}-${kind}.${extension}`);
      await mkdir(dir, { recursive: true });
      await writeFile(name, data);
      return { name, kind, label };
    },
    load: ({ name }) => readFile(name),
  };
}
