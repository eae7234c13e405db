import { readdirSync } from "node:fs";
import { defineConfig } from "tsup";

const ENTRIES = "packages/sparloop/src/entries";
const subpaths = Object.fromEntries(
  readdirSync(ENTRIES).map((file) => [file.replace(/\.ts$/, ""), `${ENTRIES}/${file}`]),
);

/** One build over every package's source, so that core exists once in what users install. */
export default defineConfig({
  entry: { ...subpaths, cli: "packages/sparloop/src/cli/main.ts" },
  dts: { entry: subpaths },
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
});
