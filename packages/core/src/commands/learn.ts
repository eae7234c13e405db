import { z } from "zod";
import { type Contract, isChecked } from "../contract/contract";
import { manualFor } from "../contract/needs";
import type { CheckTarget } from "../contract/step";
import { editDraft } from "../drafting/draft-editor";
import { refusing } from "../drafting/refusing";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { transientEvidence } from "../evidence";
import { inView, searchTools } from "../project/in-view";
import { learnPrompt, learnSystem } from "../prompts/learn";
import type { Amendment, JournalEvent, SuspectedBug } from "../run/events";
import { specOf } from "../run/messages";
import { currentSprint, required } from "../run/state";
import { clip } from "../text";
import { learningTools, type OnEmptyData } from "./learning-tools";

/** How often all guards are run together once they are written. Each has passed alone, and the round runs them again. */
const REPEATS = 2;
const MAX_REASON = 600;

/** Has the evaluator use an app that is there already, and write guards for what it does. It settles the contract. */
export async function learn(context: RunContext): Promise<JournalEvent> {
  const { workspace, checker, evaluators, signal } = context;
  const state = context.journal.state();
  const { sprint, base, inherited, negotiation } = currentSprint(state);
  const checkout = await workspace.checkouts.clean(base);
  const onEmptyData: OnEmptyData = async (work) => {
    const { app, failure } = await checkout.launch(state.app, signal);
    if (!app) throw new Error(`The app did not start: ${failure}`);
    return work({ app, workdir: checkout.dir, shell: checkout.shell, signal }).finally(() => app.stop());
  };
  const editor = editDraft({ state, checker, evaluators, start: negotiation.draft, author: "evaluator" });
  const bugs: SuspectedBug[] = [];

  async function explore(target: CheckTarget): Promise<void> {
    const { pages } = required(state.spec, "spec");
    const judge = evaluators.find(({ judges }) => judges);
    const explorer = await judge?.explore?.({ ...target, evidence: transientEvidence(), checker, pages });
    await ask(context, "evaluator", {
      step: "learn",
      system: learnSystem(manualFor(checker, state)),
      prompt: learnPrompt({
        spec: specOf(state),
        app: state.app,
        contract: inView(state, state.contract, inherited),
        earlier: inherited,
        kinds: checker.steps,
      }),
      tools: [
        ...checkout.readTools,
        ...(explorer?.tools ?? []),
        ...learningTools(context, { editor, onEmptyData, bugs }),
        ...searchTools(state, checker.steps),
      ],
      output: refusing(z.object({ summary: z.string().optional() }), () => editor.gaps({ ofFeatures: false })),
    }).finally(() => explorer?.close());
  }

  await onEmptyData(explore);
  const { contract } = editor.draft();
  const unsteady = new Map<string, string>();
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const fresh = {
      ...contract,
      criteria: contract.criteria.filter((one) => !inherited.includes(one.id) && isChecked(one)),
    };
    for (const { criterion, status, feedback } of await onEmptyData((target) => checker.run(fresh, target))) {
      if (status !== "passed") unsteady.set(criterion, feedback);
    }
  }
  signal.throwIfAborted();
  return { type: "contract.settled", sprint, ...without(contract, unsteady), bugs };
}

function without(contract: Contract, unsteady: Map<string, string>): { contract: Contract; amendments: Amendment[] } {
  const amendments = Array.from(unsteady, ([id, feedback]): Amendment => {
    return { kind: "dropped", id, upheld: true, reason: `It did not pass every time: ${clip(feedback, MAX_REASON)}` };
  });
  return { contract: { ...contract, criteria: contract.criteria.filter(({ id }) => !unsteady.has(id)) }, amendments };
}
