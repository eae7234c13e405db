import type { Agent, AgentTask } from "@sparloop/core";

/** One reply of a scripted model. It has `calls`, an `answer` or `hang`, or else only `text`. */
export interface ScriptTurn {
  /** Prose, before any call. */
  text?: string;
  /** Calls of the task's tools, by the names that the task gives them. */
  calls?: { name: string; input: Record<string, unknown> }[];
  /** The final answer, handed in by whatever means the backend has. It need not pass the task's schema. */
  answer?: Record<string, unknown>;
  /** The model is asked, and never replies. */
  hang?: boolean;
}

/** What a model is to say, in terms that fit any backend. */
export interface AgentScript {
  /** The replies in order, over all the tasks that the agent is given. The last one repeats for ever. */
  turns: ScriptTurn[];
  /** What the provider bills for each reply. */
  usage: { inputTokens: number; outputTokens: number };
}

/** An agent whose model follows a script. */
export interface ScriptedAgent {
  agent: Agent;
  /** All that the model was sent so far: one JSON value for each request, in any shape. */
  requests(): unknown[] | Promise<unknown[]>;
  /** What the backend needs on top of a task with no access to the source, such as a `workdir`. */
  task?: Partial<Pick<AgentTask, "role" | "workdir" | "shell">>;
  /** Called once after the case, whether it passed or not. */
  cleanup?(): void | Promise<void>;
}
