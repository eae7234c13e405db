import type { Contract, Step, StepDefinition } from "@sparloop/core";
import { useSchema } from "./contract-schema";
import { LIMITS } from "./limits";
import { type Path, type Problem, parseShape } from "./shape-problems";
import { suggest } from "./suggest";
import { asText, show } from "./values";
import { fillIn, LATER, type Variables } from "./variables";
import type { Vocabulary } from "./vocabulary";

/** Where a step is: its index among the check's own steps, and then in each flow that leads to it. */
interface Position {
  index: number;
  flows: { name: string; index: number }[];
}

/** A step that is ready to be taken, or what is wrong with it. */
export interface Unfolded {
  name: string;
  position: Position;
  user: string;
  /** Missing for a step that no evaluator owns, and for a `use` that could not be followed. */
  definition?: StepDefinition;
  input: unknown;
  /** Its fields before variables were filled in. */
  written?: unknown;
  /** Their paths start at the step. */
  problems: Problem[];
  /** About how many characters the step has, with its variables filled in. */
  size: number;
}

/** What steps are read against. */
interface Scope {
  vocabulary: Vocabulary;
  flows: Contract["flows"];
  variables: Variables;
}

/**
 * Goes through steps in order, following each `use`, filling in variables and validating. Reading a contract and
 * running it share this, so what is accepted is what runs. It is lazy: a step sees what was saved before it is reached.
 */
export function* unfold(steps: Step[], user: string, scope: Scope): Generator<Unfolded> {
  const { vocabulary, flows = {}, variables } = scope;
  let count = 0;

  function* visit(step: Step, inheritedUser: string, position: Position): Generator<Unfolded> {
    const { do: name, as, ...fields } = step;
    const named = userOf(as, variables);
    const user = as === undefined ? inheritedUser : named.user;
    const refusal = (path: Path, text: string): Unfolded => {
      return { name, position, user, input: undefined, problems: [{ path, field: [], text }], size: 1 };
    };
    if (++count > LIMITS.stepsInCheck) {
      if (count > LIMITS.stepsInCheck + 1) return;
      return yield refusal(
        [],
        `with its flows written out, the check is past the limit of ${LIMITS.stepsInCheck} steps`,
      );
    }
    const definition = vocabulary.steps[name];
    if (!definition) return yield refusal(["do"], unknownStep(name, vocabulary));
    const { input, problems, size, later } = readFields(fields, definition, variables);
    problems.push(...named.problems);
    if (name !== "use") return yield { name, position, user, definition, written: fields, input, problems, size };
    if (problems.length > 0) return yield { name, position, user, input, problems, size };

    const { flow, with: given = {} } = useSchema.parse(input);
    const inner = Object.hasOwn(flows, flow) ? flows[flow] : undefined;
    const chain = position.flows.map((outer) => outer.name);
    if (!inner) return yield refusal(["flow"], `unknown flow ${show(flow, 80)}${suggest(flow, Object.keys(flows))}`);
    if (chain.includes(flow)) {
      const circle = [...chain.slice(chain.indexOf(flow)), flow].map((link) => show(link, 80)).join(" uses ");
      return yield refusal(["flow"], `flows form a cycle: ${circle}`);
    }
    if (chain.length >= LIMITS.flowDepth) {
      return yield refusal(["flow"], `flows are nested past the limit of ${LIMITS.flowDepth} levels`);
    }
    const isLater = (key: string): boolean => later.some(([field, variable]) => field === "with" && variable === key);
    const unbind = bind(
      variables,
      Object.entries(given).map(([key, value]) => [key, isLater(key) ? LATER : value]),
    );
    try {
      for (const [index, next] of inner.entries()) {
        if (count > LIMITS.stepsInCheck) break;
        yield* visit(next, user, { ...position, flows: [...position.flows, { name: flow, index }] });
      }
    } finally {
      unbind();
    }
  }

  for (const [index, step] of steps.entries()) yield* visit(step, user, { index, flows: [] });
}

/** Where a step is within its flows, for a message: `flow "sign up", step 2`. */
export function wordFlows({ flows }: Position): string {
  return flows.map(({ name, index }) => `flow ${show(name, 80)}, step ${index + 1}`).join(", ");
}

function unknownStep(name: string, { steps }: Vocabulary): string {
  const unknown = `unknown step ${show(name, 80)}`;
  if (/^(wait|sleep|pause|delay)/i.test(name)) {
    return `${unknown}: steps wait by themselves. Give "timeoutMs" to an "expect" or to a "request" with "retry", or let a page's time pass with "clock"`;
  }
  const hint = suggest(name, Object.keys(steps));
  const lacksBuiltIns = !["goto", "request", "run"].every((step) => step in steps);
  const origin = lacksBuiltIns && !hint.includes("did you mean");
  return `${unknown}: no evaluator owns it${hint}${origin ? ". The built-in steps come with browser(), api() and code()" : ""}`;
}

function readFields(fields: Record<string, unknown>, definition: StepDefinition, variables: Variables) {
  const { value, problems, later, size } = fillIn(fields, variables, definition);
  if (value === undefined) return { input: fields, problems, later, size };
  const shape = parseShape(definition.input, value);
  const isKnown = ({ path }: Problem): boolean => !later.some((place) => place.every((key, i) => key === path[i]));
  return { input: shape.output ?? value, problems: [...problems, ...shape.problems.filter(isKnown)], later, size };
}

/** Sets a flow's `with` variables. The function that it returns takes back those that the flow has not saved over. */
function bind(variables: Variables, given: [string, unknown][]): () => void {
  const outer = given.map(([name]) => variables.get(name));
  for (const [name, value] of given) variables.set(name, value);
  return () => {
    for (const [index, [name, value]] of given.entries()) {
      if (variables.get(name) !== value) continue;
      if (outer[index] === undefined) variables.delete(name);
      else variables.set(name, outer[index]);
    }
  };
}

/** The user that an `as` names, whose name may be a variable such as `{{item}}`. */
export function userOf(as: string | undefined, variables: Variables): { user: string; problems: Problem[] } {
  const { value, problems } = fillIn(as ?? "", variables);
  return { user: asText(value ?? ""), problems: problems.map(({ text }) => ({ path: ["as"], field: ["as"], text })) };
}
