import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "./find-browser";

test("a snap, or a script that starts one, gives way to any other browser", () => {
  const bin = mkdtempSync(join(tmpdir(), "browsers-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(bin, { recursive: true });
  });
  const program = (name: string, text = ""): void => writeFileSync(join(bin, name), text, { mode: 0o755 });
  program("snap");
  symlinkSync(join(bin, "snap"), join(bin, "chromium"));
  program("chromium-browser", '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
  program("microsoft-edge");
  vi.stubEnv("PATH", bin);
  vi.stubEnv("SPARLOOP_BROWSER", "");

  expect(findBrowser()).toBe(join(bin, "microsoft-edge"));
});
