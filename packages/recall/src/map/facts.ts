/** A declaration in the source. */
export interface Declaration {
  name: string;
  /**
   * A `model` is a table or a schema that is no class. A `section` is a part of a document, under its heading. Only a
   * search gives a `file`, which stands for the lines that belong to no declaration.
   */
  kind: "class" | "interface" | "enum" | "type" | "function" | "method" | "constant" | "model" | "section" | "file";
  /** From 1. */
  line: number;
  /** Its last line. */
  end: number;
  /** The declaration as written, on one line and without its body. */
  signature: string;
  /** The class or interface that holds it. */
  parent?: string;
  /** What it extends or implements, as written. */
  bases?: string[];
  /** Its decorators or attributes, as written. */
  decorators?: string[];
  /** The data that it holds. */
  fields?: Field[];
  /** The start of its documentation. */
  doc?: string;
}

/** A field, a property or a column. */
export interface Field {
  name: string;
  /** As written: a type, or the call that defines a column. */
  type?: string;
}

/** A declaration, and the file that holds it. */
export interface CodeSymbol extends Declaration {
  file: string;
}

/** A module or namespace that a file uses. */
export interface Import {
  from: string;
  /** Pairs of a local name and the name that it has in the module. The module itself is the empty name. */
  names: [local: string, original: string][];
  /** A C# `global using`. */
  global?: boolean;
  /** Whether it takes over every name of the module, as `export *` does. */
  everything?: boolean;
}

/** A route, as its own file knows it: the router that holds it may be mounted elsewhere. */
export interface Route {
  router: string;
  method: string;
  path: string;
  line: number;
  handler?: string;
  framework?: string;
  /** The versions of the API that it belongs to. */
  versions?: string[];
  /** Whether it is served only if its router is mounted. */
  needsMount?: boolean;
}

/** One router put under another. `target` is a dotted name, or the `from` of an import that is made on the spot. */
export interface Mount {
  router: string;
  target: string;
  prefix: string;
  /**
   * - `own`: the prefix that `target` is made with. `replaces`: a mount whose prefix, if it has one, replaces that.
   * - `slashless`: `target` drops the slash at the end of its paths.
   * - `global`: the prefix of a whole app of the framework `target`, but for the paths in `except`.
   * - `versions`: that app has versions in its paths, and `prefix` is the default one.
   * - `classes`: that app gives each class of endpoints a group, with the class's name after `prefix`.
   */
  role?: "own" | "replaces" | "slashless" | "global" | "versions" | "classes";
  except?: string[];
}

/** What a file says about URLs. */
export interface Routing {
  routes: Route[];
  mounts: Mount[];
}

/** Lines that are searched as one. */
export interface Passage {
  line: number;
  end: number;
  /** The index of the declaration that they belong to, or -1. */
  owner: number;
  words: string;
}

/** A call that says something about the architecture. */
export interface Signal {
  kind: "publishes" | "subscribes" | "injects";
  /** The event, or the call that wires a dependency. */
  subject: string;
  line: number;
}

/** What a language's reader finds. */
export interface CodeFacts {
  declarations: Declaration[];
  imports: Import[];
  /** Where a language imports namespaces and not files, a file's edges come from the names that it mentions. */
  scope?: { namespaces: string[]; mentions: string[] };
  /** The name of what a script exports by default. */
  defaultExport?: string;
  /** What it reads from the modules that it imports whole, such as `db.connect`. */
  members?: string[];
}

/** All that is kept of one file. It follows from the file's path and text alone, so it can be cached by content. */
export interface FileFacts extends CodeFacts, Routing {
  /** A `text`, such as a config or a template, and a `document` are searched, but are not in the map. */
  kind: "code" | "document" | "text";
  signals: Signal[];
  passages: Passage[];
  /** What a config makes the start of an import stand for, as a path from the config's folder. */
  aliases?: [alias: string, path: string][];
  /** The names that it gives to what may be pieces of a URL path. */
  constants?: [name: string, value: string][];
  /** The packages that a `package.json` names. */
  dependencies?: string[];
}

/** The facts of each file, by its path from the project's root, with forward slashes. */
export type Files = ReadonlyMap<string, FileFacts>;

/** Whether a path holds tests, which say little about how the product is built. */
export function isTest(path: string): boolean {
  const folder = /(^|\/)([Tt]ests?|__tests__|e2e|fixtures|testdata|[\w.]+Tests)\/|^spec\//;
  const file = /\.(test|spec|stories)\.\w+$|(^|\/)(test_\w+|tests|conftest)\.py$|_(test|spec)\.(py|go|rb)$/;
  return folder.test(path) || file.test(path);
}

/** Whether a path tells how the product once was, as a migration or a changelog does. */
export function isHistory(path: string): boolean {
  return /(^|\/)((\w+_)?migrat\w+\/|drizzle\/\d|change(s|log)\b[^/]*\.(md|rst)$)/i.test(path);
}

/** `Repository` for `data.Repository<User>`. */
export function bareName(type: string): string {
  return /(\w*)$/.exec(type.replace(/[<[(].*/s, "").trim())?.[1] ?? "";
}

/** `Cart.add` for a member, and the plain name otherwise. */
export function fullName({ name, parent }: Declaration): string {
  return parent ? `${parent}.${name}` : name;
}

/** Joins the parts of a URL path with single slashes. A trailing slash stays only where the last part has one. */
export function joinRoute(...parts: string[]): string {
  return `/${parts.filter(Boolean).join("/")}`.replace(/\/{2,}/g, "/");
}
