/** A declaration in the source. */
export interface Declaration {
  name: string;
  kind: "class" | "interface" | "enum" | "type" | "function" | "method" | "constant";
  /** From 1. */
  line: number;
  /** The declaration as written, on one line and without its body. */
  signature: string;
  /** The class or interface that holds it. */
  parent?: string;
  /** What it extends or implements, as written. */
  bases?: string[];
  /** Its decorators or attributes, as written. */
  decorators?: string[];
  /** The start of its documentation. */
  doc?: string;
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
}

/** A route, as its own file knows it: the router that holds it may be mounted elsewhere. */
export interface Route {
  router: string;
  method: string;
  path: string;
  line: number;
  handler?: string;
}

/** One router put under another. `target` is a dotted name, or the `from` of an import that is made on the spot. */
export interface Mount {
  router: string;
  target: string;
  prefix: string;
}

/** A call that says something about the architecture. */
export interface Signal {
  kind: "publishes" | "subscribes" | "injects";
  /** The event, or the call that wires a dependency. */
  subject: string;
  line: number;
}

/** All that is kept of one file. It follows from the file's text alone, so it can be cached by content. */
export interface FileFacts {
  declarations: Declaration[];
  imports: Import[];
  routes: Route[];
  mounts: Mount[];
  signals: Signal[];
  /** C# imports namespaces and not files, so its edges come from the type names that a file mentions. */
  csharp?: { namespaces: string[]; mentions: string[] };
}

/** The facts of each file, by its path from the project's root, with forward slashes. */
export type Files = ReadonlyMap<string, FileFacts>;

/** Whether a path holds tests, which say little about how the product is built. */
export function isTest(path: string): boolean {
  const folder = /(^|\/)([Tt]ests?|__tests__|e2e|fixtures|[\w.]+Tests)\//;
  const file = /\.(test|spec|stories)\.\w+$|(^|\/)(test_\w+|\w+_test|conftest)\.py$/;
  return folder.test(path) || file.test(path);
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
