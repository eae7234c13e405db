import type { Approval, Command, JournalEntry, RunResult, RunState, Usage } from "@sparloop/core";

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

/** How a run stands that was stopped while no worker held it. */
export const STOPPED = {
  phase: "ended",
  status: "stopped",
  reason: "aborted",
  message: "The run was stopped. Resume it to go on.",
} as const;

/** A command that takes a worker. */
export type Work = Exclude<Command, { type: "done" }>;

/** A command as it travels. The event of a `record` may hold a whole contract, so only its type goes. */
export type Order = Exclude<Work, { type: "record" }> | { type: "record"; event: string };

/** A command as it travels. */
export function orderOf(command: Work): Order {
  return command.type === "record" ? { type: "record", event: command.event.type } : command;
}

/** Asks for any worker with room to open a run, and to keep it open. */
export interface HostRequest {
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
  /** The fold of the journal's outline. */
  state: RunState;
}

/** A run, and how many entries of its journal the workflow has applied. */
export interface Position {
  runId: string;
  seq: number;
}

/** Asks the worker that holds a run to do one command. */
export interface StepRequest extends Position {
  order: Order;
  answer?: Approval;
}

/** The outline of the entries that the workflow has not seen or, if they are very many, the state after them. */
export type Progress = { entries: JournalEntry[] } | { state: RunState };

/** The activity on the fleet's queue. It lasts as long as the worker holds the run, and gives the state of one that is over. */
export type HostActivities = { host(request: HostRequest): Promise<RunState | undefined> };

/** The activities on a worker's own queue: one for each command, and one that journals a stop. */
export type StepActivities = Record<Work["type"], (request: StepRequest) => Promise<Progress>> & {
  stop(position: Position): Promise<Progress>;
};
