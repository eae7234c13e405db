import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const PACKAGES = join(ROOT, "packages");

/**
 * Loading the packages costs more than most files' tests, so the files of a group share their workers, except in
 * `alone`. Those that make whole runs are kept apart, since a larger process is slower to start another. Groups begin in
 * the order of their names, which puts the longest files first.
 */
const GROUPS = ["alone", "core", "library", "parts"] as const;

/** These load much that others do not need, or look at what a whole process shares. */
const OWN_PROCESS = /^packages\/(bench|temporal)\/|\/chromium\.test\.ts$/;

function groupOf(path: string): (typeof GROUPS)[number] {
  const replacesModules = /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(join(ROOT, path), "utf8"));
  if (replacesModules || OWN_PROCESS.test(path)) return "alone";
  if (path.startsWith("packages/core/")) return "core";
  return path.startsWith("packages/sparloop/") ? "library" : "parts";
}

function testFilesOf(name: string): string[] {
  return readdirSync(join(PACKAGES, name))
    .filter((folder) => folder === "src" || folder === "test")
    .map((folder) => `packages/${name}/${folder}`)
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith(".test.ts"));
}

/** In a package's folder, that package's tests. Elsewhere all of them, in one pool, so that no core is left idle. */
export default defineConfig(({ mode }) => {
  const all = readdirSync(PACKAGES).filter((name) => !name.startsWith("."));
  const here = all.filter((name) => process.cwd() === join(PACKAGES, name));
  const files = (here.length > 0 ? here : all)
    .flatMap(testFilesOf)
    .filter((path) => mode !== "quick" || !path.endsWith(".slow.test.ts"));
  const projects = GROUPS.map((name) => ({
    // The tests of core drive whole runs, with packages that core itself may not depend on.
    resolve: { alias: [{ find: /^@sparloop\/(\w+)$/, replacement: `${PACKAGES}/$1/src/index.ts` }] },
    test: {
      name,
      isolate: name === "alone",
      root: ROOT,
      include: files.filter((path) => groupOf(path) === name),
      // Only slow tests install from a registry, and extra certificates double what it costs to start Node.
      env: mode === "quick" ? { NODE_EXTRA_CA_CERTS: "" } : {},
      setupFiles: [join(ROOT, "test/each-file.ts")],
      // Transformed modules are kept on disk, for the other groups and for the next run.
      experimental: { fsModuleCache: true },
      // These only catch hangs: no test asserts on speed.
      testTimeout: 180_000,
      hookTimeout: 180_000,
    },
  }));
  // More workers than two cores, since many tests wait for a process or a timeout.
  return { test: { projects, maxWorkers: 4, experimental: { fsModuleCache: true } } };
});
