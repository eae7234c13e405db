import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const packages = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * The text of an exported suite's `support.js`: the checker's own steps, with the fixtures that call them. The package's
 * build replaces this module with that text, so users need no bundler.
 */
export const SUPPORT_FILE: string = buildSync({
  absWorkingDir: packages,
  entryPoints: ["evaluators/src/export/suite/fixtures.ts"],
  tsconfig: "../tsconfig.json",
  banner: { js: "// The fixtures and steps that the spec files use. A comment names the source of each part." },
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
  charset: "utf8",
  write: false,
})
  .outputFiles.map(({ text }) => text)
  .join("");
