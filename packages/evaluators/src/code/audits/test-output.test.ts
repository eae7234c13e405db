import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { namingPasses, passesIn, readTestOutput } from "./test-output";

/** What each runner really printed for one test that passes, one that fails and, go aside, one that is skipped. */
const printedBy = (runner: string) => readFileSync(new URL(`frozen/${runner}.txt`, import.meta.url), "utf8");
const keys = (output: string, exitCode: number) => readTestOutput(output, exitCode).problems.map(({ key }) => key);

test.each([
  ["node-tap", "a.test.js > totals", "1 == 2"],
  ["node-spec", "a.test.js > totals", "1 == 2"],
  ["node-24", "a.test.js > totals", "1 == 2"],
  ["vitest", "a.test.js > cart > totals", "expected 1 to be 2"],
  ["jest", "./a.test.js > cart › totals", "Received: 1"],
  ["mocha", "cart totals", "1 == 2"],
  ["pytest", "test_cart.py::test_totals", "assert 1 == 2"],
  ["unittest", "test_totals (test_cart.Cart.test_totals)", "1 != 2"],
  ["go", "TestTotals", "1 != 2"],
  ["cargo", "totals", "left: 1"],
])("names the failure in the output of %s, even if the exit code hides it", (runner, key, detail) => {
  for (const exitCode of [1, 0]) {
    expect(readTestOutput(printedBy(runner), exitCode)).toEqual({
      passed: 1,
      failed: 1,
      problems: [{ key, message: expect.stringContaining(detail) }],
    });
  }
});

test.each([
  "",
  "All good!",
  "# tests 0\n# pass 0\n# fail 0",
  "ok 1 - test/empty.test.js\n# tests 1\n# pass 1\n# fail 0",
  "No test files found, exiting with code 0",
  " Test Files  1 passed (1)\n      Tests  2 skipped (2)",
  "No tests found, exiting with code 0",
  "  0 passing (1ms)\n  2 pending",
  "==== no tests ran in 0.01s ====",
  "2 skipped in 0.01s",
  "Ran 2 tests in 0.000s\n\nOK (skipped=2)",
  "?   \tshop\t[no test files]\nok  \tshop/tax\t0.1s [no tests to run]",
  "test result: ok. 0 passed; 0 failed; 0 ignored",
])("%j is no pass", (output) => {
  expect(keys(output, 0)).toEqual(["no test ran"]);
});

test.each([
  "3 passed, 1 warning in 0.20s",
  "Ran 3 tests in 0.1s\n\nOK",
  "ok 1 a\nok 2 b\nok 3 c\n1..3",
  "3 tests passed",
])("%j is three tests that passed", (output) => {
  expect(readTestOutput(output, 0)).toEqual({ passed: 3, failed: 0, problems: [] });
});

test("a failure with no name has a key of its own, which times and ports do not change", () => {
  const crash = (port: number) => `Error: listen EADDRINUSE :::${port} after ${port / 7}ms`;
  expect(keys(crash(4001), 1)).toEqual(keys(crash(51234), 1));
  expect(keys(crash(4001), 1)).not.toEqual(keys("Error: Cannot find module 'zod'", 1));
  expect(keys(printedBy("pytest").replace("1 failed", "2 failed"), 1)).toEqual([
    "test_cart.py::test_totals",
    expect.stringContaining("1 failed without being named"),
  ]);
});

test("a run that dies before its summary does not hide behind a failure that it named first", () => {
  expect(keys("TAP version 13\nnot ok 1 - totals\nSegmentation fault", 139)).toHaveLength(2);
});

test("a failure that a passing suite merely prints is none", () => {
  expect(keys("# not ok 1 - sample\n# 3 failed\n# pass 2\n# fail 0", 0)).toEqual([]);
});

test.each([
  ["node-tap", "adds"],
  ["node-spec", "adds"],
  ["node-24", "adds"],
  ["vitest", "a test in a.test.js"],
  ["jest", "./a.test.js"],
  ["mocha", "adds"],
  ["pytest-named", "test_cart.py::test_adds"],
  ["unittest-named", "test_adds (test_cart.Cart.test_adds)"],
  ["go-named", "TestAdds"],
  ["cargo", "adds"],
])("names what passed in the output of %s, and neither what failed nor what was skipped", (runner, name) => {
  expect(passesIn(printedBy(runner))).toEqual([name]);
  expect(readTestOutput(printedBy(runner), 1).problems).toMatchObject([{ message: expect.stringMatching(/1|2/) }]);
});

test("a test's name is the same at another time and with another id", () => {
  const named = (id: string, time: string) => passesIn(`ok 1 - order ${id} at ${time}\n# pass 1`);
  expect(named("9f8e7d6c-12ab", "2026-01-02T03:04:05Z")).toEqual(named("0a1b2c3d-99ff", "2027-11-12T13:14:15Z"));
});

test.each([
  ["go test ./... && go vet ./...", "go test -v ./... && go vet ./..."],
  ["python -m unittest discover -s tests", "python -m unittest discover -v -s tests"],
  [".venv/bin/python manage.py test shop", ".venv/bin/python manage.py test -v 2 shop"],
])("%s is asked for names", (command, verbose) => {
  expect(namingPasses(command)).toContain(verbose);
});
