import { type Check, type Contract, type ContractProblem, messageOf, type ParsedContract } from "@sparloop/core";
import { contractSchema, stepSchema } from "./contract-schema";
import { sizeProblem } from "./contract-size";
import { LIMITS } from "./limits";
import { encodedTwice } from "./origins";
import { type Path, type Problem, parseShape, wordProblem } from "./shape-problems";
import { type Unfolded, unfold, userOf, wordFlows } from "./unfold";
import { isRecord, show } from "./values";
import { LATER, setItem, startingVariables, type Variables } from "./variables";
import type { Vocabulary } from "./vocabulary";

const MOST_PROBLEMS = 100;

/** Validates a contract in full, and gives it back as it was written, without `$schema`. */
export function parseContract(value: unknown, vocabulary: Vocabulary, isNew = false): ParsedContract {
  const oversized = sizeProblem(value);
  if (oversized) return { problems: [placed(value, oversized)] };

  const shape = parseShape(contractSchema, value);
  const problems = [...shape.problems, ...duplicateIds(value)].map((problem) => placed(value, problem));
  if (isRecord(value)) problems.push(...stepProblems(value, vocabulary, isNew));
  if (problems.length > 0 || !shape.output) return { problems: problems.slice(0, MOST_PROBLEMS) };
  const { $schema: _, ...contract } = value as Contract & { $schema?: string };
  return { contract: structuredClone(contract) };
}

/** The steps of whatever parts are sound are read too, so that one answer holds all that is wrong. */
function stepProblems(contract: Record<string, unknown>, vocabulary: Vocabulary, isNew: boolean): ContractProblem[] {
  const flows = contractSchema.shape.flows.safeParse(contract.flows);
  if (!flows.success) return [];
  const found = new Map<string, ContractProblem>();
  const written = isNew && JSON.stringify(contract);
  const work = { steps: 0, size: 0 };
  const isPastLimit = (): boolean => work.steps > LIMITS.stepsInContract || work.size > LIMITS.unfoldedSize;
  const isOver = (): boolean => isPastLimit() || found.size >= MOST_PROBLEMS;
  const report = (path: Path, place: string, problem: Pick<Problem, "field" | "text">): void => {
    // A fault in a flow is told once, however many checks use it.
    const key = JSON.stringify([path, problem.text.slice(0, 20)]);
    if (!found.has(key)) found.set(key, { path, message: `${place}: ${wordProblem(problem)}` });
  };

  /** Reports the problems of the steps at `base`, and tells whether they are sound but assert nothing. */
  const read = (check: Check, base: Path, variables: Variables): boolean => {
    const owner = base.slice(0, -1);
    const { user, problems } = userOf(check.as, variables);
    for (const problem of problems) report([...owner, "as"], placeOf(contract, owner).place, problem);
    let vacuous = true;
    for (const step of unfold(check.steps, user, { vocabulary, flows: flows.data, variables })) {
      work.steps++;
      work.size += step.size;
      if (isOver()) return false;
      const { asserts, saves } = traitsOf(step);
      if (written) step.problems.push(...encodedTwice(step.input, written));
      for (const name of saves) variables.set(name, LATER);
      if (asserts || step.problems.length > 0) vacuous = false;
      const flow = step.position.flows.at(-1);
      const own = [...base, step.position.index];
      for (const problem of step.problems) {
        const place = placeOf(contract, own).place + (flow ? ` (${wordFlows(step.position)})` : "");
        report([...(flow ? ["flows", flow.name, flow.index] : own), ...problem.path], place, problem);
      }
    }
    return vacuous;
  };

  for (const [name, steps] of Object.entries(flows.data ?? {})) {
    // What a flow is given depends on the check that uses it, and so may the flows that it names by a variable.
    const fixed = !steps.some((step) => step.do === "use" && String(step.flow).includes("{{"));
    if (fixed && !isOver()) read({ steps }, ["flows", name], new Map([["*", LATER]]));
  }
  const checks = [...soundChecks(contract)];
  const leastSteps = checks.reduce((sum, [, { steps, each }]) => sum + steps.length * (each?.length ?? 1), 0);
  if (leastSteps > LIMITS.stepsInContract) work.steps = leastSteps;
  for (const [path, check] of checks) {
    for (const item of Array.isArray(check.each) ? check.each : [undefined]) {
      if (isOver()) break;
      const variables = startingVariables().set("unique", "abcdefgh");
      setItem(variables, item);
      if (!read(check, [...path, "steps"], variables)) continue;
      const text = 'no step asserts anything, so the check cannot fail: add an "expect" step, or "expect" to a request';
      report([...path, "steps"], placeOf(contract, path).place, { field: [], text });
    }
  }
  if (isPastLimit()) {
    const limits = `${LIMITS.stepsInContract} steps or ${LIMITS.unfoldedSize} characters`;
    report([], "contract", { field: [], text: `with "each" and flows written out, it is past the limit of ${limits}` });
  }
  return [...found.values()];
}

/** Whether a step asserts, and what it saves. A step with problems is taken to save what it seems to. */
function traitsOf({ definition, input, problems }: Unfolded): { asserts: boolean; saves: string[] } {
  if (!definition) return { asserts: false, saves: ["*"] };
  try {
    const { asserts = true } = definition;
    return {
      asserts: typeof asserts === "function" ? asserts(input) : asserts,
      saves: definition.saves?.(input) ?? [],
    };
  } catch (error) {
    if (problems.length === 0) problems.push({ path: [], field: [], text: `its evaluator threw: ${messageOf(error)}` });
    return { asserts: false, saves: ["*"] };
  }
}

function* soundChecks(contract: Record<string, unknown>): Generator<[Path, Check]> {
  const stepsSchema = stepSchema.array().min(1);
  for (const [index, criterion] of listAt(contract, "criteria").entries()) {
    for (const [place, check] of listAt(criterion, "checks").entries()) {
      if (!isRecord(check) || !stepsSchema.safeParse(check.steps).success) continue;
      yield [["criteria", index, "checks", place], check as unknown as Check];
    }
  }
}

function duplicateIds(contract: unknown): Problem[] {
  const firstUse = new Map<string, number>();
  return listAt(contract, "criteria").flatMap((criterion, index) => {
    if (!isRecord(criterion) || typeof criterion.id !== "string") return [];
    const first = firstUse.get(criterion.id) ?? index;
    firstUse.set(criterion.id, first);
    const text = `duplicate id: criterion ${first + 1} has it too`;
    return first === index ? [] : [{ path: ["criteria", index, "id"], field: ["criteria", index], text }];
  });
}

function placed(contract: unknown, { path, field, text }: Problem): ContractProblem {
  const { place, rest } = placeOf(contract, field);
  return { path, message: `${place}: ${wordProblem({ field: rest, text })}` };
}

/** Names the criterion, check and step, or the flow and step, that a path leads into. */
function placeOf(contract: unknown, path: Path): { place: string; rest: Path } {
  const [top, key] = path;
  const names: string[] = [];
  let depth = 0;
  const enter = (name: string | false, levels: number): void => {
    if (name) names.push(name);
    depth += levels;
  };
  if (top === "flows" && key !== undefined) {
    enter(`flow ${show(key, 80)}`, 2);
    if (typeof path[2] === "number") enter(`step ${path[2] + 1}`, 1);
  } else if (top === "criteria" && typeof key === "number") {
    const criterion = listAt(contract, "criteria")[key];
    const id = isRecord(criterion) && typeof criterion.id === "string" && criterion.id;
    enter(`criterion ${id ? show(id, 80) : key + 1}`, 2);
    if (path[2] === "checks" && typeof path[3] === "number") {
      enter(listAt(criterion, "checks").length > 1 && `check ${path[3] + 1}`, 2);
      if (path[4] === "steps" && typeof path[5] === "number") enter(`step ${path[5] + 1}`, 2);
    }
  }
  return { place: names.join(", ") || "contract", rest: path.slice(depth) };
}

function listAt(value: unknown, key: string): unknown[] {
  return isRecord(value) && Array.isArray(value[key]) ? value[key] : [];
}
