import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  type Agent,
  type Ask,
  addUsage,
  type CheckResult,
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
  redactor,
  type Scoring,
  telltales,
  transientEvidence,
  type Usage,
  type UsageDelta,
  verdictOn,
} from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { z } from "zod";
import { checkOptions, sharedOptions } from "./harness/check-options";
import { type Cleanups, createCleanups } from "./harness/cleanups";
import { redactTrace } from "./harness/redact-trace";
import { scoringOf } from "./harness/settings";
import { openSubject, readSubject, type SubjectOptions } from "./verify-subject";

/** What to verify, and against what. */
export interface VerifyOptions extends SubjectOptions {
  /** By default, `defaultEvaluators()`. */
  evaluators?: Evaluator[];
  /** Judges the criteria that have no checks. Without it they are skipped. */
  agent?: Agent;
  /** Also run the evaluators' audits. */
  audits?: boolean;
  /** Also look for what could break with no check failing. The checks are run again for that. */
  gaps?: boolean;
  /** The scores that are needed to pass. */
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
    contract: z.unknown(),
  })
  .partial();

/** Evaluates an app against a contract once, with no planning and no building. It rejects for bad input. */
export async function verify(options: VerifyOptions = {}): Promise<VerifyResult> {
  checkOptions(verifySchema, options);
  const cleanups = createCleanups();
  try {
    return redactor(Object.values(options.secrets ?? {}))(await evaluateOnce(options, cleanups));
  } finally {
    await cleanups.run();
  }
}

async function evaluateOnce(options: VerifyOptions, cleanups: Cleanups): Promise<VerifyResult> {
  const { agent, url, evaluators = defaultEvaluators(), signal = new AbortController().signal } = options;
  const checker = createChecker(evaluators);
  const { contract, app, spec } = await readSubject(options, evaluators, checker);
  const checkout = await openSubject(options, evaluators, cleanups);
  const judgesPages = agent !== undefined && !contract.criteria.every(isChecked);

  const secrets = Object.values(options.secrets ?? {});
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
    spec,
    brief: "",
    scope: "The criteria of the contract.",
    pages: (url !== undefined || hasServer(app)) && (judgesPages || checker.opensPages(contract)),
    skills: [],
    ask: agent && askDirectly(agent, signal, (delta) => (usage = addUsage(usage, delta))),
    evidence: options.evidenceDir ? evidenceIn(resolve(options.evidenceDir), secrets) : transientEvidence(),
    evaluatorMs: DEFAULT_LIMITS.evaluatorMs,
    signal,
    onCheck: (progress) => options.onCheck?.(redactor(secrets)(progress)),
  };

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
}

function statusShortOfPassing(criteria: CriterionResult[]): "failed" | "incomplete" {
  const statuses = criteria.filter(({ kind }) => kind !== "note").map(({ status }) => status);
  // With every criterion passed, it is the average that fell short.
  return statuses.includes("failed") || statuses.every((status) => status === "passed") ? "failed" : "incomplete";
}

function askDirectly(agent: Agent, signal: AbortSignal, spend: (delta: UsageDelta) => void): Ask {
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

/** CI servers publish this folder, so secrets are taken out as they are from a run's evidence. */
function evidenceIn(dir: string, secrets: string[]): EvidenceLocker {
  const redact = redactor(secrets);
  let count = 0;
  return {
    telltales: telltales(secrets),
    async save({ kind, label, extension, data }) {
      const name = join(dir, `${++count}-${kind}.${extension}`);
      await mkdir(dir, { recursive: true });
      if (typeof data === "string") await writeFile(name, redact(data));
      else
        await writeFile(
          name,
          kind === "trace" && extension === "zip" ? await redactTrace(data, telltales(secrets)) : data,
        );
      return { name, kind, label };
    },
    load: ({ name }) => readFile(name),
  };
}
