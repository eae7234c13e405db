import { expect, test, vi } from "vitest";
import { startTarget } from "../../../test/target";
import { createChecker } from "../../checks/checker";
import { code } from "../code";

vi.mock("pg", () => {
  throw new Error("Cannot find package 'pg'");
});

test("a missing driver is told before the run, and is an error and no failure in it", async () => {
  await expect(code().prepare({ app: { database: "postgres" } })).rejects.toThrow("npm install pg");

  const steps = [{ do: "sql", query: "SELECT 1", expect: { json: { $: { length: 1 } } } }];
  const target = await startTarget();
  target.app.database = `postgres:///app?host=${target.workdir}`;
  const [result] = await createChecker([code()]).run(
    { criteria: [{ id: "a", description: "A", checks: [{ steps }] }] },
    target,
  );
  expect(result).toMatchObject({ status: "error", feedback: expect.stringContaining("npm install pg") });
});
