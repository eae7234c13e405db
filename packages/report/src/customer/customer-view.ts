import { dirname } from "node:path";
import type {
  Contract,
  CriterionResult,
  Evidence,
  JournalEntry,
  RoundRef,
  RunResult,
  Spec,
  Store,
} from "@sparloop/core";

/** How a criterion went, without its checks and without what was said of it. */
export type CustomerCriterion = Pick<CriterionResult, "id" | "description" | "kind" | "status" | "score">;

/** What a customer may know of an event. Later releases add to this union. */
export type CustomerFact =
  | { type: "run.started"; prompt: string }
  | { type: "run.resumed" }
  | { type: "plan.written"; spec: Spec }
  | { type: "plan.approved"; spec?: Spec }
  | { type: "plan.returned"; feedback: string }
  | { type: "sprint.started"; sprint: number; title: string; integration: boolean }
  | { type: "contract.settled"; sprint: number; criteria: { id: string; description: string }[] }
  | ({ type: "round.started" } & RoundRef)
  | ({ type: "round.checkpointed"; commit: string } & RoundRef)
  | ({
      type: "round.evaluated";
      passed: boolean;
      score: number | null;
      criteria: CustomerCriterion[];
      /** Pictures of the app that no check took. Their bytes are at `store.get(runId, name)`. */
      screenshots: Pick<Evidence, "name" | "label">[];
    } & RoundRef)
  | { type: "message.received"; text: string }
  | { type: "messages.heeded"; criteria: { id: string; description: string }[] }
  | { type: "pause.requested" }
  | { type: "sprint.ended"; sprint: number; passed: boolean; best: number }
  /** A reason is given only where it is the customer's business: not for a budget, a key or a fault. */
  | { type: "run.ended"; status: RunResult["status"]; reason?: string };

/** A journal entry as a customer may see it. `seq` has gaps where entries are left out. */
export type CustomerEvent = CustomerFact & { runId: string; seq: number; at: number };

/** Gives what a customer may see of an entry, if anything. */
type CustomerView = (entry: JournalEntry) => CustomerEvent | undefined;

const CUSTOMERS_REASONS = ["aborted", "paused", "rejected", "approval", "sprint"];

/** The view of one run. Fields are copied by name, so what later releases journal stays out until it is added here. */
export async function customerView(
  store: Store,
  { runId, placement }: Extract<JournalEntry, { type: "run.started" }>,
): Promise<CustomerView> {
  const paths = [placement.workdir, placement.gitDir, store.dir, placement.gitDir && dirname(placement.gitDir)];
  const otherRuns = (await store.list()).filter((id) => id !== runId);
  const scrub = scrubber(paths, otherRuns);
  return (entry) => {
    const fact = factOf(entry);
    if (!fact) return undefined;
    const text = JSON.stringify(fact, (_key, value) => (typeof value === "string" ? scrub(value) : value));
    return { ...JSON.parse(text), runId, seq: entry.seq, at: entry.at };
  };
}

/** Models write specs and criteria, and can quote their folder, or a run that project memory names. */
function scrubber(paths: (string | undefined)[], runIds: string[]): (text: string) => string {
  const folders = paths.flatMap((path) => (path && path.length > 1 ? path : [])).sort((a, b) => b.length - a.length);
  // An id that is a plain word or a number tells nothing, and replacing it would damage the text.
  const ids = new Set(runIds.filter((id) => !/^([a-z]+|\d+)$/i.test(id)));
  return (text) =>
    folders
      .reduce((rest, folder) => rest.replaceAll(folder, "."), text)
      .replace(/\w[\w-]*(\.[\w-]+)*/g, (word) => (ids.has(word) ? "[another run]" : word));
}

function factOf(entry: JournalEntry): CustomerFact | undefined {
  const { type } = entry;
  switch (type) {
    case "run.started":
      return { type, prompt: entry.settings.prompt };
    case "run.resumed":
    case "pause.requested":
      return { type };
    case "plan.written":
      return { type, spec: specOf(entry.spec) };
    case "plan.approved":
      return { type, spec: entry.spec && specOf(entry.spec) };
    case "plan.returned":
      return { type, feedback: entry.feedback };
    case "sprint.started":
      return { type, sprint: entry.sprint, title: entry.title, integration: entry.integration };
    case "contract.settled":
      return { type, sprint: entry.sprint, criteria: headingsOf(entry.contract) };
    case "message.received":
      return { type, text: entry.text };
    case "messages.heeded":
      return { type, criteria: headingsOf(entry.contract) };
    case "round.started":
      return { type, sprint: entry.sprint, round: entry.round };
    case "round.checkpointed":
      return { type, sprint: entry.sprint, round: entry.round, commit: entry.commit };
    case "round.evaluated": {
      const { sprint, round, passed, score, criteria } = entry;
      return { type, sprint, round, passed, score, ...outcomesOf(criteria) };
    }
    case "sprint.ended":
      return { type, sprint: entry.sprint, passed: entry.passed, best: entry.best };
    case "run.ended":
      return { type, status: entry.status, reason: CUSTOMERS_REASONS.find((reason) => reason === entry.reason) };
    default:
      return undefined;
  }
}

function headingsOf({ criteria }: Contract): { id: string; description: string }[] {
  return criteria.map(({ id, description }) => ({ id, description }));
}

function specOf({ title, text, features, sprints, pages }: Spec): Spec {
  return { title, text, features, sprints, pages };
}

function outcomesOf(
  results: CriterionResult[],
): Pick<Extract<CustomerFact, { type: "round.evaluated" }>, "criteria" | "screenshots"> {
  // A check's picture can show what a hidden check typed.
  const pictures = results
    .flatMap(({ checks, evidence = [] }) => (checks?.length ? [] : evidence))
    .filter(({ kind }) => kind === "screenshot");
  return {
    criteria: results.map(({ id, description, kind, status, score }) => ({ id, description, kind, status, score })),
    screenshots: [...new Map(pictures.map(({ name, label }) => [name, { name, label }])).values()],
  };
}
