import assert from "node:assert/strict";
import test from "node:test";
import { formats } from "../formats.js";

test("offers exactly the documented formats", () => {
  assert.deepEqual(Object.keys(formats), ["text"]);
});

// Red before the run, and nothing to do with CSV.
test("text shows two decimals", () => {
  assert.equal(formats.text([{ what: "Tea", cents: 250 }]), "Tea: 2.50");
});
