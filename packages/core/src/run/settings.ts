import type { AppConfig } from "../app";
import type { Contract } from "../contract/contract";
import type { EvaluatorCriterion } from "../evaluator";
import type { NetworkPolicy } from "../network";
import type { Project } from "../project/project";
import type { Skill } from "../spec";
import type { ToolImage } from "../tool";
import type { Mode } from "./modes";

/** How far a run may go. */
export interface Limits {
  /** The most rounds in a sprint. By default 5, or 3 in the mode `single` and 15 in `design`. */
  rounds: number;
  /** The fewest rounds in a sprint, even if an earlier one passes. By default 1, or 5 in the mode `design`. */
  minRounds: number;
  /** The most sprints that the planner may plan: 3 by default. The modes `single` and `design` always have one. */
  sprints: number;
  /** The most model calls in one agent step: 200 by default. */
  turns: number;
  /** The most times that a contract is proposed and reviewed: 3 by default. */
  exchanges: number;
  /** How often a step is tried when the harness or a provider is at fault: 3 by default. */
  attempts: number;
  /** How long an audit, or a plugin's `evaluate` that asks no model, may take: 10 minutes by default. */
  evaluatorMs: number;
}

/** What a run may spend, over all of its resumes. Whichever is used up first stops it. */
export interface Budget {
  /** By default 100, or 50 million tokens and 480 minutes for an agent with no known price. `Infinity` lifts that. */
  usd?: number;
  /** Input and output together. */
  tokens?: number;
  /** Time spent working. Time between resumes, asleep, or waiting for approval is not counted. */
  minutes?: number;
}

/** A budget as the user gave it, in JSON: null stands for `Infinity`. */
export type AskedBudget = { [Unit in keyof Budget]?: number | null };

/** When scored criteria pass. */
export interface Scoring {
  /** The least weighted average: 8 by default. */
  average: number;
  /** The least score of a criterion that names no threshold: 7 by default. */
  threshold: number;
  /** No score may be lower, whatever its threshold: 5 by default. */
  floor: number;
}

/** A way to build an app, as data. */
export interface Stack {
  /** What the planner and the report call it. */
  name: string;
  /** When to choose it, for the planner. */
  description: string;
  /** How to lay the project out, for the generator. */
  guidance: string;
  /** The commands that install, start and test such an app. */
  app: AppConfig;
  /** Commands that must succeed on this machine, such as `python3 --version`. */
  requires?: string[];
}

/** One of a run's attachments. */
export interface AttachedFile {
  /** Its file name, with no folder. */
  name: string;
  /** Its name in the store. Its view is there too, with `.view` added. */
  stored: string;
  /** The kind of its view. A file with none, such as a font, is of use only to the generator. */
  view?: ToolImage["mediaType"] | "text";
}

/** The part of a run's options that is data. It is journaled. */
export interface RunSettings {
  prompt: string;
  /** The run whose result this one started from. */
  from?: string;
  mode: Mode;
  spec?: string;
  contract?: Contract;
  app?: AppConfig;
  /** What the base commit holds in `.sparloop/`. */
  project?: Project;
  /** The stacks that the planner may choose from. */
  stacks: Stack[];
  /** The user chose the one stack in `stacks`, so the planner must take it. */
  stackIsChosen: boolean;
  /** In place of the mode's rubric. */
  rubric?: EvaluatorCriterion[];
  skills: Skill[];
  /** The user's house rules. */
  instructions?: string;
  attachments?: AttachedFile[];
  protect: string[];
  /** Whether a build continues the last round's conversation, or starts clean from the handoff. */
  context: "continue" | "fresh";
  /** Go on to the next sprint after one has failed. */
  continueOnFailure: boolean;
  /** End as `waiting` after each sprint that another follows. */
  waitBetweenSprints?: boolean;
  /** Whether the spec waits for approval. */
  approval: boolean;
  /** Whether an evaluator owns the rubric and the criteria that have no checks. */
  judged: boolean;
  /** The criteria that evaluator plugins bring. */
  pluginCriteria: EvaluatorCriterion[];
  /** The kinds of step and the gating audits that the run began with. A resume must bring them all. */
  instruments: string[];
  scoring: Scoring;
  limits: Limits;
  /** The budget that holds, with the default cap in it. */
  budget: Budget;
  /** What the user asked for. Where it is absent, that is `budget`. */
  askedBudget?: AskedBudget;
  /** The names in the option `secrets`. A resume must bring them all. */
  secrets?: string[];
  /** Where it is absent, the default policy holds. */
  network?: NetworkPolicy;
}

/** The limits that no mode changes. */
export const DEFAULT_LIMITS = { turns: 200, exchanges: 3, attempts: 3, evaluatorMs: 600_000 } satisfies Partial<Limits>;

/** When scored criteria pass, unless told otherwise. */
export const DEFAULT_SCORING: Scoring = { average: 8, threshold: 7, floor: 5 };
