import { type App, type Contract, hasStandInFor, type Step, type StepDefinition } from "@sparloop/core";
import { isRecord } from "../checks/values";

/** A static host or a development server hands out the source to anyone who asks for it by name. */
const SOURCE_PATH = /\.([cm]?[jt]sx?|vue|svelte|py|s?css|map)$|\/(@fs|\.git|\.harness)(\/|$)/i;

/** What the judge may do to one app. */
export interface Vocabulary {
  /** The kinds of step that it may take. */
  names: string[];
  /** Their definitions. */
  steps: Record<string, StepDefinition>;
  /** The contract's flows that are made of those steps alone. */
  flows: Record<string, Step[]>;
  /** Why it may not take this step, if it may not. */
  refusal(step: Step): string | undefined;
  /** The definition of a step that it may take. */
  definitionOf(step: Step): StepDefinition | undefined;
  /** The users whose pages the step acts on. */
  pageUsers(step: Step): string[];
}

/** What a {@link Vocabulary} is drawn from. */
export interface VocabularyOptions {
  steps: Record<string, StepDefinition>;
  /** Plugins' steps that the user has allowed. */
  extra: string[];
  flows: Contract["flows"];
  app: App;
  pages: boolean;
}

/** Picks the judge's steps from those that are meant for it, without those that need the source or that this app cannot serve. */
export function vocabularyFor({ steps, extra, flows: allFlows = {}, app, pages }: VocabularyOptions): Vocabulary {
  const available = { source: false, server: app.url, database: app.database, program: app.config.program };
  const usesPage = (name: string): boolean => ![undefined, "watches"].includes(steps[name]?.page);
  const names = Object.entries(steps).flatMap(([name, definition]) => {
    const { forJudge, needs, restarts } = definition;
    if (!hasStandInFor(definition, { standIns: Object.keys(app.standIns ?? {}) })) return [];
    const isMeant = extra.includes(name) || (forJudge && (pages || !usesPage(name)));
    return isMeant && (!needs || available[needs]) && (!restarts || app.restart) ? [name] : [];
  });
  // The path of a step that stays on its page is not asked for.
  const asksForSource = (step: Step): boolean => steps[step.do]?.page !== "uses" && namesSource(step);

  /** The steps that a step stands for. A flow that is unknown, or that uses itself, stays a `use`, which is refused. */
  function expand(step: Step, within: unknown[] = []): Step[] {
    const name = String(step.flow);
    const flow = Object.hasOwn(allFlows, name) && !within.includes(name) ? allFlows[name] : undefined;
    if (step.do !== "use" || !flow) return [step];
    return flow.flatMap((inner) => expand({ ...inner, as: inner.as ?? step.as }, [...within, name]));
  }

  const isAllowed = (step: Step): boolean => names.includes(step.do) && !asksForSource(step);
  const flows = Object.fromEntries(
    Object.entries(allFlows).filter(([flow]) => expand({ do: "use", flow }).every(isAllowed)),
  );
  const offered = Object.keys(flows).length > 0 ? [...names, "use"] : names;

  return {
    names: offered,
    steps: Object.fromEntries(Object.entries(steps).filter(([name]) => names.includes(name))),
    flows,
    refusal(step) {
      if (!offered.includes(step.do)) return `"${step.do}" is not one of your steps: ${offered.join(", ")}`;
      if (step.as?.includes("{{")) return 'write "as" as a plain name, with no variable';
      if (step.do === "use" && !Object.hasOwn(flows, String(step.flow))) {
        return `${JSON.stringify(step.flow)} is not one of your flows: ${Object.keys(flows).join(", ")}`;
      }
      return asksForSource(step)
        ? "that path names a source file, and you judge the app without its source"
        : undefined;
    },
    definitionOf: (step) => steps[step.do],
    pageUsers: (step) =>
      expand(step).flatMap((inner) => (usesPage(inner.do) && !inner.as?.includes("{{") ? [inner.as ?? ""] : [])),
  };
}

function namesSource(step: Record<string, unknown>): boolean {
  if (Array.isArray(step.requests)) return step.requests.filter(isRecord).some(namesSource);
  if (typeof step.path !== "string") return false;
  const path = step.path.replace(/[?#].*/s, "").replace(/%([0-7][\da-f])/gi, decodeURIComponent);
  return SOURCE_PATH.test(path);
}
