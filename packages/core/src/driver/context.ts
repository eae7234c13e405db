import type { Agent, Role } from "../agent";
import type { Checker } from "../contract/checker";
import type { Evaluator } from "../evaluator";
import type { ProjectMemory } from "../memory";
import type { ProjectFormat } from "../project/project";
import type { Prompts } from "../prompts/house-rules";
import type { HarnessProgress } from "../run/events";
import type { Spec } from "../spec";
import type { Store } from "../store";
import type { Tool } from "../tool";
import type { Workspace } from "../workspace";
import type { Journal } from "./journal";
import type { Redact } from "./redaction";

/**
 * The answer to a spec: accept it, reject it, build an edited one, or have the planner try again with this feedback.
 * With `"later"` the run ends as `waiting`, and asks again when it is resumed.
 */
export type Approval = boolean | "later" | { edit: Spec } | { retry: string };

/** All that commands do their work with. */
export interface RunContext {
  journal: Journal;
  store: Store;
  workspace: Workspace;
  agents: Record<Role, Agent>;
  evaluators: Evaluator[];
  checker: Checker;
  /** The user's further tools for the generator. */
  tools: Tool[];
  memory?: ProjectMemory;
  prompts?: Prompts;
  projectFormat: ProjectFormat;
  /** The judge's answers are fixed, so it never starts beside the checks. */
  isJudgeScripted?: boolean;
  /** The run goes on even if the app does not start at its base commit. */
  repair?: boolean;
  approve?(spec: Spec): Promise<Approval> | Approval;
  /** Aborted when the user stops the run, or the journal is broken. */
  signal: AbortSignal;
  redact: Redact;
  /** The texts that give the run's secrets away, the longest first. */
  telltales: string[];
  /** Takes secrets out of a zipped trace. */
  redactTrace(zip: Uint8Array): Promise<Uint8Array>;
  emit(event: HarnessProgress): void;
}
