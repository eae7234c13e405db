// Measures how many seeded faults the model-written contracts catch, and how often they fail a clean app.
// Usage: tsx error-rate/run.ts faults [APP | APP/FAULT]... | clean RUNS [APP...]
import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { type CheckResult, type Contract, type Criterion, type CriterionResult, isChecked } from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { verify } from "@sparloop/sparloop";
import { openFolder } from "@sparloop/workspace";
import { type CorpusApp, corpus, type Fault, materialize } from "../corpus/corpus";
import { contractOf } from "./contracts";

// Playwright takes a stack trace at every call, and mapping each one to source would cost more than the call.
process.setSourceMapsEnabled(false);

const evaluators = defaultEvaluators();
const checker = createChecker(evaluators);

type RunChecks = (contract: Contract) => Promise<CheckResult[]>;

async function withApp<Value>(
  subject: CorpusApp,
  fault: Fault,
  work: (run: RunChecks) => Promise<Value>,
): Promise<Value> {
  const workdir = await mkdtemp(join(tmpdir(), "sparloop-corpus-"));
  await materialize(subject, fault, workdir);
  const { signal } = new AbortController();
  const folder = openFolder(workdir);
  const { app, failure } = await folder.launch(subject.app, signal);
  if (!app) throw new Error(failure);
  try {
    return await work((contract) => checker.run(contract, { app, workdir, shell: folder.shell, signal }));
  } finally {
    await app.stop();
    await rm(workdir, { recursive: true });
  }
}

/** One failure settles a fault, so the criteria that share most words with it go first. That changes only the time. */
function likeliestFirst(contract: Contract, fault: Fault): Contract {
  const stems = (text: string): string[] => text.toLowerCase().match(/\b[a-z]{4}/g) ?? [];
  const wanted = new Set(stems(`${fault.id} ${fault.kind} ${fault.description}`));
  const likeness = ({ id, description, checks = [] }: Criterion): number =>
    new Set(stems(`${id} ${description} ${checks.map(({ name }) => name)}`).filter((stem) => wanted.has(stem))).size +
    stems(id).filter((stem) => wanted.has(stem)).length;
  return { ...contract, criteria: contract.criteria.toSorted((a, b) => likeness(b) - likeness(a)) };
}

/** The first check of one layer that fails. */
async function firstFailure(run: RunChecks, contract: Contract, hidden: boolean): Promise<CheckResult | undefined> {
  const criteria = contract.criteria
    .map((criterion) => ({
      ...criterion,
      checks: criterion.checks?.filter((check) => (check.hidden ?? false) === hidden),
    }))
    .filter(isChecked);
  while (criteria.length > 0) {
    const failure = (await run({ ...contract, criteria: criteria.splice(0, 1) })).find(
      ({ status }) => status === "failed",
    );
    if (failure) return failure;
  }
  return undefined;
}

async function measureFaults(subject: CorpusApp): Promise<void> {
  const counts = { visible: 0, hidden: 0, missed: 0 };
  for (const fault of subject.faults) {
    const contract = likeliestFirst(contractOf(subject), fault);
    await withApp(subject, fault, async (run) => {
      const visible = await firstFailure(run, contract, false);
      const failure = visible ?? (await firstFailure(run, contract, true));
      const layer = visible ? "visible" : failure ? "hidden" : "missed";
      counts[layer]++;
      console.log(`${subject.name} ${fault.id} (${fault.kind}): ${layer} ${failure ? gist(failure) : ""}`);
    });
  }
  console.log(`= ${subject.name}: ${JSON.stringify(counts)}`);
}

/** The results of a clean app's checks, and the audits that fail it. */
async function verifyClean(subject: CorpusApp): Promise<{ results: CheckResult[]; gates: CriterionResult[] }> {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-corpus-"));
  await materialize(subject, undefined, dir);
  const whole = contractOf(subject);
  const contract = { ...whole, criteria: whole.criteria.filter(isChecked) };
  const { criteria } = await verify({ contract, dir, app: subject.app, evaluators, audits: true });
  await rm(dir, { recursive: true });
  return {
    results: criteria.flatMap(({ checks = [] }) => checks),
    gates: criteria.filter(({ kind, status, checks }) => kind === "gate" && status === "failed" && !checks?.length),
  };
}

/** The apps take turns, so that each meets the machine both busy and idle. */
async function measureClean(subjects: CorpusApp[], runs: number): Promise<void> {
  const tallies = subjects.map((subject) => ({
    subject,
    counts: { runs, checks: 0, falseAlarms: 0, errors: 0, flaky: 0 },
  }));
  for (let run = 1; run <= runs; run++) {
    for (const { subject, counts } of tallies) {
      const { results, gates } = await verifyClean(subject);
      const odd = results.filter(({ status, flaky }) => status !== "passed" || flaky);
      counts.checks = results.length;
      counts.falseAlarms += gates.length;
      for (const { status } of odd)
        counts[status === "failed" ? "falseAlarms" : status === "error" ? "errors" : "flaky"]++;
      const remarks = odd.map((result) => `\n  ${result.flaky ? "flaky" : result.status} ${gist(result)}`);
      remarks.push(...gates.map(({ id, feedback }) => `\n  failed ${id}: ${feedback}`));
      console.log(
        `${subject.name} run ${run}, load ${loadavg()[0]?.toFixed(1)}: ${results.length - odd.length} of ${results.length}${remarks.join("")}`,
      );
    }
  }
  for (const { subject, counts } of tallies) console.log(`= ${subject.name}: ${JSON.stringify(counts)}`);
}

function gist({ criterion, name, index, feedback, firstFailure }: CheckResult): string {
  return `${criterion} / ${name ?? index}: ${(firstFailure ?? feedback).split("\n", 1)[0]}`;
}

const [what, ...rest] = process.argv.slice(2);
const runs = what === "clean" ? Number(rest.shift() ?? 20) : 0;
const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));
const subjects = corpus.flatMap((subject) => {
  if (rest.length === 0 || rest.includes(subject.name)) return [subject];
  const faults = subject.faults.filter(({ id }) => rest.includes(`${subject.name}/${id}`));
  return faults.length > 0 ? [{ ...subject, faults }] : [];
});
if (runs > 0) await measureClean(subjects, runs);
else await Promise.all(subjects.map(measureFaults));
for (const release of releases) await release?.();
