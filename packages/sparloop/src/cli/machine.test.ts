import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../../test/notes-app";
import { diagnoseBrowser } from "../diagnose";
import { mend } from "./machine";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a browser that is there and does not start is not ok, and says why", () => {
  const dir = scratch();
  const script = "#!/bin/sh\necho 'libnss3.so: cannot open shared object file' >&2; exit 127\n";
  writeFileSync(join(dir, "chromium-headless-shell"), script, { mode: 0o755 });
  vi.stubEnv("PATH", dir);
  vi.stubEnv("SPARLOOP_BROWSER", "");
  expect(diagnoseBrowser()).toMatchObject({ ok: false, detail: expect.stringMatching(/does not start.*libnss3/) });
});

test("fixes go on until the diagnosis is ok, each once, and none waits for a password with nobody there", async () => {
  vi.stubEnv("CI", "1");
  const said = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const log = join(scratch(), "log");
  const done = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  const diagnose = () => {
    if (done().includes("libraries")) return { name: "browser", ok: true, detail: "" };
    const next = done().includes("download") ? "libraries" : "download";
    return { name: "browser", ok: false, detail: "", fixes: ["sudo true", "false", `echo ${next} >> '${log}'`] };
  };
  expect((await mend(diagnose)).ok).toBe(true);
  expect(said.mock.calls.map(([line]) => line.split(/\s/)[1])).toEqual(["false", "echo", "echo"]);
});
