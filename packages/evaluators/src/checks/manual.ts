import { bullets, paragraphs, type StepDefinition } from "@sparloop/core";
import { z } from "zod";

const CHECKS = `A check is {steps, name?, as?, each?, hidden?, guard?, exclusive?, fresh?}. Its steps run in order with no \
model, and the first that fails ends it. At least one must assert something.
- as: the user of every step that names none.
- each: a list of values. The check runs once for each, as {{item}}, or {{item.field}} for objects.
- hidden: the builder does not see the check until it has failed.
- guard: it should hold before the work too. Any other check must fail until the work is done, and so on a blank page \
that answers 200 to everything.
- exclusive: it runs alone, to change or count something global. restartApp implies it.
- fresh: it runs alone, on empty data: for empty states, totals and paging.

Each check starts with no cookies, but all share one running app and its database, side by side in any order. So a check \
makes the data that it needs, marks it with {{unique}}, and asserts only on that: never on a total, on the first row or \
on a fixed id, unless it is fresh.`;

const VARIABLES = `{{unique}} is 8 random lower-case letters, new for each execution of a check, and {{unique:300}} repeats \
them to that length. {{today}}, {{today+10}} and {{today-1}} are ISO dates: use them, as a fixed date goes stale. \
{{name}} is a value that an earlier step saved. They work in every string, and are escaped for you in a \
path, a pattern or a command, so write them plainly. A string that is exactly {{name}} keeps the value's JSON type, and a \
path that starts with one follows a saved link. Write \\{{ for a literal {{.`;

const USERS = `Any step may have "as", a user's name. Each user has their own cookies`;

const TARGETS = `A target has one of role (with name?), label, placeholder, text, testId, css, and may add hasText, within \
(a target), nth (from 0; -1 is the last) and exact. Rendered elements match, in frames and shadow roots too. Names and texts match by substring in \
any case, unless exact. Where a step needs one element and several match, the only exact match is taken, or it fails.`;

const TARGET_ADVICE = `Prefer role with name, and label: they hold for any sound markup. A row or a list item has no name, \
so find it with hasText, and what is in it with within. For a heading of one level, use css. Rendered means that it takes \
up space and is not hidden, even if it is transparent. Options of a select count too. A tab that the app opens is the \
user's page until it closes.`;

const MATCHERS = `Every expected value is a matcher. A string, number, boolean, null or array must be equal, in its letter \
case. An object holds conditions, all of which must hold: equals, contains (substring or element), matches (regular \
expression), gte, lte, length (a matcher), oneOf, exists, type (string, number, integer, boolean, array, object, null), \
subset (at least these fields), sameMembers (any order), not \
(a matcher). A missing value fails all but {"exists": false}. expect.json maps JSONPath to matcher, and save maps \
variable to JSONPath. A path with a wildcard, slice, filter or descent gives the array of its matches.`;

const ADVICE = `Assert the effect and not the message. Before asserting that something is gone or refused, show that it was \
there or allowed. To match an object, use equals or subset, since a bare object is read as conditions.`;

const WAITING = `No step sleeps. Await what the server does in time with timeoutMs, on a request with retry. To show that \
something does not happen, first await something that would come after it.`;

const LINES = `Write each step as a line, which is shorter than its object: its name, its first fields without their names, \
and then field=value or field.part=value. "ann: " in front is its user. Put a text in single quotes if it has spaces or \
punctuation (\\' for a quote in it); objects and lists need none on keys or plain words, as in {name:Ann,tags:[a,b]}. ~x is {contains:x}.`;

const REQUEST_LINES = "A request is METHOD path json? status? expect.json?, and `use` takes its flow and `with`.";

const TARGET_LINES = `A target is role, role:name (button:'Sign in') or kind:value (label:Title, testId:total), then ~hasText and @nth, and \
a>b is b within a. expect takes a target and its text, and press a key and a target.`;

const EXAMPLE_STEPS = [
  "goto /",
  "fill label:Title 'Soup {{unique}}'",
  "click button:Save",
  "expect listitem~'Soup {{unique}}' count=1",
  "GET /api/recipes?q={{unique}} 200 {$:{length:1}} save.id=$[0].id",
  "bob: PATCH /api/recipes/{{id}} {title:Mine} 403",
  "reload",
  "click listitem~{{unique}}>button:Delete",
  "expect status ~Deleted",
];
const EXAMPLE = `An example:\n${JSON.stringify({ steps: EXAMPLE_STEPS })}`;

const BRIEF_VARIABLES =
  "In any string, {{unique}} is the same 8 random letters, {{unique:300}} is 300, and {{name}} is a saved value.";

/**
 * The manual for a model that writes checks, with the steps named or with all. Flows belong to contracts, so names
 * without `use` are those of a model that only takes steps: it gets a short manual, as it pays for it on every turn.
 */
export function writeManual(steps: Record<string, StepDefinition>, names?: string[]): string {
  const chosen = Object.entries(steps).filter(([name]) => names?.includes(name) ?? true);
  const has = (name: string): boolean => chosen.some(([candidate]) => candidate === name);
  const hasTargets = has("click") || has("expect");
  const list = `A step is {"do": name, ...fields}. ${USERS}${hasTargets ? " and page" : ""}.\n${bullets(chosen.map(entry))}`;
  const lines = [LINES, has("request") && REQUEST_LINES, hasTargets && TARGET_LINES].filter(Boolean).join(" ");
  if (!has("use")) return paragraphs(list, hasTargets && TARGETS, MATCHERS, lines, BRIEF_VARIABLES);
  const targets = hasTargets && `${TARGETS} ${TARGET_ADVICE}`;
  const example = hasTargets && has("request") && EXAMPLE;
  return paragraphs(CHECKS, VARIABLES, list, targets, MATCHERS, ADVICE, has("request") && WAITING, lines, example);
}

/** A description that leaves out a field of its step is followed by the step's schema. */
function entry([name, { description, input }]: [string, StepDefinition]): string {
  const { properties = {}, required } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  const isComplete = (required ?? []).every((field) => description.includes(field));
  return `${name} ${description}${isComplete ? "" : ` Fields: ${JSON.stringify(properties)}`}`;
}
