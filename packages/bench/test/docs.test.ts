import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { nameChecker } from "../docs/names";
import { ROOT, readSources } from "../docs/sources";
import { generatedPages } from "../docs/tables";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`);
const pages = ["README.md", "examples/README.md", ...docs]
  .filter((path) => path.endsWith(".md") && !path.startsWith("docs/api/"))
  .map((path) => ({ path, text: read(path) }));

/** A page's snippets as files. In this folder they can import what the package has installed, such as a provider. */
const snippetsOf = ({ path, text }) =>
  [...text.matchAll(/^ *```(?:ts|typescript)\n(.*?)^ *```/gms)].map(([, source], index) => [
    join(ROOT, "packages/bench", `${path.replace(/\W/g, "-")}-${index + 1}.ts`),
    source,
  ]);
const snippets = pages.flatMap(snippetsOf);
const badSnippets = [
  'import { runIt } from "sparloop";',
  'import { runHarness } from "sparloop"; await runHarness({ workspace: ".", budgit: {} });',
  "const = 1;",
].flatMap((source, index) => snippetsOf({ path: `bad-${index}`, text: `\`\`\`ts\n${source}\n\`\`\`` }));

const sources = readSources(new Map([...snippets, ...badSnippets]));
const generated = generatedPages(sources);

test.each(Object.keys(generated))("%s is current (npm run docs:tables writes it anew)", (name) => {
  expect(read(`docs/reference/${name}`)).toBe(generated[name]);
});

test("every option has a TSDoc comment", () => {
  expect(generated["options.md"].split("\n").filter((row) => row.endsWith("|  |"))).toEqual([]);
});

describe("TypeScript snippets", () => {
  const errorsOf = ([path]) => {
    const file = sources.program.getSourceFile(path);
    return [...sources.program.getSyntacticDiagnostics(file), ...sources.program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${path}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    );
  };

  test("all compile", () => {
    expect(snippets.length).toBeGreaterThan(10);
    expect(snippets.flatMap(errorsOf)).toEqual([]);
  });

  test("an unknown export, an unknown option and bad syntax are found", () => {
    expect(badSnippets.map((snippet) => errorsOf(snippet)[0])).toEqual(
      ["runIt", "budgit", "expected"].map((word) => expect.stringContaining(word)),
    );
  });
});

describe("links", () => {
  const anchorsOf = (text) =>
    (text.replace(/^```.*?^```/gms, "").match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const brokenLinks = ({ path, text }) =>
    [...text.replace(/^```.*?^```|`.*?`/gms, "").matchAll(/(?:\]\(|\b(?:src|href)=")(?!https?:)([^)#"]*)#?([^)"]*)/g)]
      .filter(([, target, anchor]) => {
        const file = target ? join(dirname(path), target) : path;
        return !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(read(file)).includes(anchor));
      })
      .map(([, target, anchor]) => `${path}: ${target}#${anchor}`);

  test("all lead to a file, and to a heading if they name one", () => {
    expect([...pages, { path: "CHANGELOG.md", text: read("CHANGELOG.md") }].flatMap(brokenLinks)).toEqual([]);
  });

  test.each(["[a](gone.md)", "[a](reference/options.md#gone)", "[a](#gone)", '<img src="gone.png">'])(
    "%s is found",
    (text) => expect(brokenLinks({ path: "docs/contributing.md", text })).toHaveLength(1),
  );
});

describe("exports, options, commands and flags", () => {
  const contractWords = read("contract.schema.json").match(/(?<=")\w+(?=")/g);
  const unknownNames = nameChecker(sources, contractWords);

  test("all that the docs name exist", () => {
    const written = pages.filter(({ text }) => !Object.values(generated).includes(text));
    expect(written.flatMap(({ path, text }) => unknownNames(text).map((name) => `${path}: ${name}`))).toEqual([]);
  });

  test.each([
    ["`runEverything`", "runEverything"],
    ["`launch()`", "launch"],
    ["`sparloop/plugins`", "sparloop/plugins"],
    ["the option `passwords`", "passwords"],
    ["`sandboxed: true`", "sandboxed"],
    ["`limits.usd`", "limits.usd"],
    ["`budget: { rounds: 3 }`", "budget.rounds"],
    ["`result.cost`", "result.cost"],
    ["`verify({ dir, workspace })`", "verify({ workspace })"],
    ["`--fast`", "--fast"],
    ["`resume --squash`", "resume --squash"],
    ["`sparloop deploy`", "sparloop deploy"],
    ['```sh\nnpx sparloop run "A --b" \\\n  --junit a.xml\n```', "run --junit"],
    ["```sh\nsparloop recall show --limit 3\n```", "show --limit"],
  ])("%j is found", (text, name) => expect(unknownNames(text)).toEqual([name]));
});
