import { mkdtemp } from "node:fs/promises";
import { runHarness } from "sparloop";
import { anthropic } from "sparloop/agents";
import { code } from "sparloop/evaluators";
import { memoryStore } from "sparloop/store";
import { fakeAgent } from "sparloop/testing";

/** A whole run, from the subpaths that have optional peers. */
export async function job() {
  const { status } = await runHarness({
    prompt: "A file",
    workspace: await mkdtemp("work-"),
    contract: {
      criteria: [{ id: "made", description: "Made.", checks: [{ steps: [{ do: "run", command: "test -f made" }] }] }],
    },
    evaluators: [code()],
    store: memoryStore(),
    agent: fakeAgent({ build: async (_, call) => ({ summary: await call("write", { path: "made", content: "" }) }) }),
  });
  return `${status} ${typeof anthropic}`;
}
