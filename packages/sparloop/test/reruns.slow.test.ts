import { fakeAgent } from "@sparloop/agents";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { summarize } from "../src/cli/summary";
import { builds, LIST, notesRun, notesServer, POST } from "./notes-app";

test("the summary names what passed only on a rerun", { timeout: 180_000 }, async () => {
  const source = notesServer().replace("notes.push(note);", "setTimeout(() => notes.push(note), 2000);");
  const contract = { criteria: [{ id: "lists", description: "A note is listed.", checks: [{ steps: [POST, LIST] }] }] };
  const result = await runHarness(notesRun({ agent: fakeAgent({ build: builds({ source }) }), contract }));

  expect(result.status).toBe("passed");
  expect(summarize(result, ".")).toContain("    Passed only on a rerun, at a person's pace: lists.");
});

test("a check that fails only beside others fails the round, and a dispute can make it fresh", {
  timeout: 180_000,
}, async () => {
  const posts = {
    id: "posts",
    description: "It takes a note.",
    features: ["notes"],
    checks: [{ steps: [POST, LIST] }],
  };
  const steps = [{ do: "request", path: "/notes", expect: { json: { $: [] } } }];
  const empty = {
    ...posts,
    id: "empty",
    description: "It starts with no notes.",
    checks: [{ steps, exclusive: true }],
  };
  const agent = fakeAgent({
    plan: () => ({
      title: "Notes",
      text: "A notes API.",
      pages: false,
      features: [{ id: "notes", title: "Notes", description: "Keep notes." }],
      sprints: [{ title: "Notes", goal: "Keep notes.", features: ["notes"] }],
    }),
    propose: () => ({ criteria: [posts, empty], interface: "POST and GET /notes, with text and q." }),
    review: () => ({ agreed: true }),
    build: builds({ disputes: [{ id: "empty", reason: "It needs empty data." }] }),
    async rule(_, call) {
      await call("put_criterion", { criterion: { ...empty, checks: [{ steps, fresh: true }] } });
      return { rulings: [{ id: "empty", upheld: true, reason: "So it does." }] };
    },
  });
  const result = await runHarness(notesRun({ agent, contract: undefined, limits: { rounds: 1 } }));

  expect(agent.calls.at(-1).prompt).toContain("passes alone on empty data, and fails beside other checks");
  expect(result).toMatchObject({ status: "passed", amendments: [{ id: "empty", upheld: true }] });
});
