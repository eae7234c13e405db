import { type Evaluator, type EvaluatorCriterion, resultOfTool, type Tool } from "@sparloop/core";
import { shorten } from "../checks/values";
import { CODE_REVIEW_SYSTEM, codeReviewPrompt } from "./code-review-prompt";
import { type Notebook, openNotebook } from "./notebook";
import { assessmentOf, scoresSchema } from "./scores";

/** The options of {@link codeReview}. */
export type CodeReviewOptions = Pick<EvaluatorCriterion, "weight" | "threshold">;

/** Has a model read the source, in a conversation apart from the judge's, and score the criterion `code-review`. */
export function codeReview({ weight, threshold }: CodeReviewOptions = {}): Evaluator {
  const description = "The source is clear, safe and tested, and does what it appears to do.";
  return {
    name: "codeReview",
    usesModel: true,
    criteria: [{ id: "code-review", description, weight, threshold }],
    async evaluate({ ask, criteria, evidence, readTools, scope, spec, workdir }) {
      const notebook = openNotebook(evidence);
      const { scores } = await ask({
        step: "codeReview",
        system: CODE_REVIEW_SYSTEM,
        prompt: codeReviewPrompt({ spec, scope, criteria }),
        tools: readTools.map((tool) => recording(tool, notebook)),
        output: scoresSchema({ criteria, entries: notebook.entries, pages: false }),
        workdir,
      });
      return scores.map((score) => assessmentOf(score, notebook.entries));
    },
  };
}

function recording(tool: Tool, notebook: Notebook): Tool {
  return {
    ...tool,
    async run(input, context) {
      const result = resultOfTool(await tool.run(input, context));
      if (result.isError) return result;
      const label = shorten(`${tool.name} ${JSON.stringify(input)}`, 100);
      return { ...result, ...(await notebook.record({ label, input, seen: result.text })) };
    },
  };
}
