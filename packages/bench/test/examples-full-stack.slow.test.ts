import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { criterion, failedGates, PATIENCE_MS, runExample, tasksOf } from "./run-example";

const hasPython = spawnSync("python3", ["-c", "import venv, ensurepip"]).status === 0;

test("a React and FastAPI app is built in two sprints, and a regression is named and mended", {
  timeout: PATIENCE_MS,
}, async ({ skip }) => {
  skip(!hasPython && process.env.SPARLOOP_TEST_ALL !== "1", "it needs python3 with venv");
  const { result, agent, printed } = await runExample("full-stack");

  expect(result.status, printed).toBe("passed");
  expect(result.sprints.map(({ rounds }) => rounds.map(failedGates))).toEqual([[[]], [["keep-book"], []]]);

  const [followed] = criterion(result.contract, "keep-book").checks;
  expect(followed.steps.map((step) => step.do)).toEqual(["use", "request", "restartApp", "sql"]);
  expect(criterion(result.sprints[1].rounds[0], "keep-book")).toMatchObject({
    brokenIn: { sprint: 2, round: 1 },
    feedback: expect.stringContaining("step 4 (sql)"),
  });
  expect(tasksOf(agent, "build")[2].prompt).toMatch(/### keep-book.*\nThis is a regression/);
  expect(printed).toContain("keep-book (a regression)");

  expect(result.integration).toMatchObject({
    status: "passed",
    rounds: [{ commit: result.sprints[1].rounds[1].commit }],
  });
  for (const id of ["keep-book", "finish-book", "page-errors", "openapi", "build", "types", "tests"]) {
    expect(criterion(result.integration.rounds[0], id)?.status, id).toBe("passed");
  }
});
