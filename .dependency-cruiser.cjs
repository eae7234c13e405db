/** The import rule between packages. `sparloop` and `bench` put the others together, so they may import any. */
module.exports = {
  forbidden: [
    {
      name: "core-stands-alone",
      comment: "core imports only zod: all of its I/O comes in through its interfaces.",
      severity: "error",
      from: { path: "^packages/core/src/", pathNot: "\\.test\\.ts$" },
      to: { pathNot: ["^packages/core/src/", "node_modules/zod/"] },
    },
    {
      name: "no-siblings",
      comment: "A package imports core and system, and no other sibling. The tests of core drive whole runs.",
      severity: "error",
      from: { path: "^packages/(?!sparloop/|bench/)([^/]+)/", pathNot: "^packages/core/.*\\.test\\.ts$" },
      to: { path: "^packages/", pathNot: ["^packages/$1/", "^packages/(core|system)/"] },
    },
    {
      name: "system-is-a-leaf",
      comment: "system knows the operating system, and nothing of Sparloop.",
      severity: "error",
      from: { path: "^packages/system/" },
      to: { path: "^packages/", pathNot: "^packages/system/" },
    },
    {
      name: "cli-is-a-user",
      comment: "The command line imports only src/entries, so that a user's program can do all that it does.",
      severity: "error",
      from: { path: "^packages/sparloop/src/cli/", pathNot: "\\.test\\.ts$" },
      to: { path: "^packages/", pathNot: "^packages/sparloop/src/(cli|entries)/" },
    },
    {
      name: "library-has-no-cli",
      severity: "error",
      from: { path: "^packages/sparloop/src/", pathNot: ["^packages/sparloop/src/cli/", "\\.test\\.ts$"] },
      to: { path: "^packages/sparloop/src/cli/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-cycles-of-types",
      comment: "These two are read first, and must read in one direction.",
      severity: "error",
      from: { path: "^packages/(core|sparloop)/src/" },
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^packages/[^/]+/(corpus|node_modules)/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
