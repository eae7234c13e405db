import type { z } from "zod";
import type { Isolation, Shell } from "./shell";
import type { Tool, ToolImage } from "./tool";
import type { UsageDelta } from "./usage";

/** Who is asked. Each role can have an agent of its own. */
export type Role = "planner" | "generator" | "evaluator";

/** What is asked. The union is open: later releases and plugins add steps. */
export type AgentStep =
  | "plan"
  | "learn"
  | "propose"
  | "review"
  | "build"
  | "judge"
  | "rule"
  | "compare"
  | "codeReview"
  | "reply"
  | (string & {});

/** What an agent tells the harness while it works. Later releases add to this union. */
export type AgentEvent =
  | ({ type: "usage" } & UsageDelta)
  /** A piece of the model's prose, as it streams. */
  | { type: "text"; text: string }
  | { type: "tool.called"; name: string; input: unknown }
  | { type: "tool.returned"; name: string; text: string; isError: boolean }
  /** The agent waits for its provider, until a time in milliseconds since 1970. */
  | { type: "waiting"; until: number; reason: string }
  /** The agent runs code by its own means, with this much isolation. */
  | { type: "isolation"; isolation: Isolation }
  /** Anything else that a person would want to know, such as a handoff to a new conversation. */
  | { type: "notice"; message: string };

/** Lets one task carry on where an earlier one ended. An agent that cannot do so ignores it. */
export interface Conversation {
  /** What this agent kept last time, and the message to continue with in place of `task.prompt`. */
  earlier?: { state: unknown; prompt: string };
  /** Call it with any JSON value from which the agent could continue. The last call wins. */
  keep(state: unknown): void;
}

/** One piece of work for an agent. */
export interface AgentTask<Output = unknown> {
  /** Who is asked. */
  role: Role;
  /** What is asked. Later releases add steps. */
  step: AgentStep;
  /** The system prompt. */
  system: string;
  /** All that a new conversation needs to know. It can be 200 KB, so keep it off a command line. */
  prompt: string;
  /** Pictures that go with `prompt`. An agent that cannot pass them on ignores them: a tool shows them too. */
  images?: ToolImage[];
  /** Offer them to the model, and run them with `callTool`. */
  tools: Tool[];
  /** An object schema for the answer. Its refinements give reasons that are meant for the model. */
  output: z.ZodType<Output>;
  /** The most model calls that the task may take. Past it, throw a `SparloopError` with the code `turn-limit`. */
  maxTurns: number;
  /** Aborted when the user stops the run or the budget is used up. Check it before every model call. */
  signal: AbortSignal;
  /**
   * Reports progress. `usage` is a delta, and counts against the budget.
   * It never rejects. It resolves once spend is in the journal, so await it before the next model call.
   */
  report(event: AgentEvent): Promise<void>;
  /** Lets a later task continue this one. An agent that cannot do so ignores it. */
  conversation?: Conversation;
  /**
   * Takes the messages that a person has sent since the task began or since the last call, oldest first.
   * Call it before each model call and pass them on. An agent that cannot do so ignores it: its next task has them.
   */
  takeMessages?(): Promise<string[]>;
  /** Takes the run's secrets out of a text or a JSON value, for an agent that stores its work itself. */
  redact?<Value>(value: Value): Value;
  /** The folder with the source. It is there only where the role may see the source. */
  workdir?: string;
  /** A confined shell in `workdir`. It is there only where the role may change the source. */
  shell?: Shell;
}

/** What the harness learns of an agent before anything is spent. */
export interface AgentReadiness {
  /** False if the agent cannot report dollars. A dollar budget is then refused. */
  priced?: boolean;
  /** Keys that the agent holds. They are redacted from all that the harness stores or emits. */
  secrets?: string[];
  /** Its answers are fixed, as a fake's and a recording's are. As the judge it waits for the checks, so that their speed changes nothing. */
  scripted?: boolean;
}

/** A model, or a whole coding agent, that can fill any role. */
export interface Agent {
  /** Its name in results and errors. */
  name: string;
  /**
   * Does the task, and resolves to a value that passes `task.output`.
   * If it rejects, the step is tried again, unless the error's code is `credentials` or `spend-cap`.
   */
  run(task: AgentTask): Promise<unknown>;
  /** Called before anything is spent. Throw a `SparloopError` if a key or a program is missing. */
  prepare?(): Promise<AgentReadiness>;
  /**
   * Called while a build is evaluated, with what the build gave to `conversation.keep`. It may keep that conversation
   * in the provider's cache until `signal` aborts, and must report what that costs.
   */
  keepWarm?(state: unknown, watch: Pick<AgentTask, "signal" | "report">): Promise<void>;
}
