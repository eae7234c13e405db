/** A test that failed. */
export interface FailedTest {
  /** The same in every run: no time and no line number. */
  name: string;
  /** Where in the output the runner explains it. */
  at: number;
}

/** How to read one test runner's output. */
export interface TestRunner {
  /** Matches each line that sums up a run. A command may hold several runs. */
  summary: RegExp;
  /** What one summary says. Skipped tests count as neither. */
  count(summary: string): { passed: number; failed: number };
  failures(output: string): FailedTest[];
  /** The tests that passed or, where it does not name those in every run, their files. */
  passes?(output: string): string[];
}

function total(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((sum, match) => sum + Number(match[1]), 0);
}

function countWords(summary: string): { passed: number; failed: number } {
  return {
    passed: total(summary, /(\d+) pass(?:ed|ing)/g),
    failed: total(summary, /(\d+) (?:failed|failing|errors?)/g),
  };
}

function named(output: string, pattern: RegExp): FailedTest[] {
  return [...output.matchAll(pattern)].map((match) => ({
    name: match.slice(1).filter(Boolean).join(" > ").replace(/\s+/g, " ").trim(),
    at: match.index,
  }));
}

function names(pattern: RegExp): (output: string) => string[] {
  return (output) => named(output, pattern).map(({ name }) => name);
}

const tapPasses = names(/^ *ok(?: \d+)?(?: -)? (?!.*# (?:TODO|SKIP))(.+?)(?: # time=.*)?$/gm);
const tickedPasses = names(/^ *✔ (?!.*# (?:TODO|SKIP))(.+?)(?: \([\d.]+m?s\))?$/gm);

/** The `not ok` lines of TAP, with the file from the YAML block under each. A suite only echoes its tests. */
function tapFailures(output: string): FailedTest[] {
  return named(output, /^ *not ok(?: \d+)?(?: -)? (?!.*# (?:TODO|SKIP))(.+)$/gm).flatMap(({ name, at }) => {
    const block = output.slice(at, at + 2000).split(/^ *(?:\.\.\.$|ok |# )/m)[0] ?? "";
    if (block.includes("type: 'suite'") && block.includes("'subtestsFailed'")) return [];
    const file = /^ *location: '(.+):\d+:\d+'$/m.exec(block)?.[1];
    return { name: file && file !== name ? `${file} > ${name}` : name, at };
  });
}

/** node:test in TAP and in spec format, and tape. */
const nodeTest: TestRunner = {
  summary: /^[#ℹ] (?:pass|fail|cancelled) +\d+$|^(?:ok \d+ -|✔) \S+\.[cm]?[jt]s(?: \([\d.]+ms\))?$/gm,
  count: (summary) => ({
    // node:test reports a file that holds no test as one test that passed, under the file's name.
    passed: /^[#ℹ]/.test(summary) ? total(summary, /pass +(\d+)/g) : -1,
    failed: total(summary, /^[#ℹ] (?:fail|cancelled) +(\d+)/g),
  }),
  failures: (output) => [
    ...tapFailures(output),
    ...named(output, /^test at (.+):\d+:\d+\n✖ (.+?)(?: \([\d.]+ms\))?$/gm),
  ],
  passes: (output) => [...tapPasses(output), ...tickedPasses(output)],
};

const vitest: TestRunner = {
  summary: /^ +(?:Tests|Errors) {2}\S.*$|^No test files found.*$/gm,
  count: countWords,
  failures: (output) => named(output, /^ FAIL {2}(.+)$/gm),
  passes: (output) =>
    [...output.matchAll(/^ [✓❯] (.+?) \((\d+) tests?(.*?)\)/gm)].flatMap(([, file, all, rest = ""]) =>
      Array<string>(Math.max(0, Number(all) - total(rest, /(\d+)/g))).fill(`a test in ${file}`),
    ),
};

const jest: TestRunner = {
  summary: /^Tests: +\d+ .*$|^No tests found.*$/gm,
  count: countWords,
  failures(output) {
    const failures: FailedTest[] = [];
    let file = "";
    const once = output.split(/^Summary of all failing tests$/m)[0] ?? "";
    for (const match of once.matchAll(/^(?:FAIL|PASS) (.+?)(?: \([\d.]+ s\))?$|^ {2}● (?!Console$)(.+)$/gm)) {
      if (match[1]) file = match[1];
      else failures.push({ name: `${file} > ${match[2]}`, at: match.index });
    }
    return failures;
  },
  passes: (output) => [...new Set(names(/^(?:FAIL|PASS) (.+?)(?: \([\d.]+ s.*\))?$/gm)(output))],
};

const mocha: TestRunner = {
  summary: /^ {2}\d+ (?:passing(?: \(\w+\))?|failing)$/gm,
  count: countWords,
  failures(output) {
    const start = output.search(/^ {2}\d+ failing$/m);
    if (start < 0) return [];
    const failures = named(output.slice(start), /^ {2}\d+\) ((?:.+\n){0,8}?.*):$/gm);
    return failures.map(({ name, at }) => ({ name, at: start + at }));
  },
  passes: tickedPasses,
};

const playwright: TestRunner = {
  summary: /^ {2}\d+ (?:passed \([\d.]+\w+\)|failed)$/gm,
  count: countWords,
  failures: (output) => named(output, /^ {2}\d+\) (.+?):\d+:\d+ › (.+?)[ ─]*$/gm),
};

const pytest: TestRunner = {
  summary: /^(?:=+ )?(?:\d+ [a-z]+(?:, \d+ [a-z ]+)*|no tests ran) in [\d.]+s.*$/gm,
  count: countWords,
  failures: (output) => named(output, /^(?:FAILED|ERROR) (\S+\.py(?:::.+?)?)(?: - .*)?$/gm),
  passes: names(/^PASSED (\S+::.+)$/gm),
};

const unittest: TestRunner = {
  summary: /^Ran \d+ tests? in [\d.]+s\n+(?:OK|FAILED|NO TESTS RAN).*$/gm,
  count(summary) {
    const failed = total(summary, /(?:\(|, )(?:failures|errors|unexpected successes)=(\d+)/g);
    const ran = total(summary, /Ran (\d+)/g) - total(summary, /skipped=(\d+)/g);
    return { passed: Math.max(0, ran - failed), failed };
  },
  failures: (output) => named(output, /^(?:FAIL|ERROR): (\S+ \(.+)$/gm),
  // A docstring takes a line of its own, and what the test logs comes before its "ok".
  passes: names(/^(\w+ \([\w.]+\))(?:\n.*?)?? \.\.\. (?!skipped|expected failure|FAIL|ERROR$)/gm),
};

/** Go sums up nothing but packages, so those are what is counted. */
const go: TestRunner = {
  summary: /^(?:ok {2}|FAIL|\? {3})\t\S+[\t ].*$/gm,
  count: (summary) => ({
    passed: Number(summary.startsWith("ok") && !summary.includes("[no tests to run]")),
    failed: Number(summary.startsWith("FAIL")),
  }),
  failures: (output) =>
    named(output, /^ *--- FAIL: (\S+)|^FAIL\t(\S+ \[\w+ failed\])/gm).map(({ name, at }) => {
      // With -v, the reason comes before the verdict.
      const began = output.lastIndexOf(`=== RUN   ${name}\n`, at);
      return { name, at: began < 0 ? at : began };
    }),
  passes: names(/^ *--- PASS: (\S+)/gm),
};

const cargo: TestRunner = {
  summary: /^test result: .*$/gm,
  count: countWords,
  failures: (output) =>
    named(output, /^test (.+?)(?: \(line \d+\))? \.\.\. FAILED$/gm).map(({ name, at }) => ({
      name,
      at: Math.max(at, output.indexOf(`---- ${name} stdout ----`)),
    })),
  passes: names(/^test (.+?)(?: \(line \d+\))? \.\.\. ok$/gm),
};

/** The runners that are known by their summaries. */
export const TEST_RUNNERS: TestRunner[] = [nodeTest, vitest, jest, mocha, playwright, pytest, unittest, go, cargo];

/** What is tried on the output of any other runner: bare TAP, and then words such as `12 passed, 1 failed`. */
export const FALLBACK_RUNNERS: TestRunner[] = [
  {
    summary: /^(?:not )?ok \d+\b(?!.*# (?:TODO|SKIP))/gim,
    count: (line) => ({ passed: Number(/^ok/i.test(line)), failed: Number(/^not/i.test(line)) }),
    failures: tapFailures,
    passes: tapPasses,
  },
  {
    summary: /\b\d+ (?:(?:tests?|checks?|specs?) )?(?:passed|passing|failed|failing)\b/gi,
    count: (words) => countWords(words.toLowerCase().replace(/ (?:test|check|spec)s?/, "")),
    failures: () => [],
  },
];
