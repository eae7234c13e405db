import { expect, test } from "vitest";
import { changesScripts } from "./protection";

test.each([
  [{ build: "vite build" }, { build: "true" }],
  [{ build: "vite build" }, {}],
  [{ postbuild: "node verify.js" }, { postbuild: "" }],
  [{ typecheck: "tsc" }, { typecheck: "tsc || true" }],
  [{ tsc: "tsc" }, { tsc: "tsc", typecheck: "true" }],
  [{ test: "vitest" }, undefined],
])("scripts that go from %j to %j need approval", (before, after) => {
  expect(changesScripts(before, after)).toBe(true);
});

test.each([
  [{}, { build: "vite build", typecheck: "tsc" }],
  [{ test: 'echo "Error: no test specified" && exit 1' }, { test: "vitest" }],
  [
    { build: "vite build", dev: "vite" },
    { build: "vite build", dev: "vite --open" },
  ],
])("scripts that go from %j to %j need none", (before, after) => {
  expect(changesScripts(before, after)).toBe(false);
});
