import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { afterEach, expect, test, vi } from "vitest";
import { runHarness } from "../src";
import { diagnoseSandbox } from "../src/diagnose";
import { builds, notesRun, scratch } from "./notes-app";

afterEach(() => vi.unstubAllEnvs());

function breakBubblewrap() {
  const dir = scratch();
  writeFileSync(join(dir, "bwrap"), "#!/bin/sh\necho no namespaces >&2; exit 1");
  chmodSync(join(dir, "bwrap"), 0o755);
  vi.stubEnv("PATH", `${dir}:${process.env.PATH}`);
}

const onLinux = test.runIf(process.platform === "linux");
const refusal = { code: "misuse", message: expect.stringMatching(/no namespaces.*doctor --fix.*sandbox: false/s) };

onLinux("with no sandbox, a run that a model has a hand in is refused before anything is made", async () => {
  breakBubblewrap();
  const model = { name: "model", run: vi.fn() };
  const fake = fakeAgent({ build: builds({}) });
  for (const cast of [
    { agent: model },
    { agent: fake, agents: { evaluator: model } },
    { agent: fake, sandbox: true },
  ]) {
    const options = notesRun({ sandbox: undefined, ...cast });
    await expect(runHarness(options)).rejects.toMatchObject(refusal);
    expect(existsSync(join(options.workspace, ".git"))).toBe(false);
  }
  expect([model.run.mock.calls, fake.calls]).toEqual([[], []]);
});

onLinux("with no sandbox, a container is offered", async () => {
  breakBubblewrap();
  expect(await diagnoseSandbox()).toMatchObject({ ok: false, detail: expect.stringContaining("sandbox: container(") });
});

onLinux("with no sandbox, fakes still run, but do not resume a run that was sandboxed", async () => {
  const sandboxed = notesRun({ agent: fakeAgent(), sandbox: undefined, runId: "first", limits: { attempts: 1 } });
  const first = await runHarness(sandboxed);
  breakBubblewrap();
  const agent = fakeAgent({ build: builds({}) });
  expect(await runHarness(notesRun({ agent, sandbox: undefined }))).toMatchObject({
    status: "passed",
    isolation: "none",
  });
  if (first.isolation === "sandbox") await expect(runHarness({ ...sandboxed, agent })).rejects.toMatchObject(refusal);
});
