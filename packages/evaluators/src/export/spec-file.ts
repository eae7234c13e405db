import type { Check, Contract, Criterion, Step } from "@sparloop/core";
import { asText } from "../checks/values";
import { constant, literal, nest } from "./javascript";
import { leadingField, suiteSteps } from "./suite/steps";

type Flows = NonNullable<Contract["flows"]>;

/** The spec file of one criterion, with a test for each check, and for each value of its `each`. */
export function specFile({ id, description, checks = [] }: Criterion, flows: Flows): string {
  const tests = checks.flatMap((check, index) =>
    testsOf(check, `check ${index + 1}${check.name ? `: ${check.name}` : ""}`, flows),
  );
  if (tests.length === 0) tests.push(skipped("needs judgement, and has no checks"));
  const body = `test.describe(${literal(`${id}: ${description}`)}, () => ${block(tests, "\n\n")});\n`;
  return `import { test } from "./support.js";\n\n${body}`;
}

function testsOf({ steps, as, each, fresh }: Check, title: string, flows: Flows): string[] {
  const foreign = pluginSteps(steps, flows);
  if (foreign.length > 0) return [skipped(`${title} (needs a plugin for ${foreign.join(", ")})`)];

  return (each ?? [undefined]).map((item, index) => {
    const lines = [
      ...(each ? [`setItem(${constant(item)});`] : []),
      ...(fresh ? ["await emptyData();"] : []),
      ...steps.map((step) => statement(step, as)),
    ];
    const uses = (name: string): boolean => lines.some((line) => new RegExp(`^(await )?${name}\\b`).test(line));
    const fixtures = ["user", "as", "setItem", "emptyData"].filter(uses);
    const value = each ? `, value ${index + 1}: ${asText(item).slice(0, 60)}` : "";
    return `test(${literal(title + value)}, async ({ ${fixtures.join(", ")} }) => ${block(lines)});`;
  });
}

/** The line that takes a step. `user` takes it unless the step names its own. */
function statement(step: Step, user: string | undefined): string {
  const { do: name, as = user, ...fields } = step;
  const field = suiteSteps[name] && leadingField(suiteSteps[name]);
  const { [field ?? ""]: first, ...rest } = fields;
  const values = [...(field ? [first] : []), ...(Object.keys(rest).length > 0 ? [rest] : [])];
  return `await ${as === undefined ? "user" : `as(${literal(as)})`}.${name}(${values.map(constant).join(", ")});`;
}

/** The steps that only a plugin can take, among these and in the flows that they use. */
function pluginSteps(steps: Step[], flows: Flows): string[] {
  const reached = new Set(steps);
  for (const step of reached) {
    if (step.do !== "use") continue;
    // A flow that a variable names may be any of them.
    const used = Object.entries(flows).filter(([name]) => name === step.flow || String(step.flow).includes("{{"));
    for (const inner of used.flatMap(([, flow]) => flow)) reached.add(inner);
  }
  return [...new Set([...reached].map((step) => step.do))].filter((name) => !suiteSteps[name]);
}

function skipped(title: string): string {
  return `test.skip(${literal(title)}, () => {});`;
}

function block(items: string[], separator = "\n"): string {
  return `{${nest(`\n${items.join(separator)}`)}\n}`;
}
