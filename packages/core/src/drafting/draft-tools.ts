import { z } from "zod";
import { defineTool, type Tool } from "../tool";
import type { DraftEditor } from "./draft-editor";
import { showCriterion } from "./show-steps";
import { checksInput, criterionInput, stepsInput } from "./step-inputs";

const reason = z.string().optional().describe("Needed only to change what an earlier sprint agreed.");

/** The tools with which either side writes a contract. */
export function draftTools(editor: DraftEditor): Tool[] {
  const put = defineTool({
    name: "put_criterion",
    description: "Adds one criterion, or replaces the one with the same id.",
    input: z.object({ criterion: criterionInput(editor.steps), reason }),
    run: (input) => saved(() => editor.put(input.criterion, input.reason)),
  });
  return [
    defineTool({
      name: "set_interface",
      description:
        "Writes this sprint's part of the interface, in place of all that this sprint has there: the routes, labels and data shapes that checks rely on. Earlier sprints' parts are kept.",
      input: z.object({ text: z.string().min(1) }),
      run: ({ text }) => saved(() => editor.setInterface(text)),
    }),
    defineTool({
      name: "extend_interface",
      description: "Adds text to the end of the interface, and keeps all that is there.",
      input: z.object({
        text: z.string().min(1),
        replaces: z
          .string()
          .optional()
          .describe("A text of the interface that no longer holds, to put it in place of."),
      }),
      run: ({ text, replaces }) => saved(() => editor.extendInterface(text, replaces)),
    }),
    defineTool({
      name: "get_criteria",
      description: "Shows criteria as they stand, with their checks.",
      input: z.object({ ids: z.array(z.string()).min(1) }),
      run: ({ ids }) => ids.map((id) => showCriterion(editor.show(id), editor.steps)).join("\n"),
    }),
    defineTool({
      name: "put_flow",
      description:
        "Adds or replaces a named list of steps that checks share through the step `use`. Add it before the checks that use it.",
      input: z.object({ name: z.string().min(1), steps: stepsInput(editor.steps), reason }),
      run: (input) => saved(() => editor.putFlow(input.name, input.steps, input.reason)),
    }),
    put,
    changeChecksTool(editor, put),
    defineTool({
      name: "remove_criterion",
      description: "Removes a criterion.",
      input: z.object({ id: z.string(), reason }),
      run: (input) => saved(() => editor.remove(input.id, input.reason)),
    }),
  ];
}

/** Edits some checks of a criterion. It saves through `put`, and so is held to that tool's rules. */
export function changeChecksTool(editor: DraftEditor, put: Tool): Tool {
  return defineTool({
    name: "change_checks",
    description:
      "Drops, adds or replaces checks of a criterion, and keeps its others. Make all changes to one criterion in one call, since the numbers move.",
    input: z.object({
      id: z.string(),
      drop: z.array(z.int().min(1)).default([]).describe("The numbers of the checks that go, counting from 1."),
      add: checksInput(editor.steps).default([]).describe("They take the place of the first that goes, or come last."),
      reason,
    }),
    run({ id, drop, add, reason }, call) {
      const criterion = editor.criterion(id);
      if (!criterion.checks) throw new Error(`Not saved: "${id}" is judged, and has no checks. Use put_criterion.`);
      const shown = editor.show(id).checks ?? [];
      if (drop.length + add.length === 0) throw new Error("Not saved: give `drop`, `add` or both.");
      if (drop.some((number) => number > shown.length))
        throw new Error(`Not saved: "${id}" has no check ${Math.max(...drop)}. It has ${shown.length}.`);
      const kept = shown.filter((_, index) => !drop.includes(index + 1));
      const checks = kept.toSpliced(Math.min(...drop) - 1, 0, ...add);
      if (checks.length === 0) throw new Error(`Not saved: "${id}" would have no check left. Use remove_criterion.`);
      return put.run({ criterion: { ...criterion, checks }, reason }, call);
    },
  });
}

/** The evaluator's further tools in a review. `revert` is offered only where there is something to revert. */
export function reviewTools(editor: DraftEditor, hasEarlierSprints: boolean): Tool[] {
  const addHidden = defineTool({
    name: "add_hidden_checks",
    description: "Adds checks to a criterion and marks them hidden. The checks that it has stay.",
    input: z.object({ id: z.string(), checks: checksInput(editor.steps).min(1) }),
    run({ id, checks }) {
      const { checks: checked, ...criterion } = editor.criterion(id);
      if (!checked)
        throw new Error(
          `Not saved: "${id}" is judged, and with checks it would not be. Put them in another criterion.`,
        );
      const hidden = checks.map((check) => ({ ...check, hidden: true }));
      return saved(() =>
        editor.put({ ...criterion, checks: [...checked, ...hidden] }, "The evaluator added hidden checks."),
      );
    },
  });
  const revert = defineTool({
    name: "revert",
    description: "Puts a criterion or a flow back as the earlier sprints left it.",
    input: z.object({ id: z.string() }),
    run: ({ id }) => saved(() => editor.revert(id)),
  });
  return hasEarlierSprints ? [addHidden, revert] : [addHidden];
}

function saved(edit: () => void): string {
  edit();
  return "Saved.";
}
