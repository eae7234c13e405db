// Has a model write a contract for each corpus app, from its spec alone and through the product's own negotiation.
// Usage: tsx error-rate/write-contracts.ts GENERATOR_MODEL EVALUATOR_MODEL [APP...]
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { anthropic, fakeAgent } from "@sparloop/agents";
import type { Spec } from "@sparloop/core";
import { createHarness } from "@sparloop/sparloop";
import { type CorpusApp, corpus } from "../corpus/corpus";
import { contractFile } from "./contracts";

const [generator, evaluator, ...names] = process.argv.slice(2);

/** A corpus spec names its features in its headings, so no model is needed to divide it. */
function divide({ name, spec, pages }: CorpusApp): Omit<Spec, "text"> {
  const features = [...spec.matchAll(/^### (.+) \(([\w-]+)\)$/gm)].map(([, title = "", id = ""]) => {
    return { id, title, description: "As described above.", stories: [] };
  });
  return {
    title: name,
    features,
    sprints: [{ title: name, goal: "All of it.", features: features.map(({ id }) => id) }],
    pages,
  };
}

async function writeContract(app: CorpusApp): Promise<void> {
  // The workspace is empty, so neither side can see the source or the faults.
  const workspace = await mkdtemp(join(tmpdir(), "sparloop-contract-"));
  const settled = new AbortController();
  const agents = {
    planner: fakeAgent({ plan: () => divide(app) }),
    generator: anthropic({ model: generator }),
    evaluator: anthropic({ model: evaluator }),
  };
  const harness = createHarness({
    prompt: app.name,
    spec: app.spec,
    app: app.app,
    mode: "single",
    workspace,
    agents,
    signal: settled.signal,
  });
  const { contract, message, usage } = await harness.on("contract.settled", () => settled.abort()).run();
  await rm(workspace, { recursive: true });
  if (!settled.signal.aborted) throw new Error(`No contract for ${app.name}: ${message}`);
  await writeFile(contractFile(app), `${JSON.stringify(contract, null, 2)}\n`);
  console.log(`${app.name}: ${contract.criteria.length} criteria, in ${usage.calls} model calls`);
}

await Promise.all(corpus.filter(({ name }) => names.length === 0 || names.includes(name)).map(writeContract));
