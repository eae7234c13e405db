import type {
  Agent,
  AppConfig,
  Approval,
  Budget,
  Contract,
  Evaluator,
  EvaluatorCriterion,
  HarnessEvent,
  Limits,
  Mode,
  NetworkPolicy,
  ProjectMemory,
  Prompts,
  Role,
  Scoring,
  Skill,
  Spec,
  Stack,
  Store,
  Tool,
} from "@sparloop/core";
import type { Sandbox } from "@sparloop/workspace";
import type { Attachment } from "../runs/attachments";

/** What a run is to do, and with what. */
export interface HarnessOptions {
  /** What to build, in a sentence or a few. Only a resume may leave it out. */
  prompt?: string;
  /** Up to 10 files of 20 MB each, such as a mock-up, a logo or a PDF. They are stored with the run, so a resume needs none. */
  attachments?: Attachment[];
  /** An empty or new folder is used in place. A repository with commits gets a worktree, and is itself never touched. */
  workspace: string;
  /** The id of an earlier run in this workspace. The run starts at its result, merged or not, in a worktree beside it. */
  from?: string;
  /** The agent for every role. By default, `anthropic()`. */
  agent?: Agent;
  /** An agent for each role, in place of `agent`. */
  agents?: Partial<Record<Role, Agent>>;
  /** The way of working: `sprints` by default, `single` or `design`. */
  mode?: Mode;
  /**
   * A spec that you have already, as any text. The planner divides it into features and sprints, and does not rewrite
   * it.
   */
  spec?: string;
  /** The run's only sprint, with no planning and no negotiation. Its checks are never amended. */
  contract?: Contract;
  /**
   * How to install, start and test the app. By default the planner decides. With a `stack`, or with no commands of its
   * own, it adds to the stack's or the planner's.
   */
  app?: AppConfig;
  /** The name of a built-in stack, or one of your own. By default the planner picks among those that this machine can run. */
  stack?: string | Stack;
  /** What tests the app. It replaces `defaultEvaluators()`, so spread those into the list to keep them. */
  evaluators?: Evaluator[];
  /** What the judge scores in every round, in place of the mode's rubric. */
  rubric?: EvaluatorCriterion[];
  /** The scores that a round needs to pass. */
  scoring?: Partial<Scoring>;
  /** Where the journal and the evidence are kept. By default, a `fileStore` in the repository's git directory. */
  store?: Store;
  /** How many sprints, rounds and model calls the run may take. */
  limits?: Partial<Limits>;
  /** What the run may spend. `tokens` and `minutes` apply beside the default cap of $100, and `usd` replaces it. */
  budget?: Budget;
  /** If the store has this run, it resumes. Options that are left out stay as they were, and only `budget` and `limits` may differ. */
  runId?: string;
  /** Called with the planner's spec before anything is built. A run that starts without it builds its spec unasked. */
  approve?(spec: Spec): Promise<Approval> | Approval;
  /** End as `waiting` after each sprint that another follows, so that you can try the app. A resume goes on. */
  waitBetweenSprints?: boolean;
  /** Guidance for planner, generator and judge alike, in place of the design skill. */
  skills?: Skill[];
  /** House rules, such as "Use British spelling." They reach every step of every role. */
  instructions?: string;
  /** Changes the system prompt of an agent step, such as `build`. They are not stored, so give them to a resume too. */
  prompts?: Prompts;
  /** Globs of files that change only with the evaluator's approval, as existing tests do. */
  protect?: string[];
  /** Whether a build continues the last round's conversation, or starts clean from the handoff. The mode has a default. */
  context?: "continue" | "fresh";
  /** Go on to the next sprint after one has failed. What it left failing must pass at integration. */
  continueOnFailure?: boolean;
  /** Go on even if the app does not start before the work. A prompt that asks for that repair does the same. */
  repair?: boolean;
  /** Further tools for the generator. They run in your process, outside the sandbox. */
  tools?: Tool[];
  /**
   * Environment variables for the app and the generator's shell, such as API keys. The model can read them. Their
   * values are never stored or committed, so a resume needs them again.
   */
  secrets?: Record<string, string>;
  /** What confines model-written code. True, the default, is `native()`. False runs it with all of your rights. */
  sandbox?: boolean | Sandbox;
  /** What sandboxed code and the app's pages may reach. A resume that does not give it keeps the run's. */
  network?: NetworkPolicy;
  /** Project memory for the planner and the generator: 2,000 tokens of the built-in one by default, or your own. */
  memory?: boolean | { tokens: number } | ProjectMemory;
  /** Aborting it ends the run as `stopped`. */
  signal?: AbortSignal;
  /** Called with every event. If it throws, the run goes on. */
  onEvent?(event: HarnessEvent): unknown;
}
