import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** The repository's root. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const ENTRIES = join(ROOT, "packages/sparloop/src/entries");

/** The package's sources, as the compiler sees them. */
export interface Sources {
  program: ts.Program;
  checker: ts.TypeChecker;
  /** All that users can import, by name, with the subpath that has it. */
  exports: Map<string, { symbol: ts.Symbol; from: string }>;
}

/** Reads the sources, so nothing has to be built. `extra` maps paths to the texts of further files, which may import `sparloop`. */
export function readSources(extra: Map<string, string> = new Map()): Sources {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, include: [ENTRIES] }, ts.sys, ROOT);
  options.paths = { ...options.paths, sparloop: [`${ENTRIES}/index.ts`], "sparloop/*": [`${ENTRIES}/*.ts`] };
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  options.typeRoots = [join(ROOT, "node_modules/@types")];
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => extra.get(path) ?? ts.sys.readFile(path);

  const entries = [...new Set(["index.ts", ...readdirSync(ENTRIES).sort()])].map((name) => join(ENTRIES, name));
  const program = ts.createProgram([...entries, ...extra.keys()], options, host);
  const checker = program.getTypeChecker();
  const exports: Sources["exports"] = new Map();
  for (const entry of entries) {
    const from = `sparloop/${basename(entry, ".ts")}`.replace("/index", "");
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
    for (const alias of checker.getExportsOfModule(module))
      exports.set(alias.name, { symbol: checker.getAliasedSymbol(alias), from });
  }
  return { program, checker, exports };
}

/** The public fields that Sparloop declares for a type, or for any member of a union. */
export function fieldsOf(type: ts.Type): ts.Symbol[] {
  const members = type.isUnion() ? type.types : [type];
  const fields = new Map(members.flatMap((member) => member.getProperties()).map((field) => [field.name, field]));
  return [...fields.values()].filter(
    (field) =>
      field.declarations?.some((node) => !node.getSourceFile().fileName.includes("/node_modules/")) &&
      !field.getJsDocTags().some(({ name }) => name === "internal"),
  );
}

/** The type of an exported function's options, if it takes any. */
export function optionsOf({ checker, exports }: Sources, name: string): ts.Type | undefined {
  // Of overloads, the last is the implementation, which takes all that the others do.
  const declaration = exports.get(name)?.symbol.declarations?.at(-1);
  if (!declaration || !ts.isFunctionDeclaration(declaration)) return undefined;
  const parameter = declaration.parameters.find(
    ({ name, type }) => name.getText() === "options" || /(Options|Config|Address|Place)\b/.test(type?.getText() ?? ""),
  );
  if (!parameter?.type || /AppConfig|\["/.test(parameter.type.getText())) return undefined;
  return checker.getTypeFromTypeNode(parameter.type);
}

/** A symbol's TSDoc, on one line. */
export function docOf(symbol: ts.Symbol | undefined, checker: ts.TypeChecker): string {
  return ts
    .displayPartsToString(symbol?.getDocumentationComment(checker))
    .replace(/\{@link (\w+) ?\}/g, "`$1`")
    .replace(/\s+/g, " ");
}
