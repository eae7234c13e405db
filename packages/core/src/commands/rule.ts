import { z } from "zod";
import type { Contract, Criterion } from "../contract/contract";
import { manualFor, unmetNeeds } from "../contract/needs";
import { type DraftEditor, editDraft } from "../drafting/draft-editor";
import { refusing } from "../drafting/refusing";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { describeLoss } from "../evaluation/held";
import { protectedAt, violations } from "../evaluation/protection";
import { isUpgradeGate } from "../evaluation/upgrade";
import { inView, searchTools } from "../project/in-view";
import { type Case, rulePrompt, ruleSystem } from "../prompts/rule";
import type { Amendment, Dispute, JournalEvent } from "../run/events";
import { briefOf, specOf, usersOwnOf } from "../run/messages";
import { describeScope } from "../run/scope";
import { currentRound, currentSprint, type RunState, required, roundBefore } from "../run/state";
import { clip } from "../text";
import { amendingTools } from "./amending-tools";

const MAX_DIFF = 12_000;

const rulingsSchema = z.object({
  rulings: z.array(
    z.object({
      id: z.string(),
      upheld: z.boolean().describe("True if the generator is right."),
      reason: z.string().describe("For the generator and the user. Say nothing of hidden checks that have not failed."),
    }),
  ),
});

type Ruling = z.infer<typeof rulingsSchema>["rulings"][number];

/**
 * Has the evaluator rule on the generator's disputes or, while the round cannot be evaluated, on the checks that are stuck.
 * Disputes that could change nothing are refused with no model.
 */
export async function rule(context: RunContext, raised: Dispute[]): Promise<JournalEvent> {
  const state = context.journal.state();
  const { sprint, approved } = currentSprint(state);
  const { round, commit, criteria: results } = currentRound(state);
  const disputes = raised.filter(({ id }, index) => raised.findIndex((one) => one.id === id) === index);
  const paths = await violations(context.workspace.history, state, commit);
  const heard = await Promise.all(disputes.map((dispute) => admit(context, dispute, paths)));
  const cases = heard.filter((one) => "matter" in one);
  const { rulings, contract: edited } = await hear(context, cases);

  const amendments = disputes.map(({ id, reason: claim }, index): Amendment => {
    const one = heard[index];
    const ruling = required(one && "upheld" in one ? one : rulings.find((other) => other.id === id), "ruling");
    const change = ruling.upheld && { before: criterionOf(state.contract, id), after: criterionOf(edited, id) };
    return { kind: "dispute", ...ruling, claim, ...change };
  });
  const upheld = (id: string): boolean => amendments.some((one) => one.id === id && one.upheld);
  const allowed = [
    ...paths,
    ...results.filter((result) => result.lost || isUpgradeGate(result)).map(({ id }) => id),
  ].filter(upheld);
  const criteria = state.contract.criteria.flatMap((old) =>
    upheld(old.id) ? (criterionOf(edited, old.id) ?? []) : old,
  );
  return {
    type: "contract.amended",
    sprint,
    round,
    contract: { ...state.contract, criteria },
    app: disputes.find(({ id }) => id === "app" && upheld(id))?.app ?? state.app,
    approved: { ...approved, ...Object.fromEntries(allowed.map((id) => [id, commit])) },
    amendments,
  };
}

function criterionOf(contract: Contract, id: string): Criterion | undefined {
  return contract.criteria.find((one) => one.id === id);
}

/** The case for the evaluator to hear, or a ruling that needs no hearing. */
async function admit(
  context: RunContext,
  { id, reason: claim, app }: Dispute,
  paths: string[],
): Promise<Case | Ruling> {
  const state = context.journal.state();
  const { round, commit, criteria } = currentRound(state);
  const refuse = (reason: string): Ruling => ({ id, upheld: false, reason });
  if (state.settings.contract && criterionOf(state.settings.contract, id)) {
    return refuse("The user wrote this criterion, and it is never amended.");
  }
  if (id === "app" && app) {
    const [unmet] = unmetNeeds(state.contract, context.checker, app);
    return unmet ? refuse(unmet) : { id, claim, matter: { kind: "app", now: state.app, wanted: app } };
  }
  const upgrade = criteria.find((result) => isUpgradeGate(result) && result.id === id && result.status === "failed");
  if (upgrade) return { id, claim, matter: { kind: "data", failure: upgrade.feedback } };
  const isLoss = criteria.some((result) => result.id === id && result.lost);
  if (paths.includes(id) || isLoss) {
    const diff = await context.workspace.history.diff(protectedAt(state).base, commit, isLoss ? undefined : [id]);
    const losses = criteria.flatMap(({ lost }) => (lost ? describeLoss(lost) : [])).join("\n");
    return { id, claim, matter: { kind: "file", diff: clip(diff, MAX_DIFF), losses } };
  }
  const criterion = criterionOf(state.contract, id);
  const result = criteria.find((one) => one.id === id);
  if (criterion && result) {
    const results = [result, ...(roundBefore(state, round)?.criteria ?? [])];
    const failure = results.find((one) => one.id === id && one.status !== "passed")?.feedback;
    return { id, claim, matter: { kind: "criterion", criterion, passes: result.status === "passed", failure } };
  }
  return refuse(
    'Only a criterion that this round was held to, a protected file that changed, tests that no longer run, a failed upgrade gate, or "app" with new commands can be disputed.',
  );
}

async function hear(context: RunContext, cases: Case[]): Promise<{ rulings: Ruling[]; contract: Contract }> {
  const { checker, evaluators } = context;
  const state = context.journal.state();
  if (cases.length === 0) return { rulings: [], contract: state.contract };
  const editor = editDraft({
    state,
    checker,
    evaluators,
    start: { contract: state.contract, reasons: [] },
    author: "evaluator",
  });
  const disputed = cases.filter(({ matter }) => matter.kind === "criterion").map(({ id }) => id);
  const others = state.contract.criteria.map(({ id }) => id).filter((id) => !disputed.includes(id));
  const { rulings } = await ask(context, "evaluator", {
    step: "rule",
    system: ruleSystem(manualFor(checker, state)),
    prompt: rulePrompt({
      brief: briefOf(state),
      usersOwn: usersOwnOf(state),
      scope: describeScope(state),
      spec: specOf(state),
      contract: inView(state, state.contract, others),
      kinds: checker.steps,
      cases,
    }),
    tools: [
      ...(disputed.length > 0 ? amendingTools(context, editor, disputed) : []),
      ...searchTools(state, checker.steps),
    ],
    output: refusing(rulingsSchema, (answer) => [
      ...cases.flatMap((one) => flawsOf(answer.rulings, one, state, editor)),
      ...editor.gaps(),
    ]),
  });
  return { rulings, contract: editor.draft().contract };
}

function flawsOf(rulings: Ruling[], { id, matter }: Case, state: RunState, editor: DraftEditor): string[] {
  const own = rulings.filter((ruling) => ruling.id === id);
  if (own.length !== 1) return [`Give exactly one ruling on "${id}".`];
  const unchanged = criterionOf(editor.draft().contract, id) === criterionOf(state.contract, id);
  if (matter.kind !== "criterion" || own[0]?.upheld !== unchanged) return [];
  return [
    unchanged
      ? `You upheld "${id}" and left it as it was. Mend it or remove it.`
      : `You changed "${id}", so its dispute is upheld.`,
  ];
}
