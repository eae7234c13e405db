import { fakeAgent } from "@sparloop/agents";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { projectWith, resultIn, writing } from "./existing-project";
import { CONTRACT, COUNT, notesRun, notesServer, POST } from "./notes-app";

const RESTART = { do: "restartApp" };
const contract = {
  criteria: [
    ...CONTRACT.criteria,
    { id: "counts", description: "A count survives.", checks: [{ steps: [POST, RESTART, COUNT] }] },
  ],
};
const server = (change = (source) => source) => ({ "server.cjs": change(notesServer({ counts: true })) });
const moved = (source) => source.replace("notes.json", "notes-2.json");
const followUp = (agent, rounds, base = notesServer(), criteria = contract.criteria) =>
  runHarness(
    notesRun({ agent, contract: { criteria }, workspace: projectWith({ "server.cjs": base }), limits: { rounds } }),
  );

test("notes that the old code stored must be there under the new, and a new feature's check is not held to it", {
  timeout: 600_000,
}, async () => {
  const agent = fakeAgent({ build: writing(server(moved), server()) });
  const result = await followUp(agent, 2);

  expect(resultIn(result, 1, "upgrade").feedback).toMatch(/^"keeps" passes on empty data.*step 3 \(request\)/s);
  expect(agent.calls[1].prompt).toContain("Leave the migrations that were there");
  expect(resultIn(result, 2, "upgrade").feedback).toContain("ended on the new: 2.");
  expect(result.status).toBe("passed");
});

test("a check that fails on the old code by itself says nothing of the upgrade", async () => {
  const result = await followUp(
    fakeAgent({ build: writing(server()) }),
    1,
    notesServer({ persists: false }).replace("fs.writeFileSync", "void "),
  );
  expect(resultIn(result, 1, "upgrade")).toMatchObject({
    status: "passed",
    feedback: expect.stringContaining("new: 0."),
  });
});

test("data in the app's own folder comes along", async () => {
  const inFolder = (source) => source.replace("process.env.DATA_DIR", '"."');
  const result = await followUp(fakeAgent({ build: writing(server(inFolder)) }), 1, inFolder(notesServer()));
  expect(resultIn(result, 1, "upgrade")).toMatchObject({
    status: "passed",
    feedback: expect.stringContaining("new: 2."),
  });
});

test.each([
  ["upgrade", "counts"],
  ["upgrade (data)", "upgrade"],
])("new code that dies on the old data fails %j, until the evaluator gives that data up", async (id, own) => {
  const wrapped = (source) =>
    source
      .replace('"utf8"))', '"utf8")).all.slice()')
      .replace("JSON.stringify(notes)", "JSON.stringify({ all: notes })");
  const disputes = [{ id, reason: "The brief says to start afresh." }];
  const agent = fakeAgent({
    build: writing({ ...server(wrapped), disputes }),
    rule: () => ({ rulings: [{ id, upheld: true, reason: "So it does." }] }),
  });
  const criteria = contract.criteria.map((one) => (one.id === "counts" ? { ...one, id: own } : one));
  const result = await followUp(agent, 1, undefined, criteria);

  expect(agent.calls[1].prompt).toContain(`a dispute with the id "${id}"`);
  expect(agent.calls[1].prompt).toContain("does not start on the old code's data: TypeError");
  expect(result.status).toBe("passed");
});

test("a new check may lean on what only the new seed adds", { timeout: 180_000 }, async () => {
  const workspace = projectWith({ "server.cjs": notesServer(), "seed.json": "[]" });
  const steps = [{ do: "request", path: "/notes", expect: { json: { "$[0].text": "Welcome" } } }];
  const result = await runHarness(
    notesRun({
      workspace,
      agent: fakeAgent({ build: writing({ "seed.json": '[{ "text": "Welcome" }]' }) }),
      contract: { criteria: [{ id: "welcomes", description: "It has a first note.", checks: [{ steps }] }] },
      app: { start: "node server.cjs", seed: 'cp seed.json "$DATA_DIR/notes.json"' },
      limits: { rounds: 1 },
    }),
  );
  expect(resultIn(result, 1, "upgrade").status).toBe("passed");
});
