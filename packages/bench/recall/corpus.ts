import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Downloads go here. It is under `node_modules` so that git, the linters and the test runner all pass it by.
 */
export const CACHE = fileURLToPath(new URL("../node_modules/.cache/recall", import.meta.url));

/** Published packages, and which of their files are source that people wrote. */
const PACKAGES = [
  { registry: "npm", name: "rxjs", version: "7.8.2", source: /^src\/.*\.ts$/ },
  { registry: "npm", name: "ra-core", version: "5.4.0", source: /^src\/.*\.tsx?$/ },
  { registry: "npm", name: "ra-ui-materialui", version: "5.4.0", source: /^src\/.*\.tsx?$/ },
  { registry: "npm", name: "@node-red/editor-api", version: "5.0.7", source: /^lib\/.*\.js$/ },
  { registry: "npm", name: "react-native-windows", version: "0.57.2", source: /\.cs$/ },
  { registry: "pypi", name: "django", version: "5.1.4", source: /^django\/.*\.py$/ },
  { registry: "pypi", name: "prefect", version: "3.1.0", source: /^prefect\/.*\.py$/ },
];

/** Fetches the packages once, without running any of their code, and gives their folder and their source files. */
export function fetchCorpus(): { dir: string; files: string[] } {
  const dir = join(CACHE, "packages");
  const files = PACKAGES.flatMap(({ registry, name, version, source }) => {
    const folder = `${name.replace("@", "").replace("/", "-")}-${version}`;
    if (!existsSync(join(dir, folder))) {
      const draft = join(CACHE, "draft");
      rmSync(draft, { recursive: true, force: true });
      for (const path of [draft, dir]) mkdirSync(path, { recursive: true });
      const run = (program: string, ...args: string[]): string =>
        execFileSync(program, args, { cwd: draft, encoding: "utf8", stdio: "pipe" }).trim();
      if (registry === "npm")
        run("tar", "xzf", run("npm", "pack", "--silent", `${name}@${version}`), "--strip-components=1");
      else
        run(
          "python3",
          ..."-m pip install --no-deps --no-compile --only-binary :all: --target .".split(" "),
          `${name}==${version}`,
        );
      renameSync(draft, join(dir, folder));
    }
    const paths = readdirSync(join(dir, folder), { recursive: true, encoding: "utf8" });
    return paths.filter((path) => source.test(path)).map((path) => `${folder}/${path}`);
  });
  return { dir, files: files.sort() };
}

/** Copies every `step`-th file into `target`, so that each size has the same mix of languages. */
export function copyCorpus(target: string, step: number): string[] {
  const { dir, files } = fetchCorpus();
  const chosen = files.filter((_, index) => index % step === 0);
  for (const file of chosen) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    copyFileSync(join(dir, file), join(target, file));
  }
  return chosen;
}

/** Installs the optional embedding package apart from the workspace, and gives the folder for `NODE_PATH`. */
export function installEmbeddings(): string {
  const prefix = join(CACHE, "embeddings");
  if (!existsSync(join(prefix, "package-lock.json"))) {
    mkdirSync(prefix, { recursive: true });
    execFileSync("npm", [
      "install",
      "--silent",
      "--ignore-scripts",
      "--prefix",
      prefix,
      "@huggingface/transformers@4.3.2",
    ]);
  }
  return join(prefix, "node_modules");
}
