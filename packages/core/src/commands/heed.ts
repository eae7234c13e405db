import { z } from "zod";
import type { Criterion } from "../contract/contract";
import { manualFor } from "../contract/needs";
import { type DraftEditor, editDraft } from "../drafting/draft-editor";
import { draftTools } from "../drafting/draft-tools";
import { refusing } from "../drafting/refusing";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { inView, searchTools } from "../project/in-view";
import { heedPrompt, heedSystem } from "../prompts/heed";
import type { JournalEvent } from "../run/events";
import { specOf, unheeded } from "../run/messages";
import { superseded } from "../run/negotiation";
import { describeScope } from "../run/scope";
import { currentSprint } from "../run/state";
import { clip } from "../text";
import type { Tool } from "../tool";
import { provesSomething } from "./amending-tools";

const answerSchema = z.object({
  feedback: z
    .string()
    .default("")
    .describe(
      "For the user, in a sentence or two: what will now be tested, or why nothing changes. Say nothing of hidden checks.",
    ),
});

/** Has the evaluator bring the contract in line with what the user has said. To its agent, that is one more review. */
export async function heed(context: RunContext): Promise<JournalEvent> {
  const { checker, evaluators } = context;
  const state = context.journal.state();
  const { sprint, inherited } = currentSprint(state);
  const messages = unheeded(state);
  const start = { contract: state.contract, reasons: [] };
  const editor = editDraft({ state, checker, evaluators, start, author: "evaluator" });
  const { feedback } = await ask(context, "evaluator", {
    step: "review",
    system: heedSystem(manualFor(checker, state)),
    prompt: heedPrompt({
      spec: specOf(state),
      scope: describeScope(state),
      contract: inView(state, state.contract, inherited),
      earlier: inherited,
      kinds: checker.steps,
      messages,
    }),
    tools: [...draftTools(editor), ...searchTools(state, checker.steps)].map((tool) =>
      tool.name === "put_criterion" ? proving(context, editor, tool) : tool,
    ),
    output: refusing(answerSchema, () => editor.gaps()),
  });
  const { contract } = editor.draft();
  const reason = `The user said: ${clip(messages.join(" "), 600)}`;
  return {
    type: "messages.heeded",
    sprint,
    count: state.messages.length,
    answer: feedback,
    contract,
    amendments: superseded(state.contract, editor.draft()).map((amendment) => ({ ...amendment, reason })),
  };
}

/** A new criterion is held to the rule for all others: unless it only guards, some check of it must fail before the work. */
function proving(context: RunContext, editor: DraftEditor, put: Tool): Tool {
  const criteria = (): Criterion[] => editor.draft().contract.criteria;
  return {
    ...put,
    async run(input, call) {
      const known = new Set(criteria().map(({ id }) => id));
      const saved = await put.run(input, call);
      const added = criteria().find(({ id }) => !known.has(id));
      if (!added?.checks?.some(({ guard }) => !guard)) return saved;
      if (await provesSomething(context, editor.draft().contract, added)) return saved;
      editor.remove(added.id);
      throw new Error(
        "Not saved: its checks pass before the sprint's work. Make them stricter, or mark them as guards.",
      );
    },
  };
}
