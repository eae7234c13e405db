import { clip } from "@sparloop/core";
import { type Problem, unnamedFailure } from "./failure-keys";
import { FALLBACK_RUNNERS, type FailedTest, TEST_RUNNERS, type TestRunner } from "./test-runners";

const EXCERPT_CHARACTERS = 900;

/** What a test command's output says. */
interface TestReading {
  passed: number;
  failed: number;
  problems: Problem[];
}

/** A test command, changed so that a runner which can name the tests that pass does. */
export function namingPasses(command: string): string {
  const verbose = command
    .replace(/\bgo test\b/g, "$& -v")
    .replace(/-m unittest(?: discover)?(?!\S)/g, "$& -v")
    .replace(/(?:manage\.py|-m django|django-admin) test(?!\S)/g, "$& -v 2");
  return `export PYTEST_ADDOPTS="$PYTEST_ADDOPTS -rfEp"\n${verbose}`;
}

/** The tests that an output shows to have passed, without the times and ids that differ from run to run. */
export function passesIn(output: string): string[] {
  const names = runnersOf(output).flatMap((runner) => runner.passes?.(output) ?? []);
  return names.map((name) =>
    name.replace(/\d{4}-\d\d-\d\d[\dT:.Z]*|\b(?:0x)?(?=[a-f-]*\d)[\da-f-]{7,}\b|\d{4,}/g, "N"),
  );
}

function runnersOf(output: string): TestRunner[] {
  const recognises = (runner: TestRunner): boolean => output.search(runner.summary) >= 0;
  const known = TEST_RUNNERS.filter(recognises);
  return known.length > 0 ? known : FALLBACK_RUNNERS.filter(recognises).slice(0, 1);
}

/** Reads the output of a test command that ran to its end. There is a problem unless a test is seen to have passed. */
export function readTestOutput(output: string, exitCode: number | null): TestReading {
  const runners = runnersOf(output);
  const counts = runners.flatMap((runner) => (output.match(runner.summary) ?? []).map(runner.count));
  const passed = Math.max(0, sum(counts.map((count) => count.passed)));
  const failed = sum(counts.map((count) => count.failed));

  // `npm test || true` exits with 0, so the summary counts as much as the exit code.
  if (exitCode === 0 && failed === 0) {
    return { passed, failed, problems: passed > 0 ? [] : [nothingRan(output, runners.length > 0)] };
  }
  const failures = runners.flatMap((runner) => runner.failures(output)).sort((a, b) => a.at - b.at);
  const problems = failures.map((failure) => describe(failure, failures, output));
  if (failures.length === 0 && runners.length > 0 && passed + failed === 0) problems.push(nothingRan(output, true));
  else if (failures.length < failed) {
    problems.push(unnamedFailure(`${failed - failures.length} failed without being named`, output));
  } else if (failures.length === 0) problems.push(unnamedFailure("the command failed", output));
  else if (exitCode === null || exitCode > 128) problems.push(unnamedFailure("the command was killed", output));
  return { passed, failed, problems };
}

function sum(numbers: number[]): number {
  return numbers.reduce((all, number) => all + number, 0);
}

function describe({ name, at }: FailedTest, all: FailedTest[], output: string): Problem {
  const next = all.find((other) => other.at > at)?.at ?? output.length;
  const excerpt = output.slice(at, Math.min(next, at + EXCERPT_CHARACTERS)).trimEnd();
  return { key: name, message: `${name} failed:\n${excerpt}` };
}

function nothingRan(output: string, recognised: boolean): Problem {
  const printed = output.trim() ? `It printed:\n${clip(output.trim(), 1500)}` : "It printed nothing.";
  const cause = recognised
    ? "no test ran, and zero tests is no pass. Write tests where the runner finds them, and do not skip them all."
    : 'the command succeeded, but nothing shows that a test ran. Use a test runner, or print TAP or a line such as "12 passed, 0 failed".';
  return { key: "no test ran", message: `${cause} ${printed}` };
}
