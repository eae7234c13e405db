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

test("the clock leaves out the wait for an answer on the spec", () => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = showProgress();
  onTestFinished(() => {
    progress.clear();
    write.mockRestore();
  });
  const [at, hour] = [Date.now(), 3_600_000];
  const started = { runId: "r", placement: { workdir: "." }, settings: { budget: {} } };
  progress.onEvent({ type: "run.started", ...started, at: at - 3 * hour });
  progress.onEvent({ type: "command.started", command: "approve", at: at - 2 * hour });
  progress.onEvent({ type: "command.started", command: "build", at });
  expect(write.mock.calls.at(-1)?.[0]).toContain("[1h ");
});
