// Test files share their workers, so each starts in its own package's folder, and leaves the process as it found it.
import { afterAll, expect, vi } from "vitest";

process.chdir(expect.getState().testPath?.replace(/^(.*\/packages\/\w+)\/.*/, "$1") ?? ".");

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
