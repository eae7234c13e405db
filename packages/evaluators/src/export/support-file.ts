import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

// The package's build replaces this module with its texts, so users need no bundler.

/** An exported suite's `support.js`: the checker's own steps, with the fixtures that call them. */
export const SUPPORT_FILE: string = bundle(
  "evaluators/src/export/suite/fixtures.ts",
  "The fixtures and steps that the spec files use.",
);

/** An exported suite's `stand-ins.js`. */
export const STAND_INS_FILE: string = bundle(
  "standins/src/index.ts",
  "The servers that play the app's outside services.",
);

function bundle(entry: string, title: string): string {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
    entryPoints: [entry],
    tsconfig: "../tsconfig.json",
    banner: { js: `// ${title} A comment names the source of each part.` },
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20",
    charset: "utf8",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
