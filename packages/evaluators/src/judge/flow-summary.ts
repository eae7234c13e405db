import type { Step, StepDefinition } from "@sparloop/core";
import { isRecord } from "../checks/values";
import { variablesIn } from "../checks/variables";

/** What someone must know of a flow to use it without seeing its steps. */
export interface FlowSummary {
  name: string;
  /** The variables that it reads and does not set. */
  needs: string[];
  /** The users that it names, whose pages and cookies are there for later steps. */
  users: string[];
  saves: string[];
}

/** Sums up each of some flows, with the flows that it uses. They must all be there, and form no cycle. */
export function summarizeFlows(
  flows: Record<string, Step[]>,
  definitions: Record<string, StepDefinition>,
): FlowSummary[] {
  return Object.keys(flows).map((name) => {
    const [needs, users, saves] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const visit = (flow: string, given: string[]): void => {
      for (const step of flows[flow] ?? []) {
        for (const variable of variablesIn(step)) {
          if (!given.includes(variable) && !saves.has(variable)) needs.add(variable);
        }
        for (const { as } of [step, ...(Array.isArray(step.requests) ? step.requests.filter(isRecord) : [])]) {
          if (typeof as === "string" && as) users.add(as);
        }
        if (step.do === "use") visit(String(step.flow), [...given, ...Object.keys(step.with ?? {})]);
        for (const variable of definitions[step.do]?.saves?.(step) ?? []) saves.add(variable);
      }
    };
    visit(name, ["unique", "today"]);
    return { name, needs: [...needs], users: [...users], saves: [...saves] };
  });
}
