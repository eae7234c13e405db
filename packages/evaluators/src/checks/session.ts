import { type CheckSession, type Evidence, pause, SparloopError, type Step } from "@sparloop/core";
import type { Bench } from "./attempt";
import { stepSchema } from "./contract-schema";
import { sizeProblem } from "./contract-size";
import { type Execution, startExecution } from "./execution";
import { personsPace } from "./pacing";
import { wordProblem } from "./shape-problems";
import { unfold, wordFlows } from "./unfold";

/** Opens a session, whose steps are validated and taken one at a time. A `patient` one goes at a person's pace. */
export function openSession({ vocabulary, flows, target }: Bench, patient = false): CheckSession & Execution {
  const execution = startExecution(vocabulary, target, patient ? "patient" : "usual");
  const { variables } = execution;
  const pauseBefore = personsPace([]);

  const run: CheckSession["run"] = async (given: Step) => {
    const oversized = sizeProblem(given);
    if (oversized) throw new SparloopError("misuse", wordProblem(oversized));
    if (!stepSchema.safeParse(given).success) {
      throw new SparloopError(
        "misuse",
        'a step is an object with a string "do" and, if it names a user, a string "as"',
      );
    }
    const evidence: Evidence[] = [];
    let observed: string | undefined;
    for (const step of unfold([given], "", { vocabulary, flows, variables })) {
      const place = step.position.flows.length > 0 ? `${wordFlows(step.position)} (${step.name}): ` : "";
      if (step.problems.length > 0)
        throw new SparloopError("misuse", place + step.problems.map(wordProblem).join("; "));
      if (patient) await pause(pauseBefore(step), target.signal);
      const outcome = await execution.take(step);
      evidence.push(...(outcome.evidence ?? []));
      observed = outcome.observed ?? observed;
      if (outcome.failure !== undefined) return { ...outcome, failure: place + outcome.failure, evidence };
    }
    return { observed, evidence };
  };
  return { ...execution, run };
}
