import type { Contract, Step, StepDefinition } from "@sparloop/core";
import { slotOf } from "../checks/schema-walk";
import { expression } from "./expression";
import { member } from "./javascript";
import type { Part } from "./support/support-file";

/** For each step that can be exported: the part of the support file that has it, and the field that is passed first. */
const CALLS: Record<string, { part?: Part; first?: string }> = {
  goto: { part: "page", first: "path" },
  reload: { part: "page" },
  back: { part: "page" },
  viewport: { part: "page" },
  media: { part: "page" },
  clock: { part: "page" },
  offline: { part: "page" },
  screenshot: { part: "page", first: "name" },
  click: { part: "page", first: "target" },
  hover: { part: "page", first: "target" },
  fill: { part: "page", first: "target" },
  press: { part: "page", first: "key" },
  select: { part: "page", first: "target" },
  check: { part: "page", first: "target" },
  drag: { part: "page", first: "target" },
  upload: { part: "page", first: "target" },
  download: { part: "page", first: "target" },
  save: { part: "page", first: "variable" },
  expect: { part: "page", first: "target" },
  expectUrl: { part: "page", first: "path" },
  expectNoErrors: {},
  request: { part: "request", first: "path" },
  parallel: { part: "request", first: "requests" },
  run: { part: "command", first: "command" },
  invoke: { part: "command" },
  sql: { part: "database", first: "query" },
  restartApp: {},
  use: {},
};

/** What a list of steps needs, with that of the flows which it uses. */
export interface Needs {
  parts: Part[];
  /** The steps that only a plugin can take. */
  foreign: string[];
}

/** Finds what a list of steps needs. */
export function needsOf(steps: Step[], flows: Contract["flows"] = {}): Needs {
  const names = new Set<string>();
  const lists = new Set([steps]);
  for (const list of lists) {
    for (const step of list) {
      names.add(step.do);
      if (step.do !== "use") continue;
      // A flow that a variable names may be any of them.
      const used = Object.entries(flows).filter(([name]) => name === step.flow || String(step.flow).includes("{{"));
      for (const [, inner] of used) lists.add(inner);
    }
  }
  const foreign = [...names].filter((name) => !Object.hasOwn(CALLS, name));
  return { parts: [...names].flatMap((name) => CALLS[name]?.part ?? []), foreign };
}

/** The line of JavaScript that takes a step. `user` takes it unless the step names its own. */
export function statement(step: Step, user: string | undefined, definitions: Record<string, StepDefinition>): string {
  const { do: name, as = user, ...fields } = step;
  const who = as === undefined ? "user" : `as(${expression(as)})`;
  return `await ${who}.${name}(${argumentsOf(name, fields, definitions[name]).join(", ")});`;
}

function argumentsOf(name: string, fields: Record<string, unknown>, definition: StepDefinition | undefined): string[] {
  if (name === "use") {
    const flow = String(fields.flow);
    return [
      flow.includes("{{") ? `flows[${expression(flow)}]` : `flows${member(flow)}`,
      ...(fields.with ? [expression(fields.with)] : []),
    ];
  }
  const field = CALLS[name]?.first ?? "";
  const { [field]: first, ...rest } = fields;
  const place = {
    schema: slotOf(definition?.input, fields).child?.(field),
    field,
    isCode: field in (definition?.embed ?? {}),
  };
  return [
    ...(field ? [expression(first, place)] : []),
    ...(Object.keys(rest).length > 0 ? [expression(rest, { schema: definition?.input })] : []),
  ];
}
