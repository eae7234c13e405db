import {
  type CriterionResult,
  type EvaluationContext,
  type EvaluatorCriterion,
  excerpt,
  type Gap,
  type Skill,
  type UsersOwn,
} from "@sparloop/core";
import { PAGE_AUDIT_IDS } from "../browser/audits/index";
import { shorten } from "../checks/values";
import { changedPages, type PageChanges } from "./changed-pages";
import { coverageOf } from "./coverage";
import { type FlowSummary, summarizeFlows } from "./flow-summary";
import { isVisual } from "./scores";
import type { Vocabulary } from "./vocabulary";

/** Characters for each part of a briefing that grows with the project. What bears most on the work is kept. */
const ROOM = { interface: 16_000, flows: 4000, passed: 16_000, failed: 12_000, critique: 1500 };

/** All that the judge is told. It has no place for the source, the checkout's path, the generator's words or a score. */
export interface Briefing {
  brief: string;
  spec: string;
  usersOwn: UsersOwn;
  scope: string;
  /** It starts with the user's words alone, and is handed the rest later. */
  firstLook: boolean;
  /** The contract's prose on routes and labels. */
  interface?: string;
  pages: boolean;
  /** The outside services that the harness plays. */
  standIns: string[];
  /** A real model answers what the app asks of `llm`. */
  answerLlm: boolean;
  skills: Skill[];
  /** The manual of the steps that it may take. */
  manual: string;
  /** The flows that it may use. */
  flows: FlowSummary[];
  criteria: (Pick<EvaluatorCriterion, "id" | "description"> & { visual: boolean; ofContract: boolean })[];
  results: (Pick<CriterionResult, "id" | "description" | "status"> & { detail?: string; covers?: string })[];
  /** Its own feedback on the round before. */
  critique: { id: string; feedback: string }[];
  pageChanges: PageChanges;
  gaps: Gap[];
  /** The checks are still running, so there are no results and no gaps yet. */
  early: boolean;
  /** The signs of the stock look on the front page. */
  stockSigns: string[];
}

/** Takes from an evaluation what the judge may know. */
export async function briefingOf(
  context: EvaluationContext,
  {
    vocabulary,
    pages,
    answerLlm,
    stockSigns,
  }: { vocabulary: Vocabulary } & Pick<Briefing, "pages" | "answerLlm" | "stockSigns">,
): Promise<Briefing> {
  // `use` would bring the long manual, for those who write contracts, so the prompt explains flows.
  const untaught = pages ? ["use"] : ["use", "expectNoErrors"];
  const topic = `${context.brief}\n${context.scope}\n${context.spec.slice(0, ROOM.interface)}`;
  const ofContract = new Map(context.contract.criteria.map((criterion) => [criterion.id, criterion]));
  const results = context.results
    .filter(({ kind }) => kind !== "score")
    .map((result) => ({
      id: result.id,
      description: result.description,
      status: result.status,
      detail: detailOf(result, vocabulary),
      covers: coverageOf(ofContract.get(result.id)?.checks ?? [], vocabulary.names),
    }));
  const fitting = <Item>(items: Item[], room: number): Item[] =>
    excerpt(items, (item) => JSON.stringify(item), topic, room);
  const passed = results.filter(({ status }) => status === "passed");
  const failed = results.filter(({ status }) => status !== "passed");
  const shown = new Set([...fitting(passed, ROOM.passed), ...fitting(failed, ROOM.failed)]);
  return {
    brief: context.brief,
    spec: context.spec,
    usersOwn: context.usersOwn ?? { spec: true, criteria: [...ofContract.keys()] },
    scope: context.scope,
    firstLook: context.firstLook ?? false,
    interface: fitting(context.contract.interface?.split("\n") ?? [], ROOM.interface).join("\n"),
    pages,
    standIns: Object.keys(context.app.standIns ?? {}),
    answerLlm,
    skills: context.skills,
    manual: context.checker.manual(vocabulary.names.filter((name) => !untaught.includes(name))),
    flows: fitting(summarizeFlows(vocabulary.flows, context.checker.steps), ROOM.flows),
    criteria: context.criteria.map((criterion) => ({
      id: criterion.id,
      description: criterion.description,
      visual: pages && isVisual(criterion),
      ofContract: ofContract.has(criterion.id),
    })),
    results: results.filter((result) => shown.has(result)),
    critique: (context.previous?.critique ?? []).map(({ id, feedback }) => ({
      id,
      feedback: shorten(feedback, ROOM.critique),
    })),
    pageChanges: await changedPages(context),
    gaps: context.gaps ?? [],
    early: context.pending !== undefined,
    stockSigns,
  };
}

/**
 * Only what the judge could have seen for itself. The rest of a result's feedback may quote the source: a compiler's
 * output, a `run` step's, or a stack trace in the server's log.
 */
function detailOf({ id, status, feedback, checks = [] }: CriterionResult, { names }: Vocabulary): string | undefined {
  if (status !== "failed") return undefined;
  if (PAGE_AUDIT_IDS.includes(id)) return shorten(feedback, 600);
  const [line = ""] = checks.find((check) => check.status === "failed")?.feedback.split("\n") ?? [];
  const kind = /^step \d+ \((\w+)\)/.exec(line)?.[1] ?? "";
  return kind !== "use" && names.includes(kind) ? shorten(line, 300) : undefined;
}
