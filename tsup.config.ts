import { readdirSync } from "node:fs";
import { defineConfig } from "tsup";
import { STAND_INS_FILE, SUPPORT_FILE } from "./packages/evaluators/src/export/support-file";

const ENTRIES = "packages/sparloop/src/entries";
const subpaths = Object.fromEntries(
  readdirSync(ENTRIES).map((file) => [file.replace(/\.ts$/, ""), `${ENTRIES}/${file}`]),
);

/** One build over every package's source, so that core exists once in what users install. */
export default defineConfig({
  entry: { ...subpaths, cli: "packages/sparloop/src/cli/main.ts", workflow: "packages/temporal/src/workflow.ts" },
  // An install from git builds without the optional peers and their types. `npm run typecheck` does the checking.
  dts: { entry: subpaths, compilerOptions: { noCheck: true } },
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  esbuildPlugins: [
    {
      name: "support-file",
      setup: (build) =>
        build.onLoad({ filter: /export[\\/]support-file\.ts$/ }, () => ({
          contents: JSON.stringify({ STAND_INS_FILE, SUPPORT_FILE }),
          loader: "json",
        })),
    },
  ],
});
