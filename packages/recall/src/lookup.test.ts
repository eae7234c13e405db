import { expect, test } from "vitest";
import { open } from "../test/projects";

const FILES = {
  "src/cart.ts": `import { cents } from "@/money"; export class Cart { add() {} }`,
  "src/money.ts": "export const cents = 1;",
  "src/app.ts": `import { Cart } from "./cart.js"; class Gift extends Cart {} app.get("/carts/:id", auth, show);`,
};

test("a symbol comes with its members, subtypes, neighbours and entries", async () => {
  const { recall } = await open(FILES);
  const entry = await recall.remember({ text: "Carts expire", files: [".\\src\\cart.ts"] });
  await recall.remember({ text: "Elsewhere", files: ["src/money.ts"] });
  expect(await recall.lookup("Cart")).toMatchObject({
    symbols: [{ name: "Cart" }, { name: "add" }],
    subtypes: [{ name: "Gift", file: "src/app.ts" }],
    imports: ["src/money.ts"],
    importedBy: ["src/app.ts"],
    entries: [{ id: entry.id }],
  });
  expect((await recall.lookup(entry.id)).entries).toMatchObject([{ text: "Carts expire" }]);
});

test("a symbol is imported only by the files that name it, also through aliases and re-exports", async () => {
  const { recall } = await open({
    "tsconfig.json": `\uFEFF{ // Comments are allowed.\r\n "compilerOptions": { "paths": { "@shop/*": ["./src/lib/*"] }, } }`,
    "src/lib/api.js": "export function get() {} export function post() {}",
    "src/lib/index.ts": `export * from "./api";`,
    "src/a.svelte": `<script>import * as api from "$lib/api.js"; api.get();</script>`,
    "src/b.ts": `import { get as load } from "@shop/index";`,
    "src/c.ts": `import { post } from "@shop/api";`,
  });
  expect((await recall.lookup("get")).importedBy).toEqual(["src/a.svelte", "src/b.ts"]);
  expect((await recall.lookup("post")).importedBy).toEqual(["src/c.ts"]);
  expect((await recall.lookup("src/lib/api.js")).importedBy).toHaveLength(4);
});

test("an endpoint is found by its path, its handler or its file", async () => {
  const { dir, recall } = await open(FILES);
  for (const name of ["/carts", "show", "./src/app.ts", `${dir}/src/app.ts`]) {
    expect((await recall.lookup(name)).endpoints).toMatchObject([{ path: "/carts/:id" }]);
  }
});

test("what is unknown or outside the project gives nothing", async () => {
  const { recall } = await open({ ...FILES, CODEOWNERS: "* @all" });
  await recall.remember({ text: "Everywhere", files: ["./"] });
  for (const name of ["Nope", "..", "a\0b"]) expect(Object.values(await recall.lookup(name)).flat()).toEqual([]);
});

test("an entry that names a file by its absolute path concerns that file in every checkout", async () => {
  const { dir, recall } = await open(FILES);
  const files = [`${dir}/src/cart.ts`, `${dir}/src/`, "/etc/hosts"];
  expect((await recall.remember({ text: "Carts expire", files })).files).toEqual(["src/cart.ts", "src/", "/etc/hosts"]);
  expect((await recall.lookup("Cart")).entries).toHaveLength(1);
});
