import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { APP, CONTRACT, notesServer, scratch } from "../../test/notes-app";
import { runBatch } from "./run-batch";

const job = (id) => ({ id, prompt: `Notes ${id}`, contract: CONTRACT, app: APP });
const outcomes = ({ runs }) => runs.map(({ result, error }) => result?.status ?? error ?? "not started");

/** A generator whose every build costs a dollar. */
function builder({ persists = true, after } = {}) {
  return fakeAgent({
    async build(task, call) {
      await call("write", { path: "server.cjs", content: notesServer({ persists }) });
      await task.report({ type: "usage", usd: 1, inputTokens: 10, outputTokens: 1 });
      await after?.(task);
      return { summary: "Built." };
    },
  });
}

async function untilStopped({ signal }) {
  if (!signal.aborted) await once(signal, "abort");
  signal.throwIfAborted();
}

function batch(options) {
  return { dir: join(scratch(), "batch"), evaluators: [api()], sandbox: false, memory: false, ...options };
}

test("configurations are compared, and one that cannot start leaves the others alone", async () => {
  const keyless = { ...builder(), prepare: () => Promise.reject(new Error("No key.")) };
  const holds = [0];
  const hold = (change) => void holds.push(holds.at(-1) + change);
  const browser = { name: "browser", prepare: async () => hold(1) ?? (async () => hold(-1)) };
  const result = await runBatch(
    batch({
      jobs: [job("a")],
      evaluators: [api(), browser],
      concurrency: 1,
      agents: { generator: keyless },
      configurations: {
        keyless: {},
        good: { agent: builder() },
        forgetful: { agent: builder({ persists: false }), limits: { rounds: 1 } },
      },
      onRunEnded: () => Promise.reject(new Error("A listener's fault.")),
    }),
  );
  expect(outcomes(result)).toEqual(["No key.", "passed", "failed"]);
  expect(result).toMatchObject({ status: "stopped", usage: { usd: 2 } });
  expect(result.configurations).toMatchObject([{ errors: 1 }, { passRate: 1, meanRounds: 1, usd: 1 }, { passRate: 0 }]);
  // What evaluators prepare is held from the first run to the last, and then let go.
  expect(holds.indexOf(0, 1)).toBe(holds.length - 1);
});

test("the whole budget counts runs in flight, and survives a resume and the removal of jobs", async () => {
  const options = batch({ jobs: ["a", "b", "c"].map(job), totalBudget: { usd: 2 } });
  const first = await runBatch({ ...options, agent: builder({ after: untilStopped }) });
  expect(first).toMatchObject({ status: "stopped", reason: "budget", usage: { usd: 2 } });
  expect(outcomes(first)).toEqual(["stopped", "stopped", "not started"]);

  const agent = builder();
  expect(await runBatch({ ...options, agent, jobs: [job("c")] })).toMatchObject({
    reason: "budget",
    usage: { usd: 2 },
  });
  expect(agent.calls).toEqual([]);
  const raised = await runBatch({ ...options, agent, jobs: [job("a")], totalBudget: { usd: 9 } });
  expect(raised).toMatchObject({ status: "passed", usage: { usd: 3 } });
});

test("a journal that cannot be read does not free its spend for other runs", async () => {
  const store = {
    ...memoryStore(),
    read: async (id) => (id.includes("--a--") ? Promise.reject(new Error("Damaged.")) : []),
  };
  const agent = builder();
  const options = batch({ jobs: ["a", "b"].map(job), agent, store });
  await expect(runBatch({ ...options, totalBudget: { usd: 2 } })).rejects.toThrow(/budget cannot be kept.*Damaged/s);
  expect(agent.calls).toEqual([]);
  expect(outcomes(await runBatch(options))).toEqual(["Damaged.", "passed"]);
});

test("an abort stops the batch, and a resume repeats no run that has ended", async () => {
  const stop = new AbortController();
  const after = (task) => task.prompt.includes("Notes b") && (stop.abort() ?? untilStopped(task));
  const options = batch({ jobs: ["a", "b"].map(job), concurrency: 1 });
  const first = await runBatch({ ...options, agent: builder({ after }), signal: stop.signal });
  expect([first.reason, ...outcomes(first)]).toEqual(["aborted", "passed", "stopped"]);

  const agent = builder();
  expect(outcomes(await runBatch({ ...options, agent }))).toEqual(["passed", "passed"]);
  expect(agent.calls).toHaveLength(1);
  const edited = runBatch({ ...options, agent, jobs: [{ ...job("a"), prompt: "Else" }] });
  await expect(edited).rejects.toThrow(/jobs\[0\]: .*other options: prompt/);
});

test("all that is wrong with the jobs is named at once, before anything is made", async () => {
  const jobs = [
    job("a"),
    { ...job("a"), source: "jobs.jsonl:2" },
    { promt: "Typo" },
    { prompt: "x", mode: "fast" },
    { prompt: "x", stack: "cobol" },
    { prompt: "x", contract: CONTRACT },
    { prompt: "x", sandbox: false },
  ];
  const options = batch({ jobs, agent: builder() });
  const { message } = await runBatch(options).catch((error) => error);
  const causes = ['jsonl:2: The id "a" is taken', '"promt"', "mode: ", 'no stack "cobol"', "give `app`", '"sandbox"'];
  expect(message.split("\n- ").slice(1)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(existsSync(options.dir)).toBe(false);
});

test("a dollar budget for the whole refuses an agent whose dollars cannot be counted", async () => {
  const agent = { ...builder(), prepare: async () => ({ priced: false }) };
  const result = await runBatch(batch({ jobs: [job("a")], agent, totalBudget: { usd: 5 } }));
  expect(outcomes(result)).toEqual([expect.stringContaining("cannot be kept")]);
});

test("a large budget for the whole does not lift each run's default cap", async () => {
  const jobs = [job("a"), { ...job("b"), budget: { usd: 5000 } }];
  const { runs } = await runBatch(batch({ jobs, agent: builder(), totalBudget: { usd: 1000 } }));
  expect(runs.map(({ result }) => result.budget)).toEqual([{ usd: 100 }, { usd: 1000 }]);
});

test("a file in the place of the batch's folder is refused", async () => {
  const options = batch({ jobs: [job("a")], agent: builder() });
  writeFileSync(options.dir, "notes");
  await expect(runBatch(options)).rejects.toMatchObject({ code: "misuse", message: expect.stringContaining("a file") });
});

test("a fleet gets a job's prompt and text attachments without secrets, and other attachments whole", async () => {
  const submitted = [];
  const fleet = { store: memoryStore(), run: async (one) => void submitted.push(one) };
  const file = (name, text) => ({ name, data: Buffer.from(text) });
  const whole = [file("logo.bin", "\0key-1234-5678"), file("brief.md", "Blue\r\n")];
  const attachments = [...whole, file("notes.md", "Use key-1234-5678")];
  const jobs = [{ ...job("a"), prompt: "Use key-1234-5678", attachments }];
  await runBatch(batch({ jobs, fleet, secrets: { KEY: "key-1234-5678" } }));
  expect(submitted).toMatchObject([
    { prompt: "Use [redacted:KEY]", attachments: [...whole, file("notes.md", "Use [redacted]")] },
  ]);
});
