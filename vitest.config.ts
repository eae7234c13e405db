import { defineConfig } from "vitest/config";

/** Shared by every package. The timeouts only catch hangs: no test asserts on speed. */
export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    experimental: { fsModuleCache: true },
  },
});
