import { z } from "zod";
import { type Contract, type Criterion, isChecked } from "../contract/contract";
import type { DraftEditor } from "../drafting/draft-editor";
import { changeChecksTool } from "../drafting/draft-tools";
import { criterionInput } from "../drafting/step-inputs";
import type { RunContext } from "../driver/context";
import { currentSprint } from "../run/state";
import { defineTool, type Tool } from "../tool";
import { onBase, tryOnBase } from "./prove";

/** The tools with which the evaluator fixes or removes the criteria that are disputed, and no others. */
export function amendingTools(context: RunContext, editor: DraftEditor, disputed: string[]): Tool[] {
  const { inherited } = currentSprint(context.journal.state());
  function mustBeDisputed(id: string): void {
    if (!disputed.includes(id)) throw new Error(`Only a disputed criterion can be changed: ${disputed.join(", ")}.`);
  }
  const put = defineTool({
    name: "put_criterion",
    description: "Replaces a disputed criterion, with all of its checks.",
    input: z.object({ criterion: criterionInput(editor.steps) }),
    async run({ criterion }) {
      mustBeDisputed(criterion.id);
      const before = editor.criterion(criterion.id);
      editor.put({ features: before.features, ...criterion });
      const onlyGuarded = inherited.includes(criterion.id) || before.checks?.every(({ guard }) => guard);
      if (onlyGuarded || (await provesSomething(context, editor.draft().contract, criterion))) return "Saved.";
      editor.put(before);
      throw new Error(
        "Not saved: all of its checks are guards or pass before the sprint's work, so it would prove nothing.",
      );
    },
  });
  return [
    put,
    changeChecksTool(editor, put),
    defineTool({
      name: "remove_criterion",
      description: "Removes a disputed criterion.",
      input: z.object({ id: z.string() }),
      run({ id }) {
        mustBeDisputed(id);
        editor.remove(id);
        return "Removed.";
      },
    }),
  ];
}

/** A mended criterion is held to the rule for a new one: some check of it must fail before the work. */
export async function provesSomething(context: RunContext, contract: Contract, criterion: Criterion): Promise<boolean> {
  const checks = criterion.checks?.filter(({ guard }) => !guard) ?? [];
  if (checks.length === 0) return !isChecked(criterion);
  const part = { ...contract, criteria: [{ ...criterion, checks }] };
  const { unproven } = await onBase(context, (target) => tryOnBase(context, part, target, false));
  return unproven.length < checks.length;
}
