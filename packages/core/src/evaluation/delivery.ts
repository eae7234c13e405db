import type { RunContext } from "../driver/context";
import type { CriterionResult } from "../results";
import { rubricOf } from "../run/scope";
import type { RunState } from "../run/state";
import type { History } from "../workspace";
import { type Delivering, UPGRADE_GATE } from "./evaluation";
import { firstStartResults } from "./first-start";
import { isUpgradeGate, upgradeResults } from "./upgrade";

/** A change to nothing but these cannot touch what is stored. */
const NO_CODE = ["!**/*.{css,scss,less,md,svg,png,jpg,webp,ico,woff2}", "!.sparloop"];

/** Whether the run began in an empty folder. */
export async function isNewApp(history: History, { placement }: RunState): Promise<boolean> {
  return (await history.files(placement.base)).length === 0;
}

/**
 * The gates that ask how a commit reaches its users: `first-start` for a new app, and `upgrade` for one that they have
 * already. They take over the checkout, so its app must have been stopped. With `isDraft`, they use the generator's.
 */
export async function deliveryResults(
  { workspace, journal }: RunContext,
  evaluation: Delivering,
  results: CriterionResult[],
  { commit, isDraft = false }: { commit: string; isDraft?: boolean },
): Promise<CriterionResult[]> {
  const { history, checkouts } = workspace;
  const state = journal.state();
  const { placement, settings, sprints, app, baseApp = app } = state;
  if (await isNewApp(history, state)) {
    // It installs from nothing, which is worth the time only for a round that could pass.
    if (results.some(({ kind, status }) => kind === "gate" && status !== "passed")) return [];
    return firstStartResults(evaluation, results, {
      read: (path) => history.read(commit, path),
      checkout: () => (isDraft ? checkouts.draft() : checkouts.clean(commit)),
      startIsGiven: settings.app?.start !== undefined,
    });
  }
  const isWaived = sprints.some(({ approved, rounds }) =>
    rounds.some(({ criteria }) => criteria.some((one) => isUpgradeGate(one) && Object.hasOwn(approved, one.id))),
  );
  if (isWaived || (await history.changes(placement.base, commit, NO_CODE)).length === 0) return [];
  const versions = { from: { commit: placement.base, app: baseApp }, to: { commit, app }, isDraft };
  // "upgrade" is a likely name for a criterion of the user's, too.
  const others = [...results, ...state.contract.criteria, ...rubricOf(state), ...settings.pluginCriteria];
  const id = others.some(({ id }) => id === UPGRADE_GATE) ? `${UPGRADE_GATE} (data)` : UPGRADE_GATE;
  return upgradeResults(id, evaluation, results, () => checkouts.upgradable(versions, evaluation.signal));
}
