import assert from "node:assert/strict";
import { execFileSync, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { JournalEntry, RunResult } from "@sparloop/core";
import { fileStore } from "@sparloop/store";

/** When to kill: this long after the journal's entry `seq`, or after the start for -1. */
export interface Moment {
  seq: number;
  delayMs: number;
}

interface Started {
  command: string;
  sprint?: number;
  round?: number;
}

interface Life {
  killed: boolean;
  started: Started[];
  lost: string[];
  result?: RunResult;
}

const ENDINGS: Record<string, string> = {
  plan: "plan.written",
  propose: "contract.proposed",
  review: "contract.reviewed",
  prove: "contract.proved",
  build: "round.built",
  checkpoint: "round.checkpointed",
  evaluate: "round.evaluated",
  conclude: "sprint.ended",
};

/** It is in the command line of every process of a run, and so in the README too, which must not vary between trials. */
const marker = randomUUID();

/** Seeded moments in a journal of this length, in order. */
export function momentsFor(seed: number, count: number, entries: number): Moment[] {
  let state = (seed * 2654435761) % 2147483647;
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return Array.from({ length: count }, () => ({ seq: below(entries - 2) - 1, delayMs: below(150) })).sort(
    (a, b) => a.seq - b.seq,
  );
}

/**
 * Runs the victim, killing it at each moment and resuming it, and gives what of its result must not vary.
 * It throws if a finished step is repeated, partial work is lost, or a process is left.
 */
export async function trial(moments: Moment[]): Promise<{ outcome: unknown; kills: number; entries: number }> {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-kills-"));
  const journal = (): Promise<JournalEntry[]> => fileStore(join(dir, "app/.git/sparloop/runs")).read("victim");
  let kills = 0;
  for (const moment of [...moments, undefined]) {
    const before = await journal();
    const { killed, started, lost, result } = await live(dir, moment);
    assert.deepEqual(
      started.filter((step) => hasEnded(step, before)),
      [],
      "A finished step was repeated.",
    );
    assert.deepEqual(lost, [], "The partial work of a build was lost.");
    await untilNoProcessIsLeft();
    if (killed) kills++;
    if (killed || !result) continue;
    const entries = (await journal()).length;
    const outcome = outcomeOf(result);
    await rm(dir, { recursive: true });
    return { outcome, kills, entries };
  }
  throw new Error(`The last life in ${dir} gave no result.`);
}

async function live(dir: string, moment: Moment | undefined): Promise<Life> {
  const child = fork(new URL("victim.js", import.meta.url), [dir, marker], { execArgv: [] });
  const life: Life = { killed: false, started: [], lost: [] };
  let timer: NodeJS.Timeout | undefined;
  child.on(
    "message",
    ({ seq, started, lost, result }: { seq?: number; started?: Started; lost?: string; result?: RunResult }) => {
      if (started) life.started.push(started);
      if (lost) life.lost.push(lost);
      life.result ??= result;
      if (moment && seq !== undefined && seq >= moment.seq)
        timer ??= setTimeout(() => child.kill("SIGKILL"), moment.delayMs);
    },
  );
  const [code, signal] = await once(child, "exit");
  clearTimeout(timer);
  assert.ok(code === 0 || signal === "SIGKILL", `The run in ${dir} crashed by itself.`);
  return { ...life, killed: signal === "SIGKILL" };
}

function hasEnded({ command, sprint, round }: Started, journal: JournalEntry[]): boolean {
  return journal.some(
    (entry) =>
      entry.type === ENDINGS[command] &&
      (!("sprint" in entry) || entry.sprint === sprint) &&
      (!("round" in entry) || entry.round === round),
  );
}

async function untilNoProcessIsLeft(): Promise<void> {
  for (let tries = 0; execFileSync("ps", ["-axww", "-o", "args"], { encoding: "utf8" }).includes(marker); tries++) {
    assert.ok(tries < 100, "A process outlived the run.");
    await sleep(100);
  }
}

function outcomeOf({ status, sprints, integration, workdir }: RunResult): unknown {
  const tree = (commit: string): string =>
    execFileSync("git", ["rev-parse", `${commit}^{tree}`], { cwd: workdir, encoding: "utf8" });
  const rounds = [...sprints, integration].map((sprint) =>
    sprint?.rounds.map(({ commit, passed, criteria }) => ({
      tree: tree(commit),
      passed,
      criteria: criteria.map(({ id, status }) => [id, status]),
    })),
  );
  return {
    status,
    rounds,
    head: tree("HEAD"),
    uncommitted: execFileSync("git", ["status", "--porcelain"], { cwd: workdir, encoding: "utf8" }),
  };
}
