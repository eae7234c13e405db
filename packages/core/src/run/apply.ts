import { combineApps } from "../app";
import { checkKey } from "../contract/contract";
import { SparloopError } from "../errors";
import { inheritedContract } from "../project/inherit";
import { addUsage, NO_USAGE } from "../usage";
import { JOURNAL_VERSION, type JournalEntry } from "./events";
import { MODES } from "./modes";
import { advanceNegotiation, checkAt, openNegotiation } from "./negotiation";
import { unevaluated } from "./scoring";
import {
  currentRound,
  currentSprint,
  type RoundState,
  type RunState,
  required,
  roundBefore,
  type SprintState,
} from "./state";

type Entry<Type extends JournalEntry["type"]> = Extract<JournalEntry, { type: Type }>;

const MAX_FAULTS_TOLD = 10;

/** Entries that are no progress, and so do not clear the count of failed attempts. */
const BOOKKEEPING = new Set([
  "usage",
  "agent.ended",
  "isolation.lost",
  "network.contacted",
  "command.failed",
  "run.resumed",
  "message.received",
  "pause.requested",
  "round.evaluated",
]);

/** The state after one more entry. It is pure. */
export function apply(state: RunState | undefined, entry: JournalEntry): RunState {
  if (!state) return start(entry);
  return {
    ...state,
    seq: entry.seq + 1,
    lastAt: entry.at,
    elapsedMs:
      state.elapsedMs + (endsAPause(state, entry) ? 0 : Math.max(0, entry.at - state.lastAt - (entry.jumpMs ?? 0))),
    failures: BOOKKEEPING.has(entry.type) ? state.failures : [],
    ...changesFor(state, entry),
  };
}

/** The state after a whole journal, or undefined for an empty one. */
export function fold(journal: readonly JournalEntry[]): RunState | undefined {
  return journal.reduce<RunState | undefined>(apply, undefined);
}

/** The budget of minutes does not count the time between drivers, or a wait for approval, however that ends. */
function endsAPause({ spec, approved, planFeedback }: RunState, { type }: JournalEntry): boolean {
  const waited = spec !== undefined && !approved && planFeedback === undefined;
  return waited || type === "run.resumed" || type === "round.picked";
}

function start(entry: JournalEntry): RunState {
  if (entry.type !== "run.started") {
    throw new SparloopError(
      "store",
      `The journal starts with "${entry.type}" and not "run.started", so it is damaged.`,
    );
  }
  if (entry.version > JOURNAL_VERSION) {
    throw new SparloopError(
      "store",
      `Run "${entry.runId}" has journal version ${entry.version}, and this release reads up to ${JOURNAL_VERSION}. Upgrade sparloop.`,
    );
  }
  const idle = { ...NO_USAGE, durationMs: 0 };
  return {
    runId: entry.runId,
    seq: 1,
    settings: entry.settings,
    placement: entry.placement,
    isolation: entry.isolation,
    approved: false,
    app: combineApps(entry.settings.project?.app, entry.settings.app),
    contract: inheritedContract(entry.settings),
    revision: 0,
    appRevision: 0,
    revealed: [],
    messages: [],
    heeded: 0,
    requests: [],
    sprints: [],
    amendments: [],
    usage: NO_USAGE,
    roles: { planner: idle, generator: idle, evaluator: idle },
    failures: [],
    startedAt: entry.at,
    lastAt: entry.at,
    elapsedMs: 0,
  };
}

function changesFor(state: RunState, entry: JournalEntry): Partial<RunState> {
  switch (entry.type) {
    case "run.resumed":
      return {
        ...interrupt(state),
        ...reopen(state),
        settings: {
          ...state.settings,
          limits: entry.limits,
          budget: entry.budget,
          askedBudget: entry.askedBudget,
          secrets: entry.secrets,
          network: entry.network,
        },
        isolation: state.isolation === "none" ? "none" : entry.isolation,
        ended: undefined,
        delivered: undefined,
      };
    case "base.surveyed": {
      const failing = entry.failing.map(({ criterion, index, feedback }) => {
        const check = required(checkAt(state.contract, { criterion, index }), "such check");
        return { criterion, key: checkKey(check), feedback };
      });
      return { survey: { started: entry.started, failing }, baseApp: entry.started ? state.app : undefined };
    }
    case "plan.written": {
      const approved = !state.settings.approval || state.settings.contract !== undefined;
      const { spec, app, stack, revision: specRevision, contract: planned } = entry;
      return { spec, specRevision, planned, app, stack, approved, planFeedback: undefined };
    }
    case "plan.approved":
      // The planner's checks were written for the spec before the user edited it.
      return { approved: true, ...(entry.spec && { spec: entry.spec, planned: undefined }) };
    case "plan.returned":
      return { planFeedback: entry.feedback };
    case "sprint.started":
      return { sprints: [...state.sprints, startSprint(state, entry)] };
    case "contract.proposed":
    case "contract.reviewed":
      return negotiate(state, entry);
    case "contract.proved":
      return {
        ...withSprint(state, { negotiation: advanceNegotiation(state, entry), held: entry.held }),
        baseApp: state.baseApp ?? state.app,
        baseline: narrowBaseline(state.baseline, entry.baseline),
      };
    case "contract.settled":
      return { ...negotiate(state, entry), ...amend(state, entry), bugs: entry.bugs };
    case "round.started":
      return withSprint(state, { rounds: [...currentSprint(state).rounds, startRound(state, entry)] });
    case "round.built": {
      const { summary, disputes, fixes = [], conversation, told = 0 } = entry;
      return withRound(state, entry.round, { next: "checkpoint", summary, disputes, fixes, conversation, told });
    }
    case "round.checkpointed":
      return withRound(state, entry.round, {
        next: "evaluate",
        commit: entry.commit,
        changed: entry.changed,
        diff: entry.diff,
        leftOut: entry.leftOut,
      });
    case "round.evaluated":
      return evaluated(state, entry);
    case "contract.amended": {
      // A ruling on stuck checks comes before the round's verdict, and leaves the generator's disputes for after it.
      const isStuck = currentRound(state).next === "evaluate";
      const ruled = isStuck ? state : { ...state, ...withRound(state, entry.round, { disputes: [] }) };
      const revision = state.revision + (entry.amendments.some(({ upheld }) => upheld) ? 1 : 0);
      const { app, approved } = entry;
      const appRevision = JSON.stringify(app) === JSON.stringify(state.app) ? state.appRevision : revision;
      return { ...withSprint(ruled, { approved }), ...amend(state, entry), app, revision, appRevision };
    }
    case "message.received":
      return { messages: [...state.messages, entry.text], requests: [...state.requests, entry.id] };
    case "messages.heeded": {
      const hasChanged = JSON.stringify(entry.contract) !== JSON.stringify(state.contract);
      return { ...amend(state, entry), heeded: entry.count, revision: state.revision + Number(hasChanged) };
    }
    case "pause.requested":
      return { pausing: true, requests: [...state.requests, entry.id] };
    case "rounds.compared": {
      const comparison = { rounds: entry.rounds, winner: entry.winner };
      return withSprint(state, { comparisons: [...currentSprint(state).comparisons, comparison] });
    }
    case "sprint.ended":
      return withSprint(state, { ended: { passed: entry.passed, best: entry.best, reason: entry.reason } });
    case "run.delivered":
    case "round.picked":
      return { delivered: entry.commit };
    case "usage": {
      const role = state.roles[entry.role];
      const roles = { ...state.roles, [entry.role]: { ...role, ...addUsage(role, entry) } };
      return { usage: addUsage(state.usage, entry), roles };
    }
    case "agent.ended": {
      const role = state.roles[entry.role];
      return { roles: { ...state.roles, [entry.role]: { ...role, durationMs: role.durationMs + entry.durationMs } } };
    }
    case "network.contacted": {
      const { host, refused } = entry;
      return { contacts: [...(state.contacts ?? []), { host, ...(refused && { refused }) }] };
    }
    case "isolation.lost":
      return { isolation: "none" };
    case "command.failed":
      return { ...interrupt(state), failures: [...state.failures, { command: entry.command, message: entry.message }] };
    case "run.ended":
      return {
        pausing: undefined,
        ended: { status: entry.status, reason: entry.reason, message: entry.message },
        ...(entry.reason === "sprint" && withSprint(state, { waited: true })),
      };
    default:
      return {};
  }
}

function withSprint(state: RunState, changes: Partial<SprintState>): Pick<RunState, "sprints"> {
  return { sprints: state.sprints.with(-1, { ...currentSprint(state), ...changes }) };
}

function withRound(state: RunState, number: number, changes: Partial<RoundState>): Pick<RunState, "sprints"> {
  const rounds = currentSprint(state).rounds.map((round) =>
    round.round === number ? { ...round, ...changes } : round,
  );
  return withSprint(state, { rounds });
}

/** A run that failed is resumed only with more rounds, which go to the sprint that failed it. */
function reopen(state: RunState): Partial<RunState> {
  const { ended, rounds = [] } = state.sprints.at(-1) ?? {};
  if (state.ended?.status !== "failed" || !ended) return {};
  return withSprint(state, { ended: undefined, reopened: { rounds: rounds.length, best: ended.best } });
}

function interrupt(state: RunState): Partial<RunState> {
  const round = state.sprints.at(-1)?.rounds.at(-1);
  return round?.next === "build" ? withRound(state, round.round, { interrupted: true }) : {};
}

function negotiate(state: RunState, entry: Parameters<typeof advanceNegotiation>[1]): Partial<RunState> {
  return withSprint(state, { negotiation: advanceNegotiation(state, entry) });
}

function amend(
  state: RunState,
  entry: Entry<"contract.settled" | "contract.amended" | "messages.heeded">,
): Partial<RunState> {
  const where = { sprint: entry.sprint, ...("round" in entry && { round: entry.round }) };
  const amendments = entry.amendments.map((amendment) => ({ ...amendment, ...where }));
  return { contract: entry.contract, amendments: [...state.amendments, ...amendments] };
}

/** An old problem is excused only for as long as it has been there at the start of every sprint that could tell. */
function narrowBaseline(old: RunState["baseline"], now: Record<string, string[]>): Record<string, string[]> {
  if (!old) return now;
  return Object.fromEntries(
    Object.entries(old).map(([id, keys]) => [id, keys.filter((key) => now[id]?.includes(key) ?? true)]),
  );
}

function startSprint(state: RunState, { sprint, title, integration, base }: Entry<"sprint.started">): SprintState {
  const inherited = state.contract.criteria.map(({ id }) => id);
  const negotiation = openNegotiation(state, integration);
  return { sprint, title, integration, base, negotiation, inherited, rounds: [], approved: {}, comparisons: [] };
}

function startRound(state: RunState, { round, pivot }: Entry<"round.started">): RoundState {
  const sprint = currentSprint(state);
  return {
    round,
    pivot,
    // Integration first looks at what the sprints built, and learning only looks.
    next: (sprint.integration || MODES[state.settings.mode].learns) && round === 1 ? "evaluate" : "build",
    interrupted: false,
    briefed: state.messages.length,
    told: roundBefore(state, round)?.told ?? 0,
    summary: "",
    disputes: [],
    fixes: [],
    commit: roundBefore(state, round)?.commit ?? sprint.base,
    changed: true,
    criteria: [],
    passed: false,
    score: null,
    revision: state.revision,
  };
}

function evaluated(state: RunState, entry: Entry<"round.evaluated">): Partial<RunState> {
  const { criteria, passed, score, findings, gaps } = entry;
  const contract = { ...state.contract, criteria: [...state.contract.criteria, ...findings] };
  const revision = state.revision + (findings.length > 0 ? 1 : 0);
  const faults = unevaluated(criteria);
  if (faults.length > 0) {
    const causes = faults.filter(({ blocked }) => !blocked).slice(0, MAX_FAULTS_TOLD);
    const message = causes.map(({ id, feedback }) => `"${id}" could not be evaluated: ${feedback}`).join("\n");
    const shown = entry.replay ? {} : withRound(state, entry.round, { criteria });
    return { ...shown, contract, revision, failures: [...state.failures, { command: "evaluate", message }] };
  }
  const checksOf = new Map(contract.criteria.map(({ id, checks }) => [id, checks]));
  const failedHidden = criteria
    .flatMap((criterion) => criterion.checks ?? [])
    .flatMap(({ status, criterion, index }) => {
      const check = checksOf.get(criterion)?.[index];
      return status === "failed" && check?.hidden ? [checkKey(check)] : [];
    });
  return {
    ...withRound(state, entry.round, { next: "done", criteria, passed, score, gaps, revision }),
    contract,
    revision,
    revealed: [...new Set([...state.revealed, ...failedHidden])],
    failures: [],
  };
}
