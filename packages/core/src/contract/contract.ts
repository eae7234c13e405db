/** One action or assertion. `do` names it, and the evaluator that owns that name gives the other fields. */
export interface Step {
  do: string;
  /** The user who takes the step. Each name has a browser context and a cookie jar of its own. */
  as?: string;
  [field: string]: unknown;
}

/** Steps that run in order. The first that fails ends the check. */
export interface Check {
  /** At least one of them must assert something. */
  steps: Step[];
  /** Shown in reports. */
  name?: string;
  /** The user of every step that names none. */
  as?: string;
  /** The check runs once for each value, as `{{item}}`. */
  each?: unknown[];
  /** The generator is not shown this check until it has failed against the generator's work. */
  hidden?: boolean;
  /** It is meant to hold before the sprint's work too, so it need not fail first. */
  guard?: boolean;
  /** It runs with no other check beside it. */
  exclusive?: boolean;
  /** It runs alone, on an app with empty data. */
  fresh?: boolean;
}

/** One thing that must be true. With checks it is a gate. Without, it is judged from 0 to 10. */
export interface Criterion {
  /** No two criteria share an id. */
  id: string;
  /** What must be true, in prose. */
  description: string;
  /** The criterion passes if all of them do. Leave the key out to have the judge score it. */
  checks?: Check[];
  /** For a judged criterion: 1 unless given. */
  weight?: number;
  /** For a judged criterion: 7 unless given. */
  threshold?: number;
  /** The ids of the spec's features that it covers. */
  features?: string[];
}

/** What "done" means. */
export interface Contract {
  /** One or more. */
  criteria: Criterion[];
  /** The format's version. */
  version?: 1;
  /** Shown in reports. */
  title?: string;
  /** Prose that holds for every criterion: routes, labels, the shape of an API error. */
  interface?: string;
  /** Named lists of steps that checks share through `use`. */
  flows?: Record<string, Step[]>;
}

/** Something wrong in a contract. */
export interface ContractProblem {
  /** The keys and indexes that lead to it. */
  path: (string | number)[];
  /** Names the criterion and the step: `criterion "search", step 3: unknown key "taget" (did you mean "target"?)`. */
  message: string;
}

/** A valid contract, or all that is wrong with it. */
export type ParsedContract =
  { contract: Contract; problems?: undefined } | { contract?: undefined; problems: ContractProblem[] };

/** Whether checks decide the criterion, with no model. */
export function isChecked(criterion: Criterion): boolean {
  return (criterion.checks?.length ?? 0) > 0;
}

/** What tells a check from others, wherever it moves in a contract. */
export function checkKey(check: Check): string {
  return JSON.stringify([check.steps, check.as, check.each]);
}

/** Every step that is written in a contract, in its checks and in its flows. */
export function stepsOf({ criteria, flows = {} }: Contract): Step[] {
  const checks = criteria.flatMap((criterion) => criterion.checks ?? []);
  return [...checks.flatMap((check) => check.steps), ...Object.values(flows).flat()];
}

/** The steps of a check, with those of every flow that it may come to use. */
export function stepsReached({ steps }: Pick<Check, "steps">, flows: Contract["flows"] = {}): Step[] {
  const reached = [...steps];
  const seen = new Set<string>();
  for (const step of reached) {
    if (step.do !== "use") continue;
    for (const name of String(step.flow).includes("{{") ? Object.keys(flows) : [String(step.flow)]) {
      if (!seen.has(name) && Object.hasOwn(flows, name)) reached.push(...(flows[name] ?? []));
      seen.add(name);
    }
  }
  return reached;
}
