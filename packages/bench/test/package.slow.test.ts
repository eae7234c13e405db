import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveMoves } from "../../agents/test/provider";
import { holds, planOf, shopServer } from "../../sparloop/test/shop";
import { ROOT, succeed, temporaryFolder } from "./built";

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const manifest = readJson("package.json");
const subpaths = Object.keys(manifest.exports).filter((key) => !key.endsWith(".json"));
const [dir, remove] = temporaryFolder();
const project = join(dir, "project");
const tarball = join(dir, `sparloop-${manifest.version}.tgz`);
const inProject = (program, ...args) => succeed(program, args, { cwd: project });
afterAll(remove);

beforeAll(async () => {
  // It is packed from a copy with no `prepare`, which would rebuild dist/ under the other tests.
  const copy = join(dir, "copy");
  for (const path of [...manifest.files, "LICENSE", "README.md"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  await succeed("npm", ["pack", "--pack-destination", dir], { cwd: copy });
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await inProject(
    "npm",
    "install",
    "--ignore-scripts",
    "--prefer-offline",
    "--engine-strict",
    tarball,
    "@types/node@20",
  );
}, 600_000);

test("the root manifest repeats every runtime dependency and no other, so the build inlines none", () => {
  const wanted = readdirSync(join(ROOT, "packages"))
    .filter((name) => name !== "bench")
    .flatMap((name) => Object.keys(readJson(`packages/${name}/package.json`).dependencies ?? {}))
    .filter((name) => !name.startsWith("@sparloop/"));
  expect(Object.keys(manifest.dependencies).sort()).toEqual([...new Set(wanted)].sort());
  expect(JSON.stringify(manifest)).not.toContain("workspace:");
  const built = readdirSync(join(ROOT, "dist")).filter((file) => file.endsWith(".js"));
  expect(
    built.filter((file) => /^\/\/ .*node_modules\//m.test(readFileSync(join(ROOT, "dist", file), "utf8"))),
  ).toEqual([]);
});

test("the libraries for stand-ins and Markdown load on first use", async () => {
  const entryPoints = ["dist/index.js", "dist/cli.js"];
  const options = { bundle: true, packages: "external", platform: "node", format: "esm", outdir: "unwritten" } as const;
  const { metafile } = await build({ ...options, absWorkingDir: ROOT, entryPoints, write: false, metafile: true });
  const reached = (...kinds) => {
    const found = new Set(entryPoints);
    for (const file of found)
      for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kinds.includes(kind)) found.add(path);
    return ["html-to-text", "marked", "openapi-sampler", "postal-mime", "smtp-server"].filter((name) =>
      found.has(name),
    );
  };
  expect(reached("import-statement")).toEqual([]);
  expect(reached("import-statement", "dynamic-import")).toHaveLength(5);
});

test("every subpath imports with no optional peer, prints nothing and installs no signal handler", async () => {
  const imports = subpaths.map((subpath) => `await import("sparloop${subpath.slice(1)}");`).join("");
  const script = `${imports} console.log(typeof (await import("sparloop")).runHarness, process.listenerCount("SIGINT"));`;
  expect(await inProject(process.execPath, "--input-type=module", "--eval", script)).toBe("function 0\n");
});

test("every subpath has types that stand without the optional peers", async () => {
  const imports = subpaths.map((subpath, index) => `export * as part${index} from "sparloop${subpath.slice(1)}";`);
  const use = [
    'import { runHarness } from "sparloop";',
    "// @ts-expect-error",
    'void runHarness({ workspace: ".", mode: "fast" });',
  ];
  writeFileSync(join(project, "use.ts"), [...imports, ...use].join("\n"));
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(
    await inProject(process.execPath, tsc, "--noEmit", "--strict", "--module", "nodenext", "--types", "node", "use.ts"),
  ).toBe("");
});

test("the installed demo catches a bug in a browser and fixes it, and its report and memory work", async () => {
  const { status, sprints } = JSON.parse(await inProject("npx", "sparloop", "demo", "--json"));
  expect([status, ...sprints[0].rounds.map(({ passed }) => passed)]).toEqual(["passed", false, true]);
  expect(sprints[0].rounds[0].criteria.find(({ id }) => id === "pack-item").feedback).toContain(
    "checked: expected true, saw false",
  );

  await inProject("npx", "sparloop", "report");
  expect(readFileSync(join(project, "sparloop-report.html"), "utf8")).toContain("Packing list");
  expect(await inProject("npx", "sparloop", "recall", "show", "--dir", "sparloop-demo")).toContain("server.mjs");
});

test("a program that esbuild bundles works, with the documented flag", async () => {
  cpSync(join(ROOT, "packages/bench/test/bundled"), project, { recursive: true });
  const flags = ["--bundle", "--platform=node", "--format=esm", "--outfile=bundle.js", "--external:sparloop"];
  await inProject(join(ROOT, "node_modules/.bin/esbuild"), "job.js", ...flags);
  const script = 'console.log(await (await import("./bundle.js")).job());';
  expect(await inProject(process.execPath, "--input-type=module", "--eval", script)).toBe("passed function\n");
});

test("a route that `next build` bundles works, with the documented line", { timeout: 600_000 }, async () => {
  cpSync(join(ROOT, "packages/bench/test/bundled"), project, { recursive: true });
  await inProject("npm", "install", "--ignore-scripts", "--prefer-offline", "next@16", "react@19", "react-dom@19");
  await succeed("npx", ["next", "build"], {
    cwd: project,
    env: { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" },
  });
  expect(readFileSync(join(project, ".next/server/app/run.body"), "utf8")).toBe("passed function");
});

/** What a model does in each step of a run, by a tool that only that step offers. Each list ends with the answer. */
const SCRIPTS = {
  bash: [["write", { path: "server.cjs", content: shopServer(["cart"]) }], { summary: "Add the cart" }],
  act: [
    ["act", { steps: [{ do: "request", path: "/cart" }] }],
    ["open_attachment", { name: "logo.png" }],
    { scores: [{ id: "useful", evidence: ["e1"], explanation: "Tried it.", score: 9, feedback: "Keep it." }] },
  ],
  add_hidden_checks: [{ agreed: true }],
  put_criterion: [["set_interface", { text: "POST /cart" }], ["put_criterion", { criterion: holds("cart") }], {}],
  submit: [planOf("cart")],
};

for (const [node, ai, providers] of [
  [20, 6, 3],
  [24, 7, 4],
]) {
  const bin = process.env[`SPARLOOP_TEST_NODE_${node}`];
  const name = `it installs beside ai@${ai} on Node ${node}, and a whole run passes on OpenAI and Gemini`;
  test.skipIf(!bin && process.env.SPARLOOP_TEST_ALL !== "1")(name, { timeout: 900_000 }, async () => {
    const cwd = join(dir, `beside-ai-${ai}`);
    cpSync(join(ROOT, "packages/bench/test/beside-ai"), cwd, { recursive: true });
    const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
    const packages = [`ai@${ai}`, `@ai-sdk/openai@${providers}`, `@ai-sdk/google@${providers}`, tarball];
    const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--engine-strict", "--strict-peer-deps"];
    await succeed("npm", ["install", "--prefix", ".", ...flags, ...packages], { cwd, env });

    const scripts = structuredClone(SCRIPTS);
    const { url, sent } = await serveMoves((_body, _index, tools) => {
      const next = scripts[Object.keys(scripts).find((key) => tools.some((tool) => tool.name === key))].shift();
      return next ? { thinking: "So.", calls: [Array.isArray(next) ? next : ["submit", next]] } : { status: 404 };
    });
    const printed = await succeed("node", ["run.mjs", url], { cwd, env });
    expect(JSON.parse(printed)).toEqual({ node, specification: `v${providers}`, status: "passed", isPriced: true });
    expect([Object.values(scripts).flat(), sent(0), sent(-1)]).toEqual([
      [],
      expect.stringContaining("input_image"),
      expect.stringContaining("inlineData"),
    ]);
  });
}

test("publint and attw find nothing", async () => {
  const bin = (name) => join(ROOT, "packages/bench/node_modules/.bin", name);
  expect(await succeed(bin("publint"), ["--strict", tarball])).toContain("All good");
  await succeed(bin("attw"), [tarball, "--profile", "esm-only"]);
});
