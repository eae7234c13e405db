import type { CriterionResult } from "../results";
import { type Assessing, assess, taskOf } from "./assess";

/** Checks that end sooner are worth waiting for, since the judge then knows from the start what they cover. */
const HEAD_START_MS = 20_000;

/**
 * Starts the judge if the checks are slow, and resolves to its results, or to undefined if it is left for afterwards.
 * It gets a checkout of its own, because the audits build in theirs, and an app may keep data in its folder.
 */
export async function judgeEarly(assessing: Required<Assessing>): Promise<CriterionResult[] | undefined> {
  const { evaluation, checking } = assessing;
  const { aside, signal } = evaluation;
  const judge = evaluation.evaluators.find(({ judges, usesModel, startsEarly }) => judges && usesModel && startsEarly);
  if (!aside || !judge || taskOf(evaluation, judge).said) return undefined;

  let isOver = false;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, HEAD_START_MS);
    const end = (): void => {
      isOver = true;
      clearTimeout(timer);
      resolve();
    };
    checking.then(end, end);
  });
  if (isOver) return undefined;

  const checkout = await aside();
  const { app } = await checkout.launch(evaluation.app, signal);
  if (!app) return undefined;
  const target = { ...assessing.target, app, workdir: checkout.dir, shell: checkout.shell };
  const own = { ...assessing, evaluation: { ...evaluation, checkout }, target };
  return isOver ? app.stop().then(() => undefined) : assess(judge, own).finally(() => app.stop());
}
