import { SparloopError } from "../errors";
import { fold } from "./apply";
import type { JournalEntry } from "./events";
import { bestRound } from "./ranking";
import type { RunResult, SprintResult } from "./result";
import type { RunState, SprintState } from "./state";

const UNFINISHED: NonNullable<RunState["ended"]> = {
  status: "stopped",
  reason: "unfinished",
  message: "The run has not ended: it is still going, or it was killed and can be resumed.",
};

/** What a journal amounts to. The run need not have ended. */
export function resultOf(journal: readonly JournalEntry[]): RunResult {
  const state = fold(journal);
  if (!state) throw new SparloopError("misuse", "The journal is empty, so there is no such run. Check the run's id.");
  return resultOfState(state);
}

/** What a state amounts to. */
export function resultOfState(state: RunState): RunResult {
  const integration = state.sprints.find((sprint) => sprint.integration);
  const best = state.sprints.map(bestRound).findLast(Boolean);
  return {
    runId: state.runId,
    ...(state.ended ?? UNFINISHED),
    prompt: state.settings.prompt,
    ...(state.messages.length > 0 && { messages: state.messages }),
    mode: state.settings.mode,
    workdir: state.placement.workdir,
    branch: state.placement.branch,
    commit: state.delivered ?? best?.commit,
    spec: state.spec,
    app: state.app,
    contract: state.contract,
    sprints: state.sprints.filter((sprint) => !sprint.integration).map(sprintResult),
    integration: integration && sprintResult(integration),
    inherited: state.settings.project && {
      criteria: state.settings.project.contract.criteria.length,
      failing: (state.survey?.failing ?? []).map(({ criterion, feedback }) => ({ id: criterion, feedback })),
    },
    amendments: state.amendments,
    gaps: best?.gaps,
    bugs: state.bugs,
    usage: state.usage,
    roles: state.roles,
    limits: state.settings.limits,
    budget: state.settings.budget,
    startedAt: state.startedAt,
    durationMs: state.elapsedMs,
    isolation: state.isolation,
    ...(state.contacts && { network: state.contacts }),
  };
}

function sprintResult(sprint: SprintState): SprintResult {
  const { ended } = sprint;
  return {
    sprint: sprint.sprint,
    title: sprint.title,
    status: !ended ? "unfinished" : ended.passed ? "passed" : "failed",
    agreed: sprint.negotiation.agreed,
    rounds: sprint.rounds
      .filter(({ criteria }) => criteria.length > 0)
      .map(({ round, commit, passed, score, pivot, criteria, summary, diff, leftOut }) => {
        return { round, commit, passed, score, pivot, criteria, summary, diff, leftOut };
      }),
    best: ended?.best ?? bestRound(sprint)?.round,
  };
}
