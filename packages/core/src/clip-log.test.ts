import { expect, test } from "vitest";
import { clipLog } from "./clip-log";

const lines = (line: (index: number) => string): string =>
  Array.from({ length: 2000 }, (_, index) => line(index)).join("\n");

test.each([
  "not ok 412 - totals add up\n  expected: 3\n  actual: 4",
  "FAILED tests/test_cart.py::test_total - assert 3 == 4",
  "src/cart.ts(4,7): error TS2322: Type 'string' is not assignable",
  "TypeError: cart is undefined\n    at total (cart.js:4)",
  "--- FAIL: TestTotal (0.00s)",
  "3. click: timed out",
])("keeps %j from the middle of a long log", (failure) => {
  const noise = lines((index) => (index % 2 ? `ok ${index} - handles an error` : `ERROR retry ${index}`));
  const clipped = clipLog(`first\n${noise}\n${failure}\n${noise}\nlast`, 2000);
  expect(clipped).toContain(failure);
  expect(clipped).toMatch(/^first\n.*\nlast$/s);
  expect(clipped.length).toBeLessThan(2200);
});

test("keeps to its limit when every line fails, and finds a failure within one long line", () => {
  expect(
    clipLog(
      lines((index) => `FAIL ${index.toString(36)}`),
      2000,
    ).length,
  ).toBeLessThan(2200);
  expect(clipLog(`${"x".repeat(9000)} TypeError: no cart ${"x".repeat(9000)}`, 2000)).toContain("TypeError: no cart");
});
