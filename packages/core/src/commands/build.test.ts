import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { runHarness } from "@sparloop/sparloop";
import { expect, test } from "vitest";
import { z } from "zod";
import { builds, CONTRACT, notesRun, notesServer, POST } from "../../../sparloop/test/notes-app";

/** What a tool tells a generator that has written the app. */
async function told(options, ...calls) {
  const texts = [];
  const agent = fakeAgent({
    async build(task, call) {
      const answer = await builds({})(task, call);
      for (const [name, input] of calls) texts.push(await call(name, input));
      return answer;
    },
  });
  await runHarness(notesRun({ agent, limits: { rounds: 1 }, ...options }));
  return texts;
}

test("nothing passes thanks to a file that is not committed", async () => {
  const agent = fakeAgent({
    async build(_task, call) {
      await call("write", { path: ".gitignore", content: "server.cjs\n" });
      await call("write", { path: "server.cjs", content: notesServer() });
      expect(await call("run_checks")).toContain("Cannot find module");
      return { summary: "All done, and every check passes." };
    },
  });
  const result = await runHarness(notesRun({ agent, limits: { rounds: 1 } }));
  expect(result.status).toBe("failed");
});

test("run_checks says which criteria and audits it ran, and which criteria it could not", async () => {
  const audit = (id, report) => ({ id, description: id, gates: true, run: async () => report });
  const audits = [audit("links", { problems: [], summary: "4 followed" }), audit("elsewhere", undefined)];
  const unseen = { id: "unseen", description: "Hidden.", checks: [{ steps: [POST], hidden: true }] };
  const options = {
    contract: { criteria: [...CONTRACT.criteria, unseen] },
    evaluators: [api(), { name: "a", audits }],
  };
  expect(await told(options, ["run_checks", {}], ["run_checks", { criteria: ["keeps"] }])).toEqual([
    "2 of 2 passed, counting criteria and the audits that gate.\nCriteria run: keeps\nAudits run: links (4 followed)\nNot run, having no visible checks: unseen",
    "1 of 1 passed, counting criteria and the audits that gate.\nCriteria run: keeps\nAudits run: none\nNo file has changed since 1 of the criteria were run, so those results stand.",
  ]);
});

test("try_steps shortens the answers to set-up steps, and names the screenshots that it does not show", async () => {
  const snap = {
    description: "{name} keeps a picture.",
    input: z.object({ name: z.string() }),
    run: async ({ name }, { evidence }) => ({
      evidence: [await evidence.save({ kind: "screenshot", label: name, extension: "png", data: "" })],
    }),
  };
  const post = { ...POST, json: { text: `${"long ".repeat(50)}END` } };
  const snaps = [..."abcdefgh"].map((name) => ({ do: "snap", name }));
  const steps = [post, { do: "request", path: "/notes" }, ...snaps, post];
  const [text] = await told({ evaluators: [api(), { name: "camera", steps: { snap } }] }, ["try_steps", { steps }]);
  expect(text).toMatch(/^1\. request: 201 .*\[\.\.\.\]$/m);
  expect(text.match(/^\d+(?=\..*END)/gm)).toEqual(["2", "11"]);
  expect(text).toContain('Not shown: "g", "h".');
});

test("a build continues its conversation unless the context is fresh, and gets its handoff either way", async () => {
  for (const context of ["continue", "fresh"]) {
    const write = builds({ persists: false }, {});
    const agent = fakeAgent({
      async build(task, call) {
        task.conversation.keep({ said: "hello" });
        await call("write", { path: ".harness/handoff.md", content: "The data is in notes.json." });
        return write(task, call);
      },
    });
    await runHarness(notesRun({ agent, context }));
    const { conversation, prompt } = agent.calls[1];
    expect(conversation.earlier).toEqual(
      context === "fresh" ? undefined : { state: { said: "hello" }, prompt: expect.stringContaining("step 3") },
    );
    expect(prompt).toContain("The data is in notes.json.");
  }
});

test("a check that turns green is remembered for later conversations, with its own fix", async () => {
  const fixes = [{ id: "keeps", fix: "The file was never read back." }];
  const options = notesRun({ agent: fakeAgent({ build: builds({ persists: false }, { fixes }) }) });
  await runHarness(options);
  const agent = fakeAgent({ build: builds({}) });
  await runHarness({ ...options, agent, prompt: "Notes must survive a restart" });
  expect(agent.calls[0].prompt).toMatch(/<project_memory>.*A note survives a restart.*Fix: The file was never read/s);
  expect(agent.calls[0].prompt).not.toContain("Round 2.");
});
