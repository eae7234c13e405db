import ts from "typescript";
import { createProgram } from "../../sparloop/src/cli/program";
import { fieldsOf, optionsOf, type Sources } from "./sources";

/** Names in the docs that belong to other programs, or to what a model or a user writes. */
const FOREIGN = new Set([
  "--no-fail-fast",
  "--external:sparloop",
  "apiKeyHelper",
  "mcpServers",
  "serverExternalPackages",
]);

const FENCED = /^ *```(\w*)\n(.*?)^ *```/gms;

/**
 * Makes a function that lists the exports, options, commands and flags that a page names and that do not exist. It
 * reads the page's code spans and its command lines. `fields` are further names, such as those of steps.
 */
export function nameChecker(sources: Sources, fields: Iterable<string>): (page: string) => string[] {
  const { checker, exports } = sources;
  const program = createProgram();
  const commands = program.commands.flatMap((command) => [command, ...command.commands]);
  const flagsOf = (some: typeof commands) => ["--help", ...some.flatMap((one) => one.options.map(({ long }) => long))];
  const known = new Set([...exports.keys(), ...reachableNames(sources), ...fields]);
  const options = [...exports.keys()].flatMap((name) => optionsOf(sources, name) ?? []).flatMap(fieldsOf);
  const declared = (name: string) => checker.getDeclaredTypeOfSymbol(exports.get(name)?.symbol as ts.Symbol);
  const typesOf = (some: ts.Symbol[], name: string) =>
    some.filter((field) => field.name === name).map((field) => checker.getTypeOfSymbol(field));
  const roots: Record<string, string[]> = {
    result: ["RunResult", "VerifyResult"],
    harness: ["Harness"],
    app: ["AppConfig", "App"],
    budget: ["Budget"],
    limits: ["Limits"],
    scoring: ["Scoring"],
    network: ["NetworkPolicy"],
  };

  function inCommandLine(line: string): string[] {
    const words = line.replace(/"[^"]*"|'[^']*'/g, "TEXT").split(/\s+/);
    let command = program;
    while (command.commands.length > 0 && /^[a-z]+$/.test(words[0] ?? "")) {
      const word = words.shift();
      const below = command.commands.find((one) => one.name() === word);
      if (!below) return [`sparloop ${word}`];
      command = below;
    }
    const flags = words.flatMap((word) => word.match(/^--[\w-]+/) ?? []);
    return flags.filter((flag) => !flagsOf([command]).includes(flag)).map((flag) => `${command.name()} ${flag}`);
  }

  function inSpan(span: string, isKnown: (name: string) => boolean): string[] {
    const [first = ""] = span.split(" ");
    // An event, such as `network.contacted`, is no field of an option.
    if (FOREIGN.has(first) || known.has(span)) return [];
    if (first.startsWith("--")) return flagsOf([program, ...commands]).includes(first) ? [] : [first];
    if (/^[a-z]+ --/.test(span) && commands.some((one) => one.name() === first)) return inCommandLine(span);
    if (/^sparloop\/[a-z]+$/.test(span)) return [...exports.values()].some(({ from }) => from === span) ? [] : [span];

    const [, root = "", field = ""] = span.match(/^(\w+)\.(?!(?:[cm]?[jt]sx?|json|py|db|md|html)\b)(\w+)/) ?? [];
    const [, key = "", inner = ""] = span.match(/^(\w+): (?:\{([^{}]*)\}$)?/) ?? [];
    const [, called = "", given = ""] = span.match(/^(\w+)\((?:\{([^{}]*)\})?/) ?? [];
    const lacking = (names: string[], types: ts.Type[]) =>
      names.filter((name) => types.length > 0 && typesOf(types.flatMap(fieldsOf), name).length === 0);
    const typesAt = (name: string) => (Object.hasOwn(roots, name) ? (roots[name] ?? []).map(declared) : []);
    return [
      ...lacking([field], typesAt(root)).map(() => `${root}.${field}`),
      ...lacking(keysIn(inner), typesAt(key)).map((name) => `${key}.${name}`),
      ...lacking(keysIn(given), [optionsOf(sources, called) ?? []].flat()).map((name) => `${called}({ ${name} })`),
      ...[key, called, span.match(/^[a-z]+[A-Z]\w*$|^[A-Z][a-z]+[A-Z][a-z]\w*$/)?.[0] ?? ""].filter(
        (name) => name && !isKnown(name),
      ),
    ];
  }

  return (page) => {
    const prose = page.replace(FENCED, "");
    const blocks = [...page.matchAll(FENCED)];
    const textOf = (languages: RegExp) =>
      blocks.flatMap(([, language = "", text]) => (languages.test(language) ? text : []));
    // What a page's own snippets use is checked by the compiler.
    const own = new Set(textOf(/^ts$/).join().match(/\w+/g));
    const spans = [...prose.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span.replace(/\s+/g, " "));
    const lines = [...spans, ...textOf(/^(sh|bash|console|ya?ml)$/)].join("\n").replaceAll("\\\n", " ");
    const asOptions = [...prose.matchAll(/\boptions?\s+`(\w+)|`(\w+)`\s+option\b/g)].map(
      ([, one, other]) => one ?? other ?? "",
    );
    return [
      ...[...lines.matchAll(/(?:(?:^ *|\$ |npx |&& |run: )sparloop|npm start --) ([^#|&;\n]*)/gm)].flatMap(
        ([, line = ""]) => inCommandLine(line),
      ),
      ...spans.flatMap((span) => inSpan(span, (name) => known.has(name) || own.has(name) || FOREIGN.has(name))),
      ...asOptions.filter((name) => typesOf(options, name).length === 0),
    ];
  };
}

function keysIn(fields: string): string[] {
  const bare = fields.replace(/"[^"]*"|\[[^\]]*\]/g, "");
  return [...bare.matchAll(/(?:^|,)\s*(\w+)/g)].map(([, name = ""]) => name);
}

/** The names of all fields, and all literal strings, in the types that the exports lead to. */
function reachableNames({ checker, exports }: Sources): string[] {
  const names: string[] = [];
  const types = new Set(
    [...exports.values()].map(({ symbol }) =>
      symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol),
    ),
  );
  for (const type of types) {
    if (type.isStringLiteral()) names.push(type.value);
    if (type.isUnion()) for (const member of type.types) types.add(member);
    else if (checker.isArrayType(type)) types.add(type.getNumberIndexType() as ts.Type);
    else
      for (const field of fieldsOf(type)) {
        names.push(field.name);
        types.add(checker.getTypeOfSymbol(field));
      }
  }
  return names;
}
