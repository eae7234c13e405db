import type { App, Launch } from "../app";
import { stepsReached } from "../contract/contract";
import type { CheckResult, CriterionResult } from "../results";
import { clip, paragraphs } from "../text";
import type { UpgradableApp } from "../workspace";
import type { Delivering } from "./evaluation";
import { causeOf } from "./not-started";
import { checksThatPassed, only, type Picked } from "./picked";

/** Each costs several starts of the app. */
const MOST_RESTARTING = 25;
const MOST_OTHERS = 100;
const MOST_TOLD = 3;
const SERVER_ERROR = /(answer was|answered|saw|:) 5\d\d\b|the app crashed|\buncaught\b/i;

const DESCRIPTION = "What users stored under the old code works under the new.";
const adviceFor = (id: string): string =>
  `People already have data that the code from before this run wrote. Leave the migrations that were there as they are, add a new one for your change, and have it run when the app starts. If the spec wants that data given up, raise a dispute with the id "${id}".`;

/** Whether a result is the gate's. Its id does not tell, since a criterion of the user's may have taken that. */
export function isUpgradeGate({ kind, description }: CriterionResult): boolean {
  return kind === "gate" && description === DESCRIPTION;
}

/**
 * The gate `upgrade`, unless the old code does not start. Of the checks that have passed, those that restart the app
 * take their first half on the old code and their second on the new. The others run on the new code, over the data that
 * the old one makes as it starts.
 */
export async function upgradeResults(
  id: string,
  evaluation: Delivering,
  results: CriterionResult[],
  launch: () => Promise<Launch<UpgradableApp>>,
): Promise<CriterionResult[]> {
  const { contract, checker } = evaluation;
  // The latest are this run's own, which use what it has changed.
  const passed = checksThatPassed(contract, results).toReversed();
  const restarting = passed.filter(({ check }) =>
    stepsReached(check, contract.flows).some((step) => checker.steps[step.do]?.restarts),
  );
  const others = passed.filter((one) => !restarting.includes(one) && !one.check.fresh).slice(0, MOST_OTHERS);
  if (restarting.length + others.length === 0) return [];
  const { app } = await launch();
  if (!app) return [];

  const gate = { id, description: DESCRIPTION, kind: "gate" } as const;
  try {
    const seen = await tryUpgrades(evaluation, app, restarting.slice(0, MOST_RESTARTING), others);
    const { startFailure, failures, errors, survived } = seen;
    if (startFailure !== undefined) {
      const feedback = `The new code does not start on the old code's data: ${causeOf(startFailure)}\n${startFailure}`;
      return [{ ...gate, status: "failed", feedback: paragraphs(feedback, adviceFor(id)) }];
    }
    if (failures.length > 0) {
      const told = failures.slice(0, MOST_TOLD);
      const lines = told.map(
        ({ criterion, feedback }) =>
          `"${criterion}" passes on empty data, and fails on the old code's data: ${clip(feedback, 2500)}`,
      );
      const evidence = told.flatMap((failure) => failure.evidence);
      return [{ ...gate, status: "failed", feedback: paragraphs(...lines, adviceFor(id)), evidence }];
    }
    if (errors[0]) return [{ ...gate, status: "error", feedback: `"${errors[0].criterion}": ${errors[0].feedback}` }];
    const feedback = `Checks that began on the old code and ended on the new: ${survived}. Checks that passed on an upgraded app: ${others.length}.`;
    return [{ ...gate, status: "passed", feedback }];
  } finally {
    await app.stop();
  }
}

async function tryUpgrades(
  { app: config, contract, checker, evidence, signal }: Delivering,
  app: UpgradableApp,
  restarting: Picked[],
  others: Picked[],
): Promise<{ startFailure?: string; failures: CheckResult[]; errors: CheckResult[]; survived: number }> {
  let startFailure: string | undefined;
  const upgrade = async (): Promise<string | undefined> => {
    const failure = await app.upgrade();
    startFailure ??= failure;
    return failure;
  };
  const run = (picked: Picked[], restart: App["restart"], provingRed = false): Promise<CheckResult[]> => {
    const target = {
      app: Object.create(app, { restart: { value: restart } }),
      shell: app.shell,
      workdir: app.dir,
      evidence,
      signal,
    };
    return picked.length > 0 && startFailure === undefined
      ? checker.run(only(contract, picked), target, { provingRed })
      : Promise.resolve([]);
  };

  await upgrade();
  const results = await run(others, async (data) => (data === "empty" && (await app.restart?.(data))) || upgrade());

  const across: App["restart"] = async (data) => (data === "empty" ? app.restart?.(data) : upgrade());
  const alone = restarting.map((one) => ({ ...one, check: { ...one.check, fresh: true } }));
  const unguarded = alone.map((one) => ({ ...one, check: { ...one.check, guard: false } }));
  const quick = await run(unguarded, across, true);
  const doubtful = alone.filter((_, index) => quick[index]?.status !== "passed");
  // A check of a new feature fails on the old code by itself. Only one that holds there says what must survive.
  const controls = await run(doubtful, app.restart, true);
  const owed = doubtful.filter((_, index) => controls[index]?.status === "passed");
  const confirmed = await run(owed, across);

  // A new feature's check may need what the new seed adds, which no upgrade brings. A server error is never that.
  const mayLackSeed = ({ status, feedback }: CheckResult): boolean =>
    config.seed !== undefined && status === "failed" && !SERVER_ERROR.test(feedback);
  const unsure = others.filter((_, index) => results[index] && mayLackSeed(results[index]));
  if (unsure.length > 0) await app.restart?.("empty");
  const onOld = await run(unsure, app.restart, true);
  const excused = unsure.filter((_, index) => onOld[index]?.status !== "passed");

  const all = [...confirmed, ...results.filter((_, index) => !excused.includes(others[index] as Picked))];
  return {
    startFailure,
    failures: all.filter(({ status }) => status === "failed"),
    errors: all.filter(({ status }) => status === "error"),
    survived: [...quick, ...confirmed].filter(({ status }) => status === "passed").length,
  };
}
