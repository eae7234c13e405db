import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Criterion, Gap } from "@sparloop/core";
import { type Subject, type SubtleFault, subjects } from "./subjects";

/** What was measured of one fault. `visible` and `hidden` name the criteria that fail. */
export interface Outcome {
  id: string;
  visible: string[];
  hidden: string[];
  gap: boolean;
}

/** What the checks and the gaps made of one app's faults. */
export interface Measured {
  outcomes: Outcome[];
  gaps: Gap[];
}

/** What the judge reproduced in one conversation. */
export interface Judged {
  faults: string[];
  findings: Criterion[];
}

/** An app with some of the faults that nothing else caught. */
export interface Copy {
  name: string;
  subject: Subject;
  faults: SubtleFault[];
}

/** An app with more faults left than this gets two copies, since a round takes at most ten findings. */
const FAULTS_IN_ONE_COPY = 5;

const fileOf = (name: string): URL => new URL(`results/${name}.json`, import.meta.url);

/** Stores the result for a set, or for a copy. */
export function save(name: string, result: Measured | Judged): void {
  mkdirSync(new URL("results", import.meta.url), { recursive: true });
  writeFileSync(fileOf(name), `${JSON.stringify(result, null, 2)}\n`);
}

/** What run.ts stored for a set. */
export function measuredOf({ set }: Subject): Measured {
  return JSON.parse(readFileSync(fileOf(set), "utf8"));
}

/** What judge.ts stored for a copy, if it has been judged. */
export function judgedOf({ name }: Copy): Judged | undefined {
  return existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), "utf8")) : undefined;
}

/** The copies for the judge. Faults are dealt out in turn, so that neighbours, which may hide each other, are parted. */
export function copies(): Copy[] {
  return subjects.flatMap((subject) => {
    const missed = measuredOf(subject).outcomes.filter(
      ({ visible, hidden, gap }) => visible.length + hidden.length === 0 && !gap,
    );
    const left = subject.faults.filter((fault) => missed.some(({ id }) => id === fault.id));
    const count = Math.min(2, Math.ceil(left.length / FAULTS_IN_ONE_COPY));
    return Array.from({ length: count }, (_, copy) => ({
      name: `${subject.set}-${copy + 1}`,
      subject,
      faults: left.filter((_, index) => index % count === copy),
    }));
  });
}
