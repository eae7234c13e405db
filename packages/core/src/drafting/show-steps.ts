import type { Check, Criterion, Step } from "../contract/contract";
import type { StepKinds } from "../contract/step";
import { isRecord, wordOfText, wordOfValue } from "./line-words";
import { formOf, shortFormOf, stepOfLine } from "./step-line";

// Models are shown checks in the form in which they write them: JSON, with a line for each step.

/** A flow for a model. */
export function showFlow([name, steps]: [string, Step[]], kinds: StepKinds): string {
  return `${name}: ${JSON.stringify(steps.map((step) => lineOrStep(step, kinds)))}`;
}

/** A check for a model. */
export function showCheck(check: Check, kinds: StepKinds): string {
  return JSON.stringify(withLines(check, kinds));
}

/** A criterion for a model. */
export function showCriterion(criterion: Criterion, kinds: StepKinds): string {
  return JSON.stringify({ ...criterion, checks: criterion.checks?.map((check) => withLines(check, kinds)) });
}

function withLines(check: Check, kinds: StepKinds): object {
  return { ...check, steps: check.steps.map((step) => lineOrStep(step, kinds)) };
}

/** A step stays an object unless its line reads back to the same step. */
function lineOrStep(step: Step, kinds: StepKinds): string | Step {
  try {
    const line = lineOfStep(step, kinds);
    return isSame(stepOfLine(line, kinds), step) ? line : step;
  } catch {
    return step;
  }
}

function lineOfStep(step: Step, kinds: StepKinds): string {
  const { shape, form } = formOf(step.do, kinds);
  const wordOf = (field: string): string => {
    const short = shortFormOf(shape[field]);
    const word = short && isRecord(step[field]) && short.write(step[field]);
    return word && isSame(short.read(word), step[field]) ? word : wordOfValue(step[field]);
  };
  const words = step.as ? [`${wordOfText(step.as)}:`] : [];
  if (Array.isArray(form)) {
    const absent = form.findIndex((field) => step[field] === undefined);
    words.push(step.do, ...form.slice(0, absent < 0 ? undefined : absent).map(wordOf));
  } else words.push(...(form.write?.(step) ?? [step.do]).map(wordOfValue));

  const said = stepOfLine(words.join(" "), kinds);
  for (const field of unsaid(step, said)) {
    const [whole, part] = [step[field], said[field]];
    if (!isRecord(whole) || !isRecord(part)) words.push(`${field}=${wordOf(field)}`);
    else words.push(...unsaid(whole, part).map((key) => `${field}.${key}=${wordOfValue(whole[key])}`));
  }
  return words.join(" ");
}

function unsaid(whole: Record<string, unknown>, said: Record<string, unknown>): string[] {
  return Object.keys(whole).filter((key) => !isSame(whole[key], said[key]));
}

/** Whether two values are the same JSON, in any order of keys. */
function isSame(one: unknown, other: unknown): boolean {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
