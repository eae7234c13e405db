import { type Check, type Contract, type Criterion, checkKey } from "../contract/contract";
import { replacedByGiven, withGiven } from "../project/inherit";
import type { Amendment, ContractDraft, JournalEvent, UnprovenCheck } from "./events";
import { MODES } from "./modes";
import { currentSprint, type Negotiation, type RunState } from "./state";

/** How often unproven checks go back to their author before the harness deals with them itself. */
const MAX_RETURNS = 2;

type NegotiationEvent = Extract<
  JournalEvent,
  { type: "contract.proposed" | "contract.reviewed" | "contract.proved" | "contract.settled" }
>;

/** Where a new sprint's contract starts: from the user's own, the planner's, or what the earlier sprints agreed. */
export function openNegotiation(state: RunState, integration: boolean): Negotiation {
  const own = state.settings.contract;
  const first = MODES[state.settings.mode].learns ? "learn" : "propose";
  const next = integration ? "done" : own || state.planned ? "prove" : first;
  const draft = { contract: own ? withGiven(state.contract, own) : (state.planned ?? state.contract), reasons: [] };
  return { next, draft, message: "", exchanges: 0, agreed: true, unproven: [], returns: 0 };
}

/** The negotiation after one more move. */
export function advanceNegotiation(state: RunState, event: NegotiationEvent): Negotiation {
  const before = currentSprint(state).negotiation;
  switch (event.type) {
    case "contract.proposed": {
      const { contract, reasons, summary } = event;
      const exchanges = before.exchanges + 1;
      // The generator has had its say on its own unproven checks. Those of the evaluator are proved again later.
      return {
        ...before,
        next: "review",
        draft: { contract, reasons },
        proposal: contract,
        message: summary,
        exchanges,
        unproven: [],
      };
    }
    case "contract.reviewed": {
      const { contract, reasons, agreed, feedback } = event;
      const next = agreed || before.exchanges >= state.settings.limits.exchanges ? "prove" : "propose";
      return { ...before, next, draft: { contract, reasons }, agreed, message: feedback, unproven: [] };
    }
    case "contract.proved": {
      const { unproven } = event;
      if (unproven.length === 0 || before.returns >= MAX_RETURNS || state.settings.contract) {
        return { ...before, next: "settle", unproven };
      }
      const next = unproven.some((one) => isGenerators(before, one)) ? "propose" : "review";
      return { ...before, next, unproven, message: "", returns: before.returns + 1 };
    }
    case "contract.settled":
      return { ...before, next: "done" };
  }
}

/** The check of a contract that an `UnprovenCheck` points at. */
export function checkAt(
  contract: Contract,
  { criterion, index }: Pick<UnprovenCheck, "criterion" | "index">,
): Check | undefined {
  return contract.criteria.find(({ id }) => id === criterion)?.checks?.[index];
}

function isGenerators({ draft, proposal }: Negotiation, unproven: UnprovenCheck): boolean {
  const check = checkAt(draft.contract, unproven);
  const proposed = proposal?.criteria.find(({ id }) => id === unproven.criterion)?.checks ?? [];
  return !!check && !check.hidden && proposed.some((one) => checkKey(one) === checkKey(check));
}

/** The contract that a sprint is built against, with every way in which it departs from what was written. */
export function settle(state: RunState): { contract: Contract; amendments: Amendment[] } {
  const { draft, unproven } = currentSprint(state).negotiation;
  if (state.settings.contract) {
    const green = unproven.filter(({ problem }) => problem === "green");
    return {
      contract: draft.contract,
      amendments: [...replacedByGiven(state.settings), ...green.map(describeUnproven)],
    };
  }
  const taken = new Set(draft.contract.criteria.map(({ id }) => id));
  const criteria = draft.contract.criteria.flatMap((criterion) => {
    const own = unproven.filter((one) => one.criterion === criterion.id);
    if (restsOnRedGuards(criterion, unproven)) return [unguarded(criterion)];
    return own.length === 0 ? [criterion] : withoutUnproven(criterion, own, state.settings.judged, taken);
  });
  const spared = draft.contract.criteria.filter((one) => restsOnRedGuards(one, unproven)).map(({ id }) => id);
  const changed = unproven.filter(({ criterion }) => !spared.includes(criterion));
  const reason = "Its checks were guards that failed before the work, so they are ordinary checks.";
  return {
    contract: { ...draft.contract, criteria },
    amendments: [
      ...superseded(state.contract, draft),
      ...changed.map(describeUnproven),
      ...spared.map((id): Amendment => ({ kind: "guard", id, upheld: true, reason })),
    ],
  };
}

/** Whether dropping red guards would take a criterion away whole, and with it the cover of a feature. */
function restsOnRedGuards({ id, checks = [], features = [] }: Criterion, unproven: UnprovenCheck[]): boolean {
  const red = unproven.filter(({ criterion, problem }) => criterion === id && problem === "red-guard");
  return features.length > 0 && red.length > 0 && red.length === checks.length;
}

function unguarded(criterion: Criterion): Criterion {
  return { ...criterion, checks: criterion.checks?.map(({ guard: _, ...check }) => check) };
}

/** A green check only guards, and a red guard goes. If no check is left to prove the work, the judge decides it. */
function withoutUnproven(
  criterion: Criterion,
  unproven: UnprovenCheck[],
  judged: boolean,
  taken: Set<string>,
): Criterion[] {
  const { checks: written = [], ...rest } = criterion;
  const checks = written.flatMap((check, index) => {
    const problem = unproven.find((one) => one.index === index)?.problem;
    if (problem === "red-guard") return [];
    return [problem === "green" ? { ...check, guard: true } : check];
  });
  const kept = checks.length > 0 ? [{ ...rest, checks }] : [];
  const lostItsProof = written.some((check) => !check.guard) && checks.every((check) => check.guard);
  if (!lostItsProof || !judged) return kept;
  let id = `${criterion.id}-judged`;
  while (taken.has(id)) id += "-2";
  return [...kept, { ...rest, id }];
}

function describeUnproven({ criterion, index, problem, feedback }: UnprovenCheck): Amendment {
  const check = `Check ${index + 1}`;
  return problem === "green"
    ? { kind: "guard", id: criterion, upheld: true, reason: `${check} passed before the work, so it only guards.` }
    : {
        kind: "dropped",
        id: criterion,
        upheld: true,
        reason: `${check} is a guard that failed before the work: ${feedback}`,
      };
}

/** How a draft departs from what earlier sprints agreed. */
export function superseded(agreed: Contract, { contract, reasons }: ContractDraft): Amendment[] {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const amendment = (id: string): Amendment => {
    const reason = reasons.findLast((one) => one.id === id)?.reason ?? "";
    return { kind: "superseded", id, upheld: true, reason };
  };
  const criteria = agreed.criteria.flatMap((before) => {
    const after = contract.criteria.find(({ id }) => id === before.id);
    return differs(before, after) ? [{ ...amendment(before.id), before, after }] : [];
  });
  const flows = Object.entries(agreed.flows ?? {}).filter(([name, steps]) => differs(steps, contract.flows?.[name]));
  return [...criteria, ...flows.map(([name]) => amendment(name))];
}
