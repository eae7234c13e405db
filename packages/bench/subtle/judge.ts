// Evaluates copies of the apps that hold the faults which run.ts left, as a sprint's first round would, and stores
// the judge's reproduced findings in results/COPY.json. It calls a model, once for each copy that has no such file yet.
// Usage: tsx subtle/judge.ts MODEL [COPY...]
import { anthropic } from "@sparloop/agents";
import {
  type Ask,
  DEFAULT_LIMITS,
  DEFAULT_SCORING,
  evaluateApp,
  isChecked,
  rubrics,
  transientEvidence,
} from "@sparloop/core";
import { openFolder } from "@sparloop/workspace";
import { contractOf } from "../error-rate/contracts";
import { type Copy, copies, judgedOf, measuredOf, save } from "./results";
import { checker, evaluators, withCopy } from "./subjects";

process.setSourceMapsEnabled(false);

const [model, ...names] = process.argv.slice(2);
if (!model) throw new Error("Usage: tsx subtle/judge.ts MODEL [COPY...]");
const agent = anthropic({ model, contextWindow: 1_000_000 });
const { signal } = new AbortController();
const ask: Ask = async (question) => {
  const task = {
    ...question,
    role: "evaluator" as const,
    maxTurns: DEFAULT_LIMITS.turns,
    signal,
    report: async () => {},
  };
  return question.output.parse(await agent.run(task));
};

async function judgeCopy({ name, subject, faults }: Copy): Promise<void> {
  const { app, spec, pages } = subject;
  const whole = contractOf(subject);
  const { criteria, findings } = await withCopy(subject, faults, (dir) =>
    evaluateApp({
      checkout: openFolder(dir),
      app,
      contract: { ...whole, criteria: whole.criteria.filter(isChecked) },
      evaluators,
      checker,
      rubric: pages ? rubrics.fullStack : rubrics.program,
      scoring: DEFAULT_SCORING,
      gaps: measuredOf(subject).gaps.length > 0 ? "if-passing" : undefined,
      // The corpus has no prompts, so a spec's opening stands for the user's words.
      brief: spec.slice(0, spec.indexOf("\n## ")),
      spec,
      usersOwn: { spec: false, criteria: [] },
      firstLook: true,
      scope: "The whole product, as the spec describes it.",
      pages,
      skills: [],
      ask,
      evidence: transientEvidence(),
      evaluatorMs: DEFAULT_LIMITS.evaluatorMs,
      signal,
    }),
  );
  const unjudged = criteria.find(({ status }) => status === "error");
  if (unjudged) throw new Error(`${name}: "${unjudged.id}" could not be evaluated: ${unjudged.feedback}`);
  const bugs = findings.filter(({ id }) => id.startsWith("bug-"));
  save(name, { faults: faults.map(({ id }) => id), findings: bugs });
  console.log(`${name}: ${bugs.length} findings`);
}

await agent.prepare?.();
const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));
try {
  for (const copy of copies()) {
    if ((names.length === 0 || names.includes(copy.name)) && !judgedOf(copy)) await judgeCopy(copy);
  }
} finally {
  for (const release of releases) await release?.();
}
