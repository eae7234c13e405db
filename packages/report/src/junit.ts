import type { CriterionResult } from "@sparloop/core";
import { escapeText } from "./page/markup";

/** What goes into a JUnit file. */
export interface JunitOptions {
  /** The name of the suite, such as the contract's title. */
  name: string;
  /** Each becomes a test case. */
  criteria: CriterionResult[];
}

type Attributes = Record<string, string | number>;

const PROBLEMS = { passed: undefined, failed: "failure", error: "error", skipped: "skipped" } as const;

function element(name: string, attributes: Attributes, content = ""): string {
  // A parser turns raw tabs and line ends in an attribute into spaces.
  const quote = (value: string): string =>
    escapeText(value).replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${quote(String(value))}"`);
  return `<${name}${pairs.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** A note only informs, so it never fails a build. */
function problemOf({ kind, status }: CriterionResult): (typeof PROBLEMS)[keyof typeof PROBLEMS] {
  return kind === "note" && status !== "passed" ? "skipped" : PROBLEMS[status];
}

function secondsOf(criteria: CriterionResult[]): string {
  const checks = criteria.flatMap((criterion) => criterion.checks ?? []);
  return (checks.reduce((sum, check) => sum + check.durationMs, 0) / 1000).toFixed(3);
}

function testCase(suite: string, criterion: CriterionResult): string {
  const { id, description, feedback, score, flaky } = criterion;
  const problem = problemOf(criterion);
  const output = [
    description,
    score !== undefined && `Score: ${score}`,
    flaky && "Flaky: it passed only when run again.",
    !problem && feedback,
  ];
  const children = [
    problem
      ? element(problem, { message: feedback.split(/\r?\n/, 1)[0] || criterion.status }, escapeText(feedback))
      : "",
    element("system-out", {}, escapeText(output.filter(Boolean).join("\n"))),
  ];
  return element("testcase", { name: id, classname: suite, time: secondsOf([criterion]) }, children.join(""));
}

/** Results as JUnit XML, for a CI server. It is well formed whatever the text. */
export function junitXml({ name, criteria }: JunitOptions): string {
  const count = (problem: string): number => criteria.filter((criterion) => problemOf(criterion) === problem).length;
  const totals = {
    name,
    tests: criteria.length,
    failures: count("failure"),
    errors: count("error"),
    time: secondsOf(criteria),
  };
  const cases = criteria.map((criterion) => `    ${testCase(name, criterion)}\n`);
  const suite = element("testsuite", { ...totals, skipped: count("skipped") }, `\n${cases.join("")}  `);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", totals, `\n  ${suite}\n`)}\n`;
}
