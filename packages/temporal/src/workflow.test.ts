import { readFileSync } from "node:fs";
import * as sdk from "@temporalio/worker";
import { beforeAll, expect, test } from "vitest";
import { bundleWorkflow } from "./worker";

let workflowBundle = null;
const recorded = (name) => readFileSync(new URL(`../test/frozen/${name}.json`, import.meta.url), "utf8");
const replay = (history) => sdk.Worker.runReplayHistory({ workflowBundle }, JSON.parse(history));

beforeAll(async () => {
  sdk.Runtime.install({
    logger: new sdk.DefaultLogger("ERROR", () => {}),
    telemetryOptions: { logging: { forward: {} } },
  });
  workflowBundle = await bundleWorkflow(sdk);
});

// If these fail, runs in flight would break on an upgrade. Keep the old path behind `patched()`; do not record anew.
test.each([
  ["approved", "is sent back, approved and built in two sprints"],
  ["vanishing", "loses its worker"],
  ["stopped", "is stopped in a build"],
])("the frozen history %s, of a run that %s, replays", async (name) => {
  await expect(replay(recorded(name))).resolves.toBeUndefined();
});

test("a history with other activities does not replay", async () => {
  const other = recorded("vanishing").replace('{"name":"step"}', '{"name":"evaluate"}');
  await expect(replay(other)).rejects.toMatchObject({ name: "DeterminismViolationError" });
});
