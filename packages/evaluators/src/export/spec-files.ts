import type { Check, Contract, Criterion, StepDefinition } from "@sparloop/core";
import { constant, literal, nest, property } from "./javascript";
import { needsOf, statement } from "./statements";

const FROM_SUPPORT = [
  "fieldOf",
  "inCss",
  "inJsonPath",
  "inQueryString",
  "inRegExp",
  "inShell",
  "inSql",
  "inUrl",
  "plainWord",
  "text",
];

/** What code is written against. */
export interface Source {
  flows: Contract["flows"];
  definitions: Record<string, StepDefinition>;
  /** The text of the support file. */
  support: string;
}

/** The spec file of one criterion, with a test for each check. */
export function specFile({ id, description, checks = [] }: Criterion, source: Source): string {
  const tests = checks.map((check, index) =>
    testOf(check, `check ${index + 1}${check.name ? `: ${check.name}` : ""}`, source),
  );
  if (tests.length === 0) tests.push(skipped("needs judgement, and has no checks"));
  const body = `test.describe(${literal(`${id}: ${description}`)}, () => ${block(tests, "\n\n")});\n`;
  const flows = body.includes(".use(flows") && source.flows ? 'import { flows } from "./flows.js";\n' : "";
  return `${flows}${importsFor(body, source, ["test"])}\n${body}`;
}

/** The file of the flows that the spec files share. */
export function flowsFile(source: Source): string {
  const flows = Object.entries(source.flows ?? {})
    .filter(([, steps]) => needsOf(steps, source.flows).foreign.length === 0)
    .map(([name, steps]) => {
      const lines = steps.map((step) => statement(step, undefined, source.definitions));
      return `${property(name)}: ${asyncFunction(lines, ["user", "as", "vars"])},`;
    });
  const body = `export const flows = ${block(flows)};\n`;
  return `${importsFor(body, source, [])}\n${body}`.trimStart();
}

function testOf(check: Check, title: string, { flows, definitions }: Source): string {
  const { foreign } = needsOf(check.steps, flows);
  if (foreign.length > 0) return skipped(`${title} (needs a plugin for ${foreign.join(", ")})`);

  const lines = [
    ...(check.each ? ["vars.item = item;"] : []),
    ...(check.fresh ? ["await app.restart({ emptyData: true });"] : []),
    ...check.steps.map((step) => statement(step, check.as, definitions)),
  ];
  const body = asyncFunction(lines, ["user", "as", "app", "vars"]);
  if (!check.each) return `test(${literal(title)}, ${body});`;
  const test = `test(${literal(`${title}, value `)} + (index + 1) + ": " + text(item).slice(0, 60), ${body});`;
  return `for (const [index, item] of ${constant(check.each)}.entries()) ${block([test])}`;
}

function skipped(title: string): string {
  return `test.skip(${literal(title)}, () => {});`;
}

function asyncFunction(lines: string[], fixtures: string[]): string {
  const used = fixtures.filter((name) => lines.some((line) => new RegExp(`\\b${name}[.([]`).test(line)));
  return `async ({ ${used.join(", ")} }) => ${block(lines)}`;
}

function block(items: string[], separator = "\n"): string {
  return `{${nest(`\n${items.join(separator)}`)}\n}`;
}

function importsFor(code: string, { support }: Source, always: string[]): string {
  const called = FROM_SUPPORT.filter((name) => code.includes(`${name}(`) && support.includes(`export const ${name} `));
  const names = [...called, ...always].sort();
  return names.length > 0 ? `import { ${names.join(", ")} } from "./support.js";\n` : "";
}
