import type { z } from "zod";
import type { AgentStep } from "./agent";
import type { AppConfig } from "./app";
import type { Checker } from "./contract/checker";
import type { Contract, Criterion, Step } from "./contract/contract";
import type { CheckResource, CheckTarget, StepDefinition } from "./contract/step";
import type { Evidence, EvidenceLocker } from "./evidence";
import type { UsersOwn } from "./prompts/precedence";
import type { CriterionResult, Gap, Held } from "./results";
import type { Skill } from "./spec";
import type { StandIn } from "./stand-in";
import type { Tool } from "./tool";

/** A criterion that an evaluator decides by its own means. */
export type EvaluatorCriterion = Pick<Criterion, "id" | "description" | "weight" | "threshold">;

/** What an evaluator says of one criterion: whether a gate holds, or a score from 0 to 10. */
export type Assessment = (
  | {
      /** For a gate: whether it holds. */
      passed: boolean;
    }
  | {
      /** In place of `passed`: from 0 to 10. */
      score: number;
    }
) & {
  /** The criterion's id. */
  id: string;
  /** What the generator should do about it. */
  feedback?: string;
  /** Why, for people. The generator never sees it. */
  reasoning?: string;
  /** What `evidence.save()` gave. */
  evidence?: Evidence[];
};

/** A piece of work for the evaluator role's agent. */
export interface Question<Output> {
  step: AgentStep;
  system: string;
  prompt: string;
  tools: Tool[];
  output: z.ZodType<Output>;
  /** Set it only for a role that may see the source. */
  workdir?: string;
}

/** Asks the evaluator role's agent, within the run's budget. Let its rejections pass. */
export type Ask = <Output>(question: Question<Output>) => Promise<Output>;

/** A bug, with steps that assert the right behaviour and so fail today. */
export interface Finding {
  title: string;
  /** What should happen, by the spec or by plain sense. */
  description: string;
  steps: Step[];
  /** The steps need an app with empty data. */
  fresh?: boolean;
}

/** What `evaluate` is given, once a round, while the app is up. */
export interface EvaluationContext extends CheckTarget {
  /** The contract so far. */
  contract: Contract;
  /** The criteria to assess: each needs exactly one assessment. */
  criteria: EvaluatorCriterion[];
  /** The spec, as Markdown. */
  spec: string;
  /** What the user asked for, in their own words. */
  brief: string;
  /** What has been delivered so far, in prose. Nothing else may be held against the app. */
  scope: string;
  /** What the user wrote besides the brief. Where it is absent, they wrote the spec and the whole contract. */
  usersOwn?: UsersOwn;
  /** Nobody has yet used these features without knowing what the spec excuses. */
  firstLook?: boolean;
  /** The round before: this evaluator's own feedback, and how checks and audits went. It holds no scores. */
  previous?: { critique: Pick<CriterionResult, "id" | "feedback">[]; results: CriterionResult[] };
  /** Whether the app has web pages. */
  pages: boolean;
  /** The guidance that the planner and the generator were given too. */
  skills: Skill[];
  /** How this round's checks and audits went. It holds no scores. */
  results: CriterionResult[];
  /** What could break with no check failing. They are looked for before a model is asked, in a round that could pass. */
  gaps?: Gap[];
  /** Only for an evaluator that `startsEarly` and has: `results` and `gaps` are still to come, and this resolves to them. */
  pending?: Promise<Pick<EvaluationContext, "results" | "gaps">>;
  /** `evidence.save()` keeps a file in the store, for the report. */
  evidence: EvidenceLocker;
  /** `checker.open(context)` gives a session in which to take steps, as the judge does. */
  checker: Checker;
  /** Tools that read the checkout's source. */
  readTools: Tool[];
  /** Asks the evaluator role's agent, within the budget. Set `usesModel` to use it. */
  ask: Ask;
  /**
   * Has the harness run a finding's steps on an instance of the app with empty data. If the last step fails there, and
   * no earlier one, the finding is a gate from now on. `message` says what happened, for the model that reported it.
   */
  reproduce(finding: Finding): Promise<{ reproduced: boolean; message: string }>;
  /** Has the harness run steps on empty data. If they pass and close one of `gaps`, they are a gate from now on. */
  keep(check: Finding): Promise<{ kept: boolean; message: string }>;
}

/** What an audit found. */
export interface AuditReport {
  /**
   * What is wrong; none is a pass. `key` names a problem the same way in every round, with no port, time or line number,
   * so that an existing project is held only to new ones.
   */
  problems: { key: string; message: string }[];
  /** For an audit that runs tests. Those that passed before the work must go on passing, and not just vanish. */
  held?: Held;
  /** What was looked at, such as `12 tests passed`. */
  summary?: string;
  evidence?: Evidence[];
}

/** A look at the app that needs no contract and no model. */
export interface Audit {
  /** Its id among a round's criteria. */
  id: string;
  /** What holds if it finds no problem. */
  description: string;
  /** Whether a problem fails the round, or only informs. */
  gates: boolean;
  /** Resolves to undefined where the audit does not apply. If it throws, that is `error`. */
  run(context: AuditContext): Promise<AuditReport | undefined>;
}

/** What an audit is given. All audits of one evaluation get the same object, so they can share work. */
export interface AuditContext extends CheckTarget {
  contract: Contract;
  /** Whether the app has web pages. */
  pages: boolean;
}

/** An app that is up, for a model to use. */
export type ExplorationContext = CheckTarget & Pick<EvaluationContext, "evidence" | "checker" | "pages">;

/** Two rounds whose scores are too close to call. */
export interface ComparisonContext {
  /** The evidence of each, screenshots among it. */
  candidates: [Evidence[], Evidence[]];
  spec: string;
  rubric: EvaluatorCriterion[];
  skills: Skill[];
  evidence: EvidenceLocker;
  ask: Ask;
}

/** Contributes steps, audits or criteria to a run. */
export interface Evaluator {
  /** Its name in errors. */
  name: string;
  /** They join every contract, and `evaluate` decides them. */
  criteria?: EvaluatorCriterion[];
  /** Kinds of step that checks can use, by the name in `do`. */
  steps?: Record<string, StepDefinition>;
  /** How to make the resources with these keys, whichever step asks: it overrules the `create` that a step gives. */
  resources?: Record<string, () => CheckResource>;
  /** Outside services that it can play, by the name in `app.standIns`. One called `llm` or `mail` replaces ours. */
  standIns?: Record<string, StandIn>;
  /** They run in every round, and on the commit that the work starts from. */
  audits?: Audit[];
  /** It owns the mode's rubric and the contract's criteria that have no checks. At most one evaluator does. */
  judges?: boolean;
  /** Its `evaluate` asks a model. It runs after the others, and is skipped where there is no agent. */
  usesModel?: boolean;
  /** For the judge: if the checks are slow it starts meanwhile, on an instance of its own, and is given `pending`. */
  startsEarly?: boolean;
  /** If it throws, hangs, or leaves a criterion out, that is `error`. */
  evaluate?(context: EvaluationContext): Promise<Assessment[]> | Assessment[];
  /** A judge's tools for using an app, which `learn` gives to its model. */
  explore?(context: ExplorationContext): Promise<{ tools: Tool[]; close(): Promise<void> }>;
  /** Resolves to the index of the better candidate, or to undefined if neither is. */
  compare?(comparison: ComparisonContext): Promise<0 | 1 | undefined>;
  /**
   * Called before anything is spent. Throw a `SparloopError` if something that it will need is missing.
   * `contract` and `app` are there if the user gave them. It may resolve to a function, which is called when the run
   * ends. One evaluator can serve several runs at once.
   */
  prepare?(run: { contract?: Contract; app?: AppConfig }): Promise<(() => Promise<void>) | void>;
}

/** The stand-ins that evaluators bring, by name. */
export function standInsOf(evaluators: Evaluator[]): Record<string, StandIn> {
  return Object.assign({}, ...evaluators.map(({ standIns }) => standIns));
}

/** Defines an evaluator plugin. */
export function defineEvaluator(evaluator: Evaluator): Evaluator {
  return evaluator;
}
