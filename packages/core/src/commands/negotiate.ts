import { z } from "zod";
import { manualFor } from "../contract/needs";
import { type DraftEditor, editDraft } from "../drafting/draft-editor";
import { draftTools, reviewTools } from "../drafting/draft-tools";
import { refusing } from "../drafting/refusing";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { isSecret, visibleContract } from "../firewall";
import { agentNotes } from "../project/agent-notes";
import { inView, searchTools } from "../project/in-view";
import type { Bargaining } from "../prompts/contract";
import { proposePrompt, proposeSystem } from "../prompts/propose";
import { reviewPrompt, reviewSystem } from "../prompts/review";
import type { JournalEvent } from "../run/events";
import { specOf } from "../run/messages";
import { checkAt, superseded } from "../run/negotiation";
import { describeScope, rubricOf } from "../run/scope";
import { currentSprint, required } from "../run/state";
import { recall } from "./remembering";

const proposalSchema = z.object({
  summary: z.string().default("").describe("What the evaluator should know of the proposal, in a few sentences."),
});

const reviewSchema = z.object({
  agreed: z.boolean().describe("True if the contract, with your edits, is ready to build against."),
  feedback: z
    .string()
    .default("")
    .describe("If you do not agree: what the generator must change. Say nothing of hidden checks."),
});

/** Has the generator write the sprint's contract, or revise it. */
export async function propose(context: RunContext): Promise<JournalEvent> {
  const { workspace, checker, memory } = context;
  const state = context.journal.state();
  const { sprint, base, negotiation } = currentSprint(state);
  const editor = openDraft(context, "generator");
  const hasSource = (await workspace.history.files(base)).length > 0;
  const common = bargaining(context);
  const { summary } = await ask(context, "generator", {
    step: "propose",
    system: proposeSystem(manualFor(checker, state)),
    prompt: proposePrompt({
      ...common,
      contract: inView(state, visibleContract(state, negotiation.draft.contract), common.earlier),
      notes: await agentNotes(workspace),
      unproven: common.unproven.filter(({ check }) => !isSecret(state, check)),
      hasSource,
      memory: await recall(context, common.scope),
    }),
    tools: [
      ...draftTools(editor),
      ...searchTools(state, checker.steps),
      ...(hasSource ? [...workspace.checkouts.working.readTools, ...(memory?.tools ?? [])] : []),
    ],
    output: refusing(proposalSchema, () => editor.gaps()),
    workdir: hasSource ? state.placement.workdir : undefined,
  });
  return { type: "contract.proposed", sprint, summary, ...editor.draft() };
}

/** Has the evaluator mend the proposal, add its hidden checks, and agree or not. */
export async function review(context: RunContext): Promise<JournalEvent> {
  const { checker } = context;
  const state = context.journal.state();
  const { sprint, inherited, negotiation } = currentSprint(state);
  const editor = openDraft(context, "evaluator");
  const common = bargaining(context);
  const answer = await ask(context, "evaluator", {
    step: "review",
    system: reviewSystem(manualFor(checker, state)),
    prompt: reviewPrompt({
      ...common,
      contract: inView(state, negotiation.draft.contract, common.earlier),
      superseded: superseded(state.contract, negotiation.draft),
      isLast: negotiation.exchanges >= state.settings.limits.exchanges,
    }),
    tools: [...draftTools(editor), ...reviewTools(editor, inherited.length > 0), ...searchTools(state, checker.steps)],
    output: refusing(reviewSchema, () => editor.gaps()),
  });
  return { type: "contract.reviewed", sprint, ...answer, ...editor.draft() };
}

function openDraft({ journal, checker, evaluators }: RunContext, author: "generator" | "evaluator"): DraftEditor {
  const state = journal.state();
  return editDraft({ state, checker, evaluators, start: currentSprint(state).negotiation.draft, author });
}

function bargaining({ journal, checker }: RunContext): Omit<Bargaining, "contract"> {
  const state = journal.state();
  const { inherited, negotiation } = currentSprint(state);
  const changed = superseded(state.contract, negotiation.draft).map(({ id }) => id);
  return {
    spec: specOf(state),
    scope: describeScope(state),
    mode: state.settings.mode,
    app: state.app,
    rubric: rubricOf(state),
    kinds: checker.steps,
    judged: state.settings.judged,
    earlier: inherited.filter((id) => !changed.includes(id)),
    message: negotiation.message,
    unproven: negotiation.unproven.map((one) => ({
      ...one,
      check: required(checkAt(negotiation.draft.contract, one), "such check"),
    })),
  };
}
