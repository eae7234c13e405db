import { existsSync } from "node:fs";
import { join } from "node:path";
import { anthropic, fakeAgent } from "@sparloop/agents";
import { api, browser } from "@sparloop/evaluators";
import { afterEach, expect, test, vi } from "vitest";
import { runHarness } from "../src";
import { builds, CONTRACT, LIST, notesRun, scratch } from "./notes-app";

afterEach(() => vi.unstubAllEnvs());

const checking = (...steps) => ({ criteria: [{ id: "one", description: "One.", checks: [{ steps }] }] });
const ON_A_PAGE = checking({ do: "goto", path: "/" }, { do: "expect", target: { text: "Hello" } });

test.each([
  ["a mistyped option", { budgt: {} }, /Unrecognized key: "budgt".*budget/],
  ["a blank prompt", { prompt: " " }, /prompt: must not be blank/],
  ["no prompt and no such run", { prompt: undefined, runId: "gone" }, /no run "gone"/],
  ["a bad mode", { mode: "fast" }, /mode:.*"sprints"/],
  ["a limit of zero", { limits: { rounds: 0 } }, /limits\.rounds/],
  ["a run id that is a path", { runId: "../up" }, /runId: names a folder/],
  ["an evaluator that was not called", { evaluators: [api] }, /evaluators\[0\]: must be an evaluator/],
  ["a typo in a step", { contract: checking({ ...LIST, expct: {} }) }, /criterion "one", step 1: unknown key "expct"/],
  ["a step that no evaluator owns", { contract: ON_A_PAGE }, /"goto"/],
  [
    "a criterion that no evaluator owns",
    { contract: { criteria: [{ id: "look", description: "Good." }] } },
    /"look" has no checks.*judge\(\)/,
  ],
  ["a contract with no app to run it on", { app: undefined }, /needs a server.*give `app`/],
  [
    "two criteria with one id",
    { evaluators: [api(), { name: "x", criteria: [{ id: "keeps", description: "X." }], evaluate: () => [] }] },
    /"keeps" is used by/,
  ],
  ["an unknown stack", { app: undefined, stack: "rails" }, /no stack "rails".*static/],
  [
    "a secret in the app's settings",
    { secrets: { KEY: "secret-0123456789" }, app: { start: "KEY=secret-0123456789 node ." } },
    /holds a secret/,
  ],
  [
    "a missing key",
    { agent: undefined },
    /ANTHROPIC_API_KEY/,
    { ANTHROPIC_API_KEY: undefined, ANTHROPIC_AUTH_TOKEN: undefined },
  ],
  [
    "a dollar budget with no price",
    { agent: anthropic({ model: "unheard-of", apiKey: "made-up" }), budget: { usd: 5 } },
    /price of anthropic\/unheard-of is not known/,
  ],
  [
    "a missing browser",
    { evaluators: [browser({ executablePath: "/no/such/browser" })], contract: ON_A_PAGE },
    /No browser at/,
  ],
  ["a missing git", {}, /git.*[Ii]nstall/s, { PATH: "/no/such/folder" }],
])("%s is refused before anything is spent or made", async (_, options, message, env = {}) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const agent = fakeAgent();
  const workspace = join(scratch(), "new");
  await expect(runHarness(notesRun({ agent, workspace, ...options }))).rejects.toThrow(message);
  expect([agent.calls, existsSync(workspace)]).toEqual([[], false]);
});

test("a resume that lacks one of the run's gating audits is refused", async () => {
  const audits = [{ id: "licences", description: "Licences are sound.", gates: true, run: async () => undefined }];
  const options = notesRun({ agent: fakeAgent({ build: builds({}) }), runId: "audited" });
  await runHarness({ ...options, evaluators: [api(), { name: "mine", audits }], signal: AbortSignal.abort() });
  await expect(runHarness(options)).rejects.toThrow(/this resume lacks.*audit licences/s);
});

test("a resume with another prompt or contract is refused, and one that names only the run goes on", async () => {
  const agent = fakeAgent({ build: builds({}) });
  const options = notesRun({ agent, runId: "same" });
  await runHarness({ ...options, signal: AbortSignal.abort() });
  const other = { ...options, prompt: "Something else", contract: { ...CONTRACT, title: "Other" } };
  await expect(runHarness(other)).rejects.toThrow(/other options: prompt, contract/);

  const { workspace, runId, evaluators } = options;
  expect((await runHarness({ workspace, runId, agent, evaluators })).status).toBe("passed");
});
