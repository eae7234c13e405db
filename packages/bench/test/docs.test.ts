import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { execute, ROOT } from "./built";

const pages = [
  "README.md",
  "examples/README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

test("every TypeScript snippet type-checks against the build", async () => {
  // Here a snippet can import what this package has installed, such as a provider of the AI SDK.
  const dir = join(ROOT, "packages/bench/node_modules/.snippets");
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  const files = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, source], index) => {
      const name = `${path.replace(/\W/g, "-")}-${index + 1}.ts`;
      writeFileSync(join(dir, name), source);
      return name;
    }),
  );
  const paths = { sparloop: [join(ROOT, "dist/index.d.ts")], "sparloop/*": [join(ROOT, "dist/*.d.ts")] };
  const config = {
    extends: join(ROOT, "tsconfig.base.json"),
    compilerOptions: { paths, moduleDetection: "force" },
    files,
  };
  writeFileSync(join(dir, "tsconfig.json"), JSON.stringify(config));

  expect(files.length).toBeGreaterThan(10);
  expect(
    await execute(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", dir]),
  ).toMatchObject({ code: 0, stdout: "" });
});

test("every link leads to a file, and to a heading if it names one", () => {
  const anchorsOf = (file) =>
    (readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/^```.*?^```|`.*?`/gms, "").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, target, anchor]) => {
        const file = target ? join(ROOT, dirname(path), target) : join(ROOT, path);
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
