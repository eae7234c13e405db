import { expect, test } from "vitest";
import { fullName } from "../map/facts";
import { parseFile } from "./parse";

async function read(path: string, text: string) {
  const { facts, problem } = await parseFile(path, text);
  if (!facts) throw new Error(problem);
  return { ...facts, outline: facts.declarations.map((d) => `${d.line} ${d.kind} ${fullName(d)}: ${d.signature}`) };
}

const TYPESCRIPT = `import base, { Repo as Store } from "./base";
/** Holds carts. More words. */
@Injectable()
export class Carts<T> extends Store<T> implements Reader, io.Writer {
  count = 0;
  async find(
    id: string, // the cart's
  ): Promise<T> { return load(id); }
  drop = (id: string): void => {};
}
export interface Reader extends Closer { read(): string }
export const total = async (cart: Cart): Promise<number> => 0, KEY = "hunter2";
export type Id = string;
const local = 1;
`;

test("TypeScript gives signatures, inheritance, docs and imports, and no bodies or values", async () => {
  const { outline, declarations, imports } = await read("a.ts", TYPESCRIPT);
  expect(outline).toEqual([
    "4 class Carts: class Carts<T> extends Store<T> implements Reader, io.Writer",
    "6 method Carts.find: async find(id: string): Promise<T>",
    "9 method Carts.drop: drop = (id: string): void",
    "11 interface Reader: interface Reader extends Closer",
    "11 method Reader.read: read(): string",
    "12 function total: const total = async (cart: Cart): Promise<number>",
    "12 constant KEY: const KEY",
    "13 type Id: type Id = string",
  ]);
  expect(declarations[0]).toMatchObject({ bases: ["Store<T>", "Reader", "io.Writer"], doc: "Holds carts." });
  expect(imports).toEqual([
    {
      from: "./base",
      names: [
        ["base", ""],
        ["Store", "Repo"],
      ],
    },
  ]);
});

test("a BOM and CRLF change nothing", async () => {
  expect(await read("a.ts", `\uFEFF${TYPESCRIPT.replaceAll("\n", "\r\n")}`)).toEqual(await read("a.ts", TYPESCRIPT));
});

test("CommonJS exports and requires are read, but not those in comments or strings", async () => {
  const { outline, imports } = await read(
    "a.js",
    `const { a: b } = require("./x"); // require("./no")
const s = 'require("./no")', lazy = () => import("./y");
exports.one = function (n) {};
Queue.prototype.push = function (job) {};
module.exports = { two(n) {}, three: async () => {} };
class Stack extends Queue {}`,
  );
  expect(imports.map(({ from }) => from)).toEqual(["./x", "./y"]);
  expect(outline.map((line) => line.split(":")[0])).toEqual([
    "2 function lazy",
    "3 function one",
    "4 method Queue.push",
    "5 function two",
    "5 function three",
    "6 class Stack",
  ]);
});

test("Python gives classes, methods, docstrings and conditional definitions", async () => {
  const { outline, declarations, imports } = await read(
    "a.py",
    `from ..db import Base as Model
import os.path
LIMIT = 5
class Cart(Model, metaclass=Meta):
    """Holds items.

    More."""
    @property
    async def total(self, tax: float = 0) -> int:  # cents
        def inner(): pass
try:
    import fast
except ImportError:
    def fast(): pass
`,
  );
  expect(outline).toEqual([
    "3 constant LIMIT: LIMIT",
    "4 class Cart: class Cart(Model, metaclass=Meta)",
    "9 method Cart.total: async def total(self, tax: float = 0) -> int",
    "14 function fast: def fast()",
  ]);
  expect(declarations[1]).toMatchObject({ bases: ["Model"], doc: "Holds items." });
  expect(imports.map(({ from }) => from)).toEqual(["..db", "os.path", "fast"]);
});

test("C# gives types and members inside namespaces", async () => {
  const { outline, declarations, scope } = await read(
    "a.cs",
    `namespace Shop { namespace Carts {
/// <summary>
/// Holds <see cref="Item"/> values.
/// </summary>
[Serializable]
public class Cart(IClock clock) : Entity<int>(clock), IDisposable {
  public Cart() : this(null) {}
  public int Total(int tax) => 0;
}
public record Item(string Sku);
} }`,
  );
  expect(outline).toEqual([
    "6 class Cart: public class Cart(IClock clock) : Entity<int>(clock), IDisposable",
    "7 method Cart.Cart: public Cart()",
    "8 method Cart.Total: public int Total(int tax)",
    "10 class Item: public record Item(string Sku)",
  ]);
  expect(declarations[0]).toMatchObject({ bases: ["Entity<int>", "IDisposable"], doc: "Holds Item values." });
  expect(scope?.namespaces).toEqual(["Shop", "Shop.Carts"]);
});

test.each([
  ["a.tsx", 'const A = (p: B & C) => <a href="?a&b">R & D</a>', "const A = (p: B & C)"],
  ["a.jsx", "function A() { return <p>R & D</p> }", "function A()"],
  ["a.jsx", 'function A() { return <label class="a" for={id}>B</label> }', "function A()"],
  ["a.tsx", 'function A() { return <label class="a" for={id}>B</label> }', "function A()"],
  ["a.js", "function A(p: Props) { return <p /> }", "function A(p: Props)"],
  [
    "a.vue",
    '<template><p @click="a" /></template>\n<script setup lang="ts">\nfunction a(b: B) {}\n</script>',
    "function a(b: B)",
  ],
  ["a.svelte", '<script generics="T extends B<C>">function a() {}</script>\n{#if a}<p />{/if}', "function a()"],
  ["a.cs", "class A { int[] X = []; int[] F() => []; }", "class A"],
  ["a.ts", 'export type * from "b"; function f(): import("b").C<D> {}', 'function f(): import("b").C<D>'],
  ["a.ts", "interface A<in out T> {} sql<Row[]>`select`", "interface A<in out T>"],
  ["a.cs", "#if X\nclass A : B\n#else\nclass A\n#endif\n{}", "class A : B"],
])("valid syntax that the grammar lacks is read as written: %s %j", async (path, text, signature) => {
  const { facts, problem } = await parseFile(path, text);
  expect([facts?.declarations[0]?.signature, problem]).toEqual([signature, undefined]);
});

test.each([
  ["a.py", "def before(): pass\nx = ?? 1\ndef after(): pass"],
  ["a.ts", "function before() {}\nconst x = a |> b(%);\nfunction after() {}"],
  ["a.cs", "class A { void before() {}\nint X = ?? 1;\nvoid after() {} }"],
  ["a.go", "package a; func before() {}\nvar x = ?? 1\nfunc after() {}"],
])("a construct that the grammar does not know costs only itself, and is named: %s", async (path, text) => {
  const { facts, problem } = await parseFile(path, text);
  expect(facts?.declarations.map(({ name }) => name)).toEqual(expect.arrayContaining(["before", "after"]));
  expect(problem).toBe("it does not parse at line 2, and was read around that");
});

test("a file that is minified, too deep or in another language gives the reason", async () => {
  expect(await parseFile("package.json", "[\n".repeat(50_000))).toEqual({ problem: "it is nested too deeply" });
  expect((await parseFile("a.kt", "class A")).problem).toContain("only searched as text");
  for (const end of ["\n", "\r\n"]) {
    expect(await parseFile("a.js", ("f();".repeat(150) + end).repeat(9))).toEqual({ problem: "it is minified" });
  }
});
