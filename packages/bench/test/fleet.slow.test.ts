import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { resultOf } from "@sparloop/core";
import { runBatch } from "@sparloop/sparloop";
import { memoryStore } from "@sparloop/store";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connectFleet, startWorker } from "../../sparloop/src/entries/temporal";
import { git } from "../../sparloop/test/notes-app";
import { KINDS, scripted } from "./fleet-jobs";
import { fleetSkipReason, startRig, until } from "./fleet-rig";

const TIMEOUT_MS = 900_000;
const BOOKKEEPING = ["usage", "agent.ended", "run.resumed"];
let rig = null;
let fleet = null;
let survivor = null;

async function startSurvivor() {
  survivor ??= await rig.worker("survivor", { concurrency: 4 });
}

function fleetTest(name, body, before = startSurvivor) {
  test(name, { timeout: TIMEOUT_MS }, async ({ skip }) => {
    if (fleetSkipReason) skip(fleetSkipReason);
    await before?.();
    await body();
  });
}

const connect = (options) => connectFleet({ address: rig.address, store: rig.store, silenceMs: 15_000, ...options });
const steps = (journal) => journal.map(({ type }) => type).filter((type) => !BOOKKEEPING.includes(type));
const commandsOf = (runId, events) => events.filter((event) => event.runId === runId).map(({ command }) => command);
const started = (runId) => commandsOf(runId, survivor.events());

/** All of a result that does not depend on the clock or the machine. */
function outcome({ status, reason, sprints, integration }, repository, branch) {
  const files = (commit) => git(repository, "rev-parse", `${commit}^{tree}`);
  const round = ({ commit, summary, criteria }) => [
    files(commit),
    summary,
    criteria.map(({ id, status }) => [id, status]),
  ];
  const rounds = [...sprints, ...(integration ? [integration] : [])].map((one) => [one.best, one.rounds.map(round)]);
  return { status, reason, rounds, last: files(branch) };
}

beforeAll(async () => {
  if (fleetSkipReason) return console.warn(`The fleet's tests are skipped: ${fleetSkipReason}`);
  rig = await startRig();
  fleet = await connect();
}, TIMEOUT_MS);

afterAll(async () => {
  await fleet?.close();
  await rig?.stop();
});

async function tenJobs() {
  const kinds = Object.keys(KINDS);
  const jobs = [1, 2].flatMap((copy) => kinds.map((kind) => ({ ...KINDS[kind], id: `${kind}-${copy}` })));
  const { evaluators } = scripted();
  const submitted = runBatch({ jobs, evaluators, fleet, dir: "ten", concurrency: 10 });
  const store = memoryStore();
  const events = [];
  const alone = runBatch({
    ...scripted(),
    ...{ store, sandbox: false, dir: join(rig.dir, "alone"), concurrency: 1 },
    jobs: kinds.map((id) => ({ ...KINDS[id], id })),
    onEvent: (event) => event.type === "command.started" && events.push(event),
  });
  // This worker stalls in the first second round that it gets, so a first round has to travel.
  const doomed = await rig.worker("doomed", { stalls: "yes" });
  const { workdir } = await until(() => doomed.events().find(({ type }) => type === "stalled"));
  await startSurvivor();
  await until(() => survivor.events().length > 0);
  doomed.child.kill("SIGKILL");
  const [onFleet, local] = await Promise.all([submitted, alone]);

  expect(local.runs.map(({ result }) => result.status)).toEqual(["passed", "passed", "failed", "stopped", "passed"]);
  expect(onFleet.runs.map(({ error }) => error)).toEqual(jobs.map(() => undefined));
  for (const { job, runId, result } of onFleet.runs) {
    const twin = local.runs.find((run) => job.startsWith(run.job));
    const journal = await rig.store.read(runId);
    expect(outcome(result, rig.remote, result.branch), job).toEqual(outcome(twin.result, twin.result.workdir, "HEAD"));
    expect(steps(journal), job).toEqual(steps(await store.read(twin.runId)));
    // Only the command that the kill cut short may have been started twice.
    const [before, after, all] = [doomed.events(), survivor.events()]
      .map((seen) => commandsOf(runId, seen))
      .concat([commandsOf(twin.runId, events)]);
    expect(
      [
        [...before, ...after],
        [...before.slice(0, -1), ...after],
      ],
      job,
    ).toContainEqual(all);
  }
  const moved = basename(workdir);
  expect(commandsOf(moved, doomed.events()).at(-1)).toBe("build");
  expect(commandsOf(moved, survivor.events())[0]).toBe("build");
  expect(resultOf(await rig.store.read(moved)).sprints[0].rounds[1].summary).toBe("Went on from the handoff.");
  await until(() => readdirSync(survivor.folder).every((name) => name.includes("broke")));
}

fleetTest("10 jobs end as they do on one machine, though a worker is killed in the middle of a build", tenJobs, null);

fleetTest("a build that was journaled is neither repeated nor lost when the worker's answer and disk are", async () => {
  const result = await fleet.run({ ...KINDS.second, runId: "vanishing" });
  expect(result).toMatchObject({ status: "passed", usage: { usd: 2 } });
  expect(steps(await rig.store.read("vanishing")).filter((type) => type === "round.built")).toHaveLength(2);
  expect(started("vanishing").filter((command) => command === "build")).toHaveLength(2);
  expect(git(rig.remote, "ls-tree", "--name-only", result.sprints[0].rounds[0].commit)).toBe(
    "README.md\nround-1.txt\nserver.cjs",
  );
  await record("vanishing");
});

fleetTest("a spec waits for its signal, and no prompt, check or path reaches Temporal", async () => {
  const runId = "approved";
  const prompt = `${KINDS.planned.prompt} ${"and MUCH more ".repeat(200_000)}`;
  const running = fleet.run({ prompt, runId, approval: true });
  const plans = async () => steps(await rig.store.read(runId)).filter((type) => type === "plan.written").length;
  const asked = (count) =>
    until(async () => (await plans()) === count && (await fleet.status(runId)).phase === "approval");
  await asked(1);
  expect(started(runId)).toEqual(["plan"]);
  await fleet.approve(runId, { retry: "Smaller." });
  await asked(2);
  await fleet.approve(runId, true);

  expect((await running).status).toBe("passed");
  expect(await fleet.status(runId)).toMatchObject({ phase: "ended", status: "passed", sprint: 3, usage: { usd: 2 } });
  await expect(fleet.approve(runId, true)).rejects.toThrow("not waiting for approval");
  const history = JSON.stringify(await record(runId));
  const payloads = [...history.matchAll(/"data":"([^"]*)"/g)].map(([, data]) => Buffer.from(data, "base64").toString());
  expect(payloads.join()).toContain('"command":"evaluate"');
  expect(payloads.join()).not.toMatch(/MUCH|\/notes|server\.cjs|sparloop-fleet/);
  expect(Math.max(...payloads.map(({ length }) => length))).toBeLessThan(10_000);
});

fleetTest(
  "a run on a worker takes a message and an attachment, pauses, and goes on when it is submitted again",
  async () => {
    const attachments = [{ name: "tone.md", data: Buffer.from("Be curt") }];
    const job = { ...KINDS.planned, runId: "steered", approval: true, attachments };
    const running = fleet.run(job);
    await until(async () => started(job.runId).length > 0 && (await fleet.status(job.runId)).phase === "approval");
    await fleet.say(job.runId, "Keep it short");
    await fleet.approve(job.runId, true);
    await until(() => started(job.runId).includes("heed"));
    await fleet.pause(job.runId);
    expect(await running).toMatchObject({ status: "stopped", reason: "paused" });
    expect(await fleet.run(job)).toMatchObject({ status: "passed", messages: ["Keep it short"] });
    const { transcript } = (await rig.store.read(job.runId)).findLast(({ step }) => step === "build");
    expect(Buffer.from(await rig.store.get(job.runId, transcript)).toString()).toMatch(/Be curt.*Keep it short/);
  },
);

fleetTest("a long history continues as new, and repeats nothing", async () => {
  const brief = await connect({ maxHistory: 40 });
  const result = await brief.run({ ...KINDS.first, runId: "long" }).finally(brief.close);
  expect(result.status).toBe("passed");
  expect(started("long")).toEqual(["adopt", "prove", "build", "checkpoint", "evaluate", "conclude", "deliver"]);
  const { events } = await rig.ask("workflow", "show", "--workflow-id", "long");
  expect(events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId).toBeTruthy();
});

fleetTest("spend in the middle of a build stops a batch, and `batch --temporal` goes on with it", async () => {
  // Neither run reaches the total by itself, so only the batch can stop them.
  const jobs = ["dear", "dearer"].map((id) => ({
    ...KINDS.first,
    id,
    prompt: "Notes, stalling once",
    budget: { usd: 50 },
  }));
  const { evaluators } = scripted();
  const stopped = await runBatch({
    jobs,
    evaluators,
    fleet,
    dir: "jobs-batch",
    concurrency: 2,
    totalBudget: { usd: 8 },
  });
  expect(stopped).toMatchObject({ status: "stopped", reason: "budget", usage: { usd: 10 } });
  expect((await rig.store.read(stopped.runs[0].runId)).at(-1)).toMatchObject({ type: "run.ended", reason: "aborted" });
  await record(stopped.runs[0].runId, "stopped");

  writeFileSync(join(rig.dir, "jobs.jsonl"), jobs.map((job) => JSON.stringify(job)).join("\n"));
  const cli = rig.sparloop(["batch", "jobs.jsonl", "--temporal", rig.address, "--json"]);
  expect(await cli.exited, cli.stderr).toBe(0);
  expect(JSON.parse(cli.stdout)).toMatchObject({ status: "passed", usage: { usd: 12 } });
});

fleetTest("what the fleet cannot run is refused with its cause", async () => {
  const job = { ...KINDS.first, runId: "refused" };
  await expect(fleet.run({ ...job, configuration: "big" })).rejects.toThrow('no configuration "big"');
  await expect(fleet.run({ ...job, secrets: { KEY: "a-secret-key" } })).rejects.toThrow('"secrets"');
  await expect(fleet.status("unknown")).rejects.toThrow('no run "unknown"');
  const apart = await connect({ store: memoryStore() });
  await expect(apart.run({ ...job, runId: "apart" }).finally(apart.close)).rejects.toThrow("store has no job");
  const worker = { address: rig.address, dir: rig.dir, remote: join(rig.dir, "missing.git") };
  await expect(startWorker({ ...worker, config: {} })).rejects.toThrow("needs a `store`");
  await expect(startWorker({ ...worker, config: { store: rig.store } })).rejects.toThrow("remote cannot be read");
});

fleetTest("a worker that is told to stop hands its run back, and does not end it", async () => {
  const job = { ...KINDS.first, runId: "handed-back", prompt: "Notes, stalling once" };
  fleet.run(job).catch(() => {});
  await until(() => survivor.events().some(({ workdir }) => workdir?.endsWith(job.runId)));
  survivor.child.kill("SIGTERM");
  expect(await survivor.exited, survivor.stderr).toBe(0);
  expect(resultOf(await rig.store.read(job.runId))).toMatchObject({ reason: "unfinished", usage: { usd: 5 } });
  await (await rig.store.lease(job.runId)).release();
  expect((await rig.ask("workflow", "describe", "--workflow-id", job.runId)).workflowExecutionInfo.status).toMatch(
    /RUNNING/,
  );
});

async function stopWithNoWorker() {
  const deserted = await connect({ queue: "deserted", silenceMs: 600 });
  const running = deserted.run({ ...KINDS.first, runId: "unheard" }, { signal: AbortSignal.abort() });
  expect(await running.finally(deserted.close)).toBeUndefined();
  const history = () => rig.ask("workflow", "show", "--workflow-id", "unheard");
  await until(async () => JSON.stringify(await history()).includes("CANCEL_REQUESTED"));
}

fleetTest("a stop does not wait for ever on a fleet that has no workers", stopWithNoWorker, null);

/** A run's history. With SPARLOOP_RECORD set to a folder, it is also written there, without this machine's name. */
async function record(runId, name = runId) {
  const history = await rig.ask("workflow", "show", "--workflow-id", runId);
  const anonymous = (key, value) => (key === "identity" && value.includes("@") ? "client" : value);
  const { SPARLOOP_RECORD } = process.env;
  if (SPARLOOP_RECORD) writeFileSync(join(SPARLOOP_RECORD, `${name}.json`), JSON.stringify(history, anonymous));
  return history;
}
