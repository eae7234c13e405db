import { type Checker, type Evaluator, stepsOf } from "@sparloop/core";
import { openSurvey } from "../gaps/survey";
import { writeManual } from "./manual";
import { parseContract } from "./parse-contract";
import { runChecks } from "./run-checks";
import { openSession } from "./session";
import { vocabularyOf } from "./vocabulary";

/** Makes the checker for these evaluators' steps, with `use` and `restartApp`. It throws if two own one step name. */
export function createChecker(evaluators: Evaluator[]): Checker {
  const vocabulary = vocabularyOf(evaluators);
  return {
    steps: vocabulary.steps,
    opensPages: (contract) => stepsOf(contract).some((step) => vocabulary.steps[step.do]?.page === "opens"),
    parse: (value, options) => parseContract(value, vocabulary, options?.isNew),
    manual: (names) => writeManual(vocabulary.steps, names),
    run: (contract, target, options) => runChecks(contract, { ...options, vocabulary, target }),
    survey: () => openSurvey(vocabulary),
    open: (target, flows) => openSession({ vocabulary, flows, target }),
  };
}
