import { type Assessment, type EvaluationContext, paragraphs, type Tool } from "@sparloop/core";
import { answerModelCalls } from "./answering";
import { type Briefing, briefingOf } from "./briefing";
import { canBrowse } from "./explore";
import { createExplorer } from "./explorer";
import { withFirstLook } from "./first-look";
import type { JudgeOptions } from "./judge";
import { judgeSystem, stockLookFeedback } from "./judge-prompt";
import { lateNews } from "./late-news";
import { openNotebook } from "./notebook";
import { assessmentOf, scoresSchema } from "./scores";
import { CAPPED_CRITERIA, isGeneric, STOCK_CAP, type StockLook } from "./stock-look";
import { judgePrompt, renderGaps, renderResults, renderWithheld } from "./task-prompt";
import { judgeTools } from "./tools";
import { vocabularyFor } from "./vocabulary";

/** Has a model use the running app, and resolves to its scores. */
export async function evaluate(
  context: EvaluationContext,
  { steps: extra, answerLlm }: Required<JudgeOptions>,
): Promise<Assessment[]> {
  const { app, brief, checker, criteria, evidence, shell, signal, workdir } = context;
  const pages = context.pages && canBrowse(context);
  const vocabulary = vocabularyFor({ steps: checker.steps, extra, flows: context.contract.flows, app, pages });
  const target = { app, workdir, shell, signal, evidence };
  const session = checker.open(target, vocabulary.flows);
  const stopAnswering = answerLlm ? answerModelCalls(context) : undefined;
  try {
    const explorer = createExplorer({ session, vocabulary, app, brief, signal });
    if (pages) {
      const aside = checker.open(target);
      await explorer.inspectFrontPage(aside).finally(() => aside.close());
    }
    const facts = { vocabulary, pages, answerLlm, stockSigns: explorer.stockLook().signs };
    const briefing = await briefingOf(context, facts);
    const later = context.pending?.then((seen) => briefingOf({ ...context, ...seen, pending: undefined }, facts));
    const notebook = openNotebook(evidence);

    // A tool's exception only reaches the model. A bug that the harness failed to try must not end as a pass.
    const untried = new Map<string, unknown>();
    const reproduce: EvaluationContext["reproduce"] = async (finding) => {
      try {
        const outcome = await context.reproduce(finding);
        untried.delete(finding.title);
        return outcome;
      } catch (error) {
        untried.set(finding.title, error);
        throw error;
      }
    };

    const keep = later || briefing.gaps.length > 0 ? context.keep : undefined;
    const late = lateNews(later?.then((told) => paragraphs(renderResults(told), renderGaps(told))));
    const tools = [...judgeTools({ explorer, notebook, vocabulary, reproduce, keep, pages }), late.tool];
    const output = scoresSchema({ criteria, entries: notebook.entries, pages });
    const ask = (told: Briefing, tools: Tool[]) =>
      context.ask({ step: "judge", system: judgeSystem(told), prompt: judgePrompt(told), tools, output });

    let hasSpec = !briefing.firstLook;
    const handOver = (): string => {
      hasSpec = true;
      return renderWithheld(briefing);
    };
    const offered = hasSpec ? tools : withFirstLook(tools, handOver);
    let { scores } = await ask(
      briefing,
      late.telling(offered, () => hasSpec),
    );
    // It answered without waiting, and no sprint passes before the judge has heard of its gaps.
    const unheard = late.wasTold() ? undefined : await later;
    if (unheard?.gaps.length) ({ scores } = await ask({ ...unheard, firstLook: false }, tools));
    if (untried.size > 0) throw [...untried.values()][0];
    const assessments = scores.map((score) => assessmentOf(score, notebook.entries));
    return await withStockLook(assessments, explorer.stockLook(), context);
  } finally {
    await Promise.all([session.close(), stopAnswering?.()]);
  }
}

/** Adds what was measured to the design criteria's evidence, and caps those that a generic design cannot earn. */
async function withStockLook(
  assessments: (Assessment & { score: number })[],
  look: StockLook,
  { evidence }: EvaluationContext,
): Promise<Assessment[]> {
  if (look.signs.length === 0) return assessments;
  const data = `${look.path}: ${look.signs.join("; ")}`;
  const measured = await evidence.save({ kind: "text", label: "Signs of the stock look", extension: "txt", data });

  return assessments.map((assessment) => {
    if (![...CAPPED_CRITERIA, "visual-design"].includes(assessment.id)) return assessment;
    const informed = { ...assessment, evidence: [...(assessment.evidence ?? []), measured] };
    if (!CAPPED_CRITERIA.includes(assessment.id) || !isGeneric(look.signs)) return informed;
    const lowered = assessment.score > STOCK_CAP && `The stock look lowered ${assessment.score} to ${STOCK_CAP}.`;
    return {
      ...informed,
      score: Math.min(assessment.score, STOCK_CAP),
      reasoning: paragraphs(assessment.reasoning, lowered),
      feedback: paragraphs(stockLookFeedback(look), assessment.feedback),
    };
  });
}
