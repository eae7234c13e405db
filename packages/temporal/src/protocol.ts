import type { Approval, RunResult, Usage } from "@sparloop/core";

/** The workflow's type, and the names of its messages. Recorded histories hold them, so they never change. */
export const NAMES = {
  workflow: "sparloopRun",
  status: "status",
  approval: "approval",
  hosted: "hosted",
} as const;

/** The task queue of a fleet that names none. */
export const DEFAULT_QUEUE = "sparloop";

/** The type of a failure that another worker would meet too. */
export const REFUSED = "SparloopRefused";

/** A workflow's input. What to build is in the store, so it never passes through Temporal. */
export interface RunInput {
  runId: string;
  /** How long a worker may be silent before its runs move to another. */
  silenceMs: number;
  /** Continue as new at this many events, if the server has not asked for it before. */
  maxHistory?: number;
  /** The workflow has continued as new, so a stop in the journal is its own and must stand. */
  continued?: boolean;
}

/** Where a run on a fleet stands. */
export interface FleetStatus extends Partial<Pick<RunResult, "status" | "reason" | "message">> {
  runId: string;
  /** `queued` waits for a worker, and `approval` for an answer to the spec. Once `ended`, there is a `status`. */
  phase: "queued" | "working" | "approval" | "ended";
  /** The command under way, such as `build`. */
  command?: string;
  sprint?: number;
  round?: number;
  /** The spend up to the last finished command. */
  usage: Usage;
}

/** What the workflow can tell. Until a worker has opened the run, it knows of no spend. */
export type WorkflowStatus = Omit<FleetStatus, "usage"> & { usage?: Usage };

/** How a run stands that was stopped while no worker held it. */
export const STOPPED = {
  phase: "ended",
  status: "stopped",
  reason: "aborted",
  message: "The run was stopped. Resume it to go on.",
} as const;

/** All that a workflow knows of its run. It holds no prompt, check, feedback or path. */
export interface Standing extends Omit<FleetStatus, "phase"> {
  /** How many entries the journal has. */
  seq: number;
}

/** Asks for any worker with room to open a run, and to keep it open. */
interface HostRequest {
  runId: string;
  /** Tells this request's answer from a late answer to an earlier one. */
  turn: number;
  /** Whether a run that has stopped is to go on. */
  resume: boolean;
}

/** A worker's word that it holds a run. */
export interface Hosted {
  turn: number;
  /** The task queue that this worker alone polls. */
  queue: string;
  standing: Standing;
}

/** Asks the worker that holds a run to take its next step. */
export interface StepRequest {
  runId: string;
  /** The length of the journal as the workflow last heard it. If it has grown since, the step is not taken. */
  seq: number;
  answer?: Approval;
}

/** The activity on the fleet's queue. It lasts as long as the worker holds the run, and answers at once for one that is over. */
export type HostActivities = { host(request: HostRequest): Promise<Standing | undefined> };

/** The activities on a worker's own queue: one takes the run's next step, and one journals a stop. */
export type StepActivities = {
  step(request: StepRequest): Promise<Standing>;
  stop(runId: string): Promise<Standing>;
};
