import type { Check, Step } from "./contract";

/** Fields whose text the check itself types into the app, and may therefore look for afterwards. */
const TYPED = ["json", "body", "content", "with", "args", "stdin", "files", "headers", "params", "requests"];
/** Fields of a target that name something on the page. */
const NAMING = ["name", "label", "placeholder", "text", "testId", "hasText"];
/** A path that says by its own words that it leads nowhere. */
const NOWHERE =
  /(?<![a-z])(no.?such|not.?(found|there|here|a.real|exist\w*)|non.?exist\w*|does.?n.?t.?exist|missing|unknown|nowhere|nope|bogus)/i;

/**
 * The words by which a check finds things (labels, routes, JSON fields) that neither `stated` nor the check's own
 * input holds. No generator could guess them, so a hidden check that uses one is unfair.
 */
export function unstatedWords(check: Check, stated: string): string[] {
  const typed = check.steps.flatMap((step) => [
    ...TYPED.map((key) => step[key]),
    step.do === "expect" ? "" : step.value,
  ]);
  const uploads = check.steps.map((step) => step.name);
  const known = JSON.stringify([stated, typed, uploads, check.each]).toLowerCase();
  const words = check.steps
    .flatMap(namesIn)
    .flatMap((name) => name.replace(/\{\{.*?\}\}/g, " ").match(/\p{L}{3,}/gu) ?? []);
  return [...new Set(words.filter((word) => !known.includes(word.toLowerCase())))];
}

function namesIn(step: Step): string[] {
  // To look for what should not be there needs no agreement on its name.
  if (step.visible === false || step.count === 0) return [];
  const expected = fieldsOf(step.expect);
  // A query's values are data; only its keys belong to the interface.
  const path = typeof step.path === "string" ? step.path.replace(/=[^&]*/g, "") : "";
  const route = isRefusal(expected.status) || NOWHERE.test(path) ? [] : [path];
  const present = Object.entries(fieldsOf(expected.json)).filter(([, matcher]) => fieldsOf(matcher).exists !== false);
  const jsonPaths = [...present.map(([path]) => path), ...Object.values(fieldsOf(step.save))].map(String);
  // A filter holds data and functions as well as fields.
  const fields = jsonPaths.map((path) => path.replace(/\[\?.*\]/, ""));
  return [...route, ...fields, ...namesOfTarget(step.target), ...namesOfTarget(step.to)];
}

function isRefusal(status: unknown): boolean {
  if (typeof status === "number") return status >= 400;
  const { equals, gte, oneOf } = fieldsOf(status);
  return Array.isArray(oneOf)
    ? oneOf.every(isRefusal)
    : [equals, gte].some((one) => one !== undefined && isRefusal(one));
}

function namesOfTarget(value: unknown): string[] {
  if (!value) return [];
  const target = fieldsOf(value);
  const classes = typeof target.css === "string" ? (target.css.match(/[.#][\w-]+/g) ?? []) : [];
  const names = NAMING.map((key) => target[key]).filter((name) => typeof name === "string");
  return [...names, ...classes, ...namesOfTarget(target.within)];
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}
