import { expect, test } from "vitest";
import { open } from "../../test/projects";
import { fullName } from "../map/facts";

/** Each project declares `Cart` in its first file. Its second file uses `Cart`, and its third only a neighbour of it. */
const PROJECTS: Record<string, { files: Record<string, string>; signatures: string[]; field: string }> = {
  Go: {
    files: {
      "shop/cart.go": `package shop\n// Holds items.\ntype Cart struct { Size int }\nfunc (c *Cart) Total() int { return 0 }\nfunc Tax() {}`,
      "main.go": `package main\nimport "example.com/app/shop"\nvar c shop.Cart`,
      "tax.go": `package main\nimport "example.com/app/shop"\nfunc f() { shop.Tax() }`,
      "go.mod": "module example.com/app",
    },
    signatures: ["Cart: type Cart struct", "Cart.Total: func (c *Cart) Total() int"],
    field: "Size",
  },
  Java: {
    files: {
      "shop/Cart.java": `package shop;\n/** Holds items. */\n@Entity public class Cart { int size; int total() { return 0; } }\nclass Tax {}`,
      "app/Main.java": "package app; import shop.Cart; class Main { Cart cart; }",
      "app/Other.java": "package app; import shop.*; class Other { Tax tax; }",
    },
    signatures: ["Cart: public class Cart", "Cart.total: int total()"],
    field: "size",
  },
  Rust: {
    files: {
      "src/shop.rs": `/// Holds items.\n#[derive(Debug)]\npub struct Cart { size: u32 }\nimpl Cart { pub fn total(&self) -> u32 { 0 } }\npub fn tax() {}`,
      "src/main.rs": "use crate::shop::{Cart}; fn f(cart: Cart) {}",
      "src/other.rs": "use crate::shop; fn f() { shop::tax() }",
    },
    signatures: ["Cart: pub struct Cart", "Cart.total: pub fn total(&self) -> u32"],
    field: "size",
  },
  Ruby: {
    files: {
      "cart.rb":
        "# Holds items.\nclass Cart < Base\n  has_many :items\n  def empty?\n    true\n  end\nend\nclass Tax; end",
      "main.rb": "Cart.new",
      "other.rb": "Tax.new",
    },
    signatures: ["Cart: class Cart < Base", "Cart.empty?: def empty?"],
    field: "items",
  },
  PHP: {
    files: {
      "Cart.php": `<?php namespace Shop;\n/** Holds items. */\nclass Cart { private int $size; function total(): int { return 0; } }\nclass Tax {}`,
      "main.php": "<?php use Shop\\Cart; new Cart();",
      "other.php": "<?php use Shop\\Tax; new Tax();",
    },
    signatures: ["Cart: class Cart", "Cart.total: function total(): int"],
    field: "size",
  },
};

test.each(Object.entries(PROJECTS))("%s gives types, methods, fields, docs and users", async (_, project) => {
  const { recall } = await open(project.files);
  const { symbols, importedBy } = await recall.lookup("Cart");
  expect(symbols.map((symbol) => `${fullName(symbol)}: ${symbol.signature}`)).toEqual(project.signatures);
  expect(symbols[0]).toMatchObject({ doc: "Holds items.", fields: [{ name: project.field }] });
  expect(importedBy).toEqual([Object.keys(project.files)[1]]);
  expect((await recall.overview()).skipped).toEqual([]);
});
