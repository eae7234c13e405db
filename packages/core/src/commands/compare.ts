import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { storedEvidence } from "../driver/run-files";
import type { Evidence } from "../evidence";
import type { JournalEvent } from "../run/events";
import { specOf } from "../run/messages";
import { rubricOf, skillsOf } from "../run/scope";
import { currentSprint, required } from "../run/state";

/** Has the judge settle a near tie between two rounds. */
export async function compare(context: RunContext, rounds: [number, number]): Promise<JournalEvent> {
  const state = context.journal.state();
  const sprint = currentSprint(state);
  const evidenceOf = (round: number): Evidence[] =>
    required(sprint.rounds[round - 1], "such round").criteria.flatMap(({ evidence = [] }) => evidence);
  const better = await context.evaluators
    .find(({ judges }) => judges)
    ?.compare?.({
      candidates: [evidenceOf(rounds[0]), evidenceOf(rounds[1])],
      spec: specOf(state),
      rubric: rubricOf(state),
      skills: skillsOf(state),
      evidence: storedEvidence(context),
      ask: (question) => ask(context, "evaluator", question),
    });
  return {
    type: "rounds.compared",
    sprint: sprint.sprint,
    rounds,
    winner: better === undefined ? null : rounds[better],
  };
}
