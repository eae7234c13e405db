import type { z } from "zod";
import type { App } from "../app";
import type { Evidence, EvidenceLocker } from "../evidence";
import type { Shell } from "../shell";
import type { Step } from "./contract";

/** Where steps run. */
export interface CheckTarget {
  /** The running app: its `url`, `services`, `env`, `database` and `logs()`. */
  app: App;
  /** The checkout under evaluation. */
  workdir: string;
  /** A shell in that checkout. */
  shell: Shell;
  /** Aborted when the run stops, or the time is up. */
  signal: AbortSignal;
  /** Without it, no evidence is kept. */
  evidence?: EvidenceLocker;
}

/** Something that steps share for the length of one check, such as a page or a connection. */
export interface CheckResource {
  /** Called when the check has failed, before `close`. It says what it knows, and may save evidence. */
  explain?(): Promise<{ details?: string[]; evidence?: Evidence[] }>;
  close?(): Promise<void>;
}

/** What a step is given. */
export interface StepContext extends CheckTarget {
  /** Who takes the step: `""` for the user with no name. */
  user: string;
  /** True in the rerun of a failed check, which goes at a person's pace. */
  patient: boolean;
  /** True while proving red, where a failure is expected and is not worth a long wait. */
  hurried?: boolean;
  /** When the check began, in milliseconds since 1970. */
  startedAt: number;
  /** Keeps a value for later steps, as `{{name}}`. */
  save(name: string, value: unknown): void;
  /** The check's one resource with this key, made on first use. */
  resource<Resource extends CheckResource>(key: string, create: () => Promise<Resource> | Resource): Promise<Resource>;
}

/** How a step went. A step that returns nothing has passed. */
export interface StepOutcome {
  /** What was expected and what was seen. If it is there, the step failed, through the app's fault. */
  failure?: string;
  /** What was seen, in short, for someone who explores: a response, a command's output. */
  observed?: string;
  /** A rerun that passes would not excuse this failure, as with a race. */
  conclusive?: boolean;
  evidence?: Evidence[];
}

/** A kind of step. If `run` throws, the check could not be evaluated, which is not the app's fault. */
export interface StepDefinition<Input = unknown> {
  /** For models that write checks: what it does, with its fields. */
  description: string;
  /** An object schema of the step's fields, without `do` and `as`. Unknown keys are refused. */
  input: z.ZodType<Input>;
  /** Whether the step asserts something. Each check needs one that does. By default it does. */
  asserts?: boolean | { test(input: Input): boolean }["test"];
  /** The variables that the step saves. */
  saves?(input: Input): string[];
  /** What it needs: the app's server, its database, its `program`, or the source, which the judge may not use. */
  needs?: "server" | "database" | "program" | "source";
  /**
   * Offers it to the judge, who otherwise gets it only by name, in `judge({ steps })`. After a step that can miss without
   * any sign, as a drag can, `"change"` tells the judge what it did to the page. For `"picture"`, the judge is shown one.
   */
  forJudge?: boolean | "change" | "picture";
  /**
   * For each field that holds code, such as a command or a query: how a variable is written into it so that it stays
   * text. It gets the value and the field's text on either side (`before` is already filled in), and returns what
   * stands in place of `{{name}}`: for a shell, the value quoted to suit the quotes that are open in `before`.
   * Contracts are validated with sample values, and if it throws, its message is the contract's problem.
   */
  embed?: Record<string, (value: unknown, around: { before: string; after: string }) => string>;
  /** After this long the step counts as hung, which is `error`: 60 s unless given. A `timeoutMs` field adds to it. */
  timeLimitMs?: number;
  /**
   * What it does with the user's page. One that `opens` a page makes the app count as having pages, which are then
   * audited. One that `watches` reads what happened in the pages that are open, and needs no browser of its own.
   * A rerun lets the app save before a step that `opens` a page or `downloads` from it, but not before one that `uses` it.
   */
  page?: "opens" | "uses" | "downloads" | "watches";
  /** Whether it may change the app's data, so that a rerun lets the app save afterwards. By default it may. */
  writes?: boolean | { test(input: Input): boolean }["test"];
  /** It restarts the app, so its check runs alone. */
  restarts?: boolean;
  /** Whether its check must run alone. It gets the step as it is written, with no variable filled in. */
  alone?(step: Step): boolean;
  /**
   * Models may write a step as a line, whose values without a name fill these fields in order. By default they are the
   * required ones. A step may also have other words that `starts` its line, and `read` those values itself. Then
   * `write` gives the first word and the values with which a step is shown to models.
   */
  line?:
    | string[]
    | {
        starts: string[];
        read(first: string, values: unknown[]): Record<string, unknown>;
        write?(step: Step): unknown[];
      };
  /** The stand-in that it works with, or the field that names one. Models get the step only where the app has such. */
  standIn?: string | { field: string };
  /** Called with every `{{variable}}` filled in. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a step that passes need not return anything.
  run(input: Input, context: StepContext): Promise<StepOutcome | void> | StepOutcome | void;
}

/** Kinds of step, by name. */
export type StepKinds = Record<string, StepDefinition>;

/** Defines a kind of step, with `run` typed from its schema. */
export function defineStep<Input>(step: StepDefinition<Input>): StepDefinition {
  return step;
}
