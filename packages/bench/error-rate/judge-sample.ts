// Has the judge alone, with the spec and no checks to help it, look at one seeded fault of each app.
// A finding catches the fault if the clean app passes it. One that the clean app fails too is listed as such.
// Usage: tsx error-rate/judge-sample.ts MODEL [SEED]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { anthropic, fakeAgent } from "@sparloop/agents";
import type { Step } from "@sparloop/core";
import { runHarness, verify } from "@sparloop/sparloop";
import { type CorpusApp, corpus, materialize } from "../corpus/corpus";

const [model, seed = "1"] = process.argv.slice(2);

async function sample(subject: CorpusApp, index: number): Promise<void> {
  const fault = subject.faults[(Number(seed) * 7 + index * 5) % subject.faults.length];
  const dir = await mkdtemp(join(tmpdir(), "sparloop-judged-"));
  await materialize(subject, fault, join(dir, "faulty"));
  await materialize(subject, undefined, join(dir, "clean"));
  const answers: Step[] = [
    ...(subject.pages ? [{ do: "goto", path: "/" }] : []),
    { do: "request", path: "/", expect: { status: { lte: 499 } } },
  ];
  const { app, spec, name } = subject;
  const { contract, sprints, message } = await runHarness({
    prompt: name,
    spec,
    app,
    workspace: join(dir, "faulty"),
    contract: {
      title: name,
      criteria: [{ id: "answers", description: "The app answers.", checks: [{ guard: true, steps: answers }] }],
    },
    agents: {
      generator: fakeAgent({ build: () => ({ summary: "" }) }),
      evaluator: anthropic({ model, contextWindow: 1_000_000 }),
    },
    limits: { rounds: 1 },
    memory: false,
  });
  const findings = contract.criteria.slice(1);
  const onClean =
    findings.length > 0
      ? (await verify({ contract: { criteria: findings }, dir: join(dir, "clean"), app })).criteria
      : [];
  const lines = onClean.map(
    ({ status, description }) => `\n  ${status === "passed" ? "caught" : "fails on the clean app too"}: ${description}`,
  );
  console.log(
    `${name} ${fault?.id} (${fault?.description}): score ${sprints[0]?.rounds[0]?.score ?? message}${lines.join("")}`,
  );
  await rm(dir, { recursive: true });
}

process.setSourceMapsEnabled(false);
for (const [index, subject] of corpus.entries()) await sample(subject, index);
