import { z } from "zod";
import type { Step } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import { looseSteps } from "../drafting/draft-tools";
import type { RunContext } from "../driver/context";
import { messageOf } from "../errors";
import { resultsOfAudits, runAudits } from "../evaluation/audits";
import { resultsOfChecks } from "../evaluation/check-results";
import { type Evidence, type EvidenceLocker, transientEvidence } from "../evidence";
import type { VisibleContract } from "../firewall";
import { clip, paragraphs } from "../text";
import { defineTool, type Tool, type ToolImage, type ToolResult } from "../tool";

const MAX_TEXT = 16_000;
const MAX_IMAGES = 6;

/** The tools with which the generator uses its own work as the evaluator will, before it hands over. */
export function selfCheckTools(context: RunContext, contract: VisibleContract): Tool[] {
  return [
    defineTool({
      name: "run_checks",
      description:
        "Installs and starts the app from your folder with empty data, runs the visible checks and the audits, and stops it.",
      input: z.object({ criteria: z.array(z.string()).optional().describe("Only these ids, and no audits.") }),
      run: ({ criteria }, { signal }) =>
        withApp(context, signal, (target) => runChecks(context, contract, target, criteria)),
    }),
    defineTool({
      name: "try_steps",
      description:
        "Starts the app from your folder with empty data, takes these steps, and stops it. A screenshot step shows you the page.",
      input: z.object({ steps: looseSteps.min(1) }),
      run: ({ steps }, { signal }) => withApp(context, signal, (target) => trySteps(context, contract, target, steps)),
    }),
  ];
}

async function withApp(
  { workspace, journal }: RunContext,
  signal: AbortSignal,
  work: (target: CheckTarget) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { dir, shell } = workspace.working;
  const { app, failure } = await workspace.working.launch(journal.state().app, signal);
  if (!app) return { text: clip(failure, MAX_TEXT), isError: true };
  return work({ app, workdir: dir, shell, signal }).finally(() => app.stop());
}

async function runChecks(
  context: RunContext,
  whole: VisibleContract,
  target: CheckTarget,
  ids: string[] | undefined,
): Promise<ToolResult> {
  const unknown = ids?.find((id) => !whole.criteria.some((criterion) => criterion.id === id && criterion.checks));
  if (unknown !== undefined) return { text: `There is no criterion "${unknown}" with visible checks.`, isError: true };
  const { spec, settings, baseline = {} } = context.journal.state();
  const contract = { ...whole, criteria: whole.criteria.filter(({ id }) => !ids?.length || ids.includes(id)) };
  const results = resultsOfChecks(contract, await context.checker.run(contract, target));
  if (!ids?.length) {
    const audited = { ...target, contract, pages: spec?.pages ?? false };
    results.push(
      ...resultsOfAudits(await runAudits(context.evaluators, audited, settings.limits.evaluatorMs), baseline),
    );
  }
  const gates = results.filter(({ kind }) => kind === "gate");
  const tally = `${gates.filter(({ status }) => status === "passed").length} of ${gates.length} passed.`;
  const problems = results
    .filter(({ status }) => status !== "passed")
    .map(
      ({ id, kind, status, feedback }) => `${kind === "note" ? "note (fails nothing)" : status}: ${id}\n${feedback}`,
    );
  return { text: clip(paragraphs(tally, ...problems), MAX_TEXT) };
}

async function trySteps(
  { checker }: RunContext,
  { flows }: VisibleContract,
  target: CheckTarget,
  steps: Step[],
): Promise<ToolResult> {
  const locker = transientEvidence();
  const session = checker.open({ ...target, evidence: locker }, flows);
  const lines: string[] = [];
  const evidence: Evidence[] = [];
  try {
    for (const [index, step] of steps.entries()) {
      const outcome = await session
        .run(step)
        .catch((error: unknown) => ({ failure: messageOf(error), observed: undefined, evidence: [] }));
      lines.push(`${index + 1}. ${step.do}: ${outcome.failure ?? outcome.observed ?? "ok"}`);
      evidence.push(...(outcome.evidence ?? []));
      if (outcome.failure === undefined) continue;
      lines.push(`The app's log:\n${target.app.logs() || "(empty)"}`);
      break;
    }
  } finally {
    await session.close();
  }
  return { text: clip(lines.join("\n"), MAX_TEXT), images: await imagesOf(evidence, locker) };
}

async function imagesOf(evidence: Evidence[], locker: EvidenceLocker): Promise<ToolImage[]> {
  const images: ToolImage[] = [];
  for (const shot of evidence.filter(({ kind }) => kind === "screenshot").slice(0, MAX_IMAGES)) {
    const bytes = await locker.load(shot);
    const mediaType = shot.name.endsWith(".png") ? "image/png" : "image/jpeg";
    if (bytes) images.push({ mediaType, data: Buffer.from(bytes).toString("base64") });
  }
  return images;
}
