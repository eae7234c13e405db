import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Shared by every package. The timeouts only catch hangs: no test asserts on speed. */
export default defineConfig({
  // The tests of core drive whole runs, with packages that core itself may not depend on.
  resolve: {
    alias: [
      {
        find: /^@sparloop\/(\w+)$/,
        replacement: `${fileURLToPath(new URL("packages", import.meta.url))}/$1/src/index.ts`,
      },
    ],
  },
  test: {
    include: ["{src,test}/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    experimental: { fsModuleCache: true },
  },
});
