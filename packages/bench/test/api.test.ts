import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { CLI, ROOT, succeed } from "./built";

/** Every export of every subpath as it is declared, without comments, and the names of types that only those lead to. */
function declarations() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  const files = readdirSync(join(ROOT, "dist")).filter((file) => file.endsWith(".d.ts"));
  const options = { noLib: true, noResolve: true, types: [], module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(
    files.map((file) => join(ROOT, "dist", file)),
    options,
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const declared = (symbol) =>
    (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? [];
  const byName = (a, b) => a.name.text.localeCompare(b.name.text, "en");
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  const sections = entries.map(([subpath, { types }]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, types)));
    return [`sparloop${subpath.slice(1)}`, checker.getExportsOfModule(module).flatMap(declared)];
  });

  const exported = new Set(sections.flatMap(([, nodes]) => nodes));
  const reached = new Set(exported);
  const follow = (node) => {
    for (const found of ts.isIdentifier(node) ? declared(checker.getSymbolAtLocation(node)) : [])
      if (ts.isSourceFile(ts.isVariableDeclaration(found) ? found.parent.parent.parent : (found.parent ?? node)))
        reached.add(found);
    ts.forEachChild(node, follow);
  };
  for (const node of reached) follow(node);
  const behind = [...reached].filter((node) => !exported.has(node));
  sections.push(["values that types are made from", behind.filter(ts.isVariableDeclaration)]);
  return {
    lines: sections.flatMap(([title, nodes]) => [`\n==== ${title}`, ...nodes.sort(byName).map(print)]),
    unexported: behind.filter((node) => !ts.isVariableDeclaration(node)).map(({ name }) => name.text),
  };
}

/** The usage and the flags of a command and of those under it. */
async function usage(...words) {
  const help = await succeed(process.execPath, [CLI, ...words, "--help"]);
  const flags = help.match(/(?<=^ {2})(-\w, )?--[\w-]+( [<[]\S+)?/gm);
  const below = help.split("Commands:")[1]?.match(/(?<=^ {2})(?!help)[a-z]+/gm) ?? [];
  const nested = await Promise.all(below.map((word) => usage(...words, word)));
  return [help.split("\n")[0], ...flags.map((flag) => `  ${flag}`), ...nested.flat()];
}

test("the public surface is the one in the snapshot", async () => {
  const { lines, unexported } = declarations();
  expect(unexported, "types that a user meets and cannot import").toEqual([]);
  const surface = [...lines, "\n==== the command line", ...(await usage())];
  await expect(`${surface.join("\n")}\n`).toMatchFileSnapshot("frozen/api.txt");
});
