// Measures what one run costs a fleet, for docs/reference/fleet.md. Linux only: npx tsx packages/bench/test/fleet-cost.ts
import { existsSync, readFileSync } from "node:fs";
import { connectFleet } from "../../sparloop/src/entries/temporal";
import { git } from "../../sparloop/test/notes-app";
import { sql } from "../../store/test/postgres";
import { KINDS } from "./fleet-jobs";
import { startRig } from "./fleet-rig";

const RUNS = 4;
const TICKS_A_SECOND = 100;

/** CPU seconds of a process, and of the children that it has waited for. */
function cpuOf(pid) {
  const [own, ownSystem, children, childrenSystem] = readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11)
    .map(Number);
  return [own + ownSystem, children + childrenSystem].map((ticks) => ticks / TICKS_A_SECOND);
}

function megabytesOf(pid) {
  const path = `/proc/${pid}/status`;
  return existsSync(path) ? Number(readFileSync(path, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024 : 0;
}

const rig = await startRig();
try {
  const worker = await rig.worker("worker", { concurrency: RUNS });
  const fleet = await connectFleet({ address: rig.address, store: rig.store });
  const one = async (query) => (await sql(rig.postgres.url, query))[0];
  const cpu = () => [...cpuOf(worker.child.pid), cpuOf(rig.temporal.child.pid)[0]];
  await fleet.run({ ...KINDS.first, runId: "warm-up" });
  await rig.store.list();

  const [before, idleMb, startedAt] = [cpu(), megabytesOf(worker.child.pid), Date.now()];
  let peakMb = idleMb;
  const sampling = setInterval(() => {
    peakMb = Math.max(peakMb, megabytesOf(worker.child.pid));
  }, 200);
  const results = await Promise.all(
    Array.from({ length: RUNS }, (_, n) => fleet.run({ ...KINDS.planned, runId: `run-${n}` })),
  );
  clearInterval(sampling);
  const [workerCpu, childrenCpu, temporalCpu] = cpu().map((now, index) => (now - before[index]) / RUNS);
  const connections = await one("select count(*) - 1 as n from pg_stat_activity where backend_type = 'client backend'");
  const { workflowExecutionInfo } = await rig.ask("workflow", "describe", "--workflow-id", "run-0");
  const { events } = await rig.ask("workflow", "show", "--workflow-id", "run-0");
  console.log({
    statuses: results.map(({ status }) => status),
    wallSeconds: (Date.now() - startedAt) / 1000,
    cpuSecondsARun: { workerCpu, childrenCpu, temporalCpu },
    workerMb: { idleMb, peakMb },
    activities: events.filter((event) => event.activityTaskScheduledEventAttributes).length,
    historyEvents: workflowExecutionInfo.historyLength,
    historyBytes: workflowExecutionInfo.historySizeBytes,
    entries: await one("select count(*), sum(length(entry::text)) from sparloop_entries where run_id = 'run-0'"),
    files: await one("select count(*), sum(length(data)) from sparloop_files where run_id = 'run-0'"),
    commits: git(rig.remote, "rev-list", "--count", "sparloop/run-0"),
    connectionsOfWorkerAndSubmitter: connections.n,
  });
  await fleet.close();
} finally {
  await rig.stop();
}
