import { expect, onTestFinished, test, vi } from "vitest";
import { showProgress } from "./progress";
import { typing } from "./typing";

test("a run that inherits checks says how many as it starts", () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = showProgress(undefined, typing(String));
  onTestFinished(() => {
    progress.clear();
    write.mockRestore();
  });
  const project = { contract: { criteria: [{ checks: [{}, {}] }, { checks: [{}] }] } };
  progress.onEvent({ type: "run.started", runId: "r", placement: { workdir: "." }, settings: { budget: {}, project } });
  expect(write.mock.calls.join()).toContain("The project has 3 checks");
});
