import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { expect, onTestFinished, test } from "vitest";
import { open, repository, tempDir, textOf, writeFiles } from "../../test/fixtures";
import { copyOfFolder } from "../folder-copy";
import { place } from "./place";

test("a checkout gets the user's env files with the variables that were passed, and no others", async () => {
  const dir = repository({ ".gitignore": ".env\n", "api/a.txt": "", ".env.test": "TOKEN=committed" });
  writeFiles(dir, { ".env": "TOKEN=real\nLIVE_KEY=real\nPORT=3000", "api/.env.local": "NOTE=a", ".env.prod": "X=1" });
  const env = { TOKEN: "passed", PORT: "3000", NOTE: "it's #1\nof two" };
  const placement = await place({ dir, runId: "run", passed: Object.keys(env) });
  expect(placement.notices.at(-1)).toMatch(/^The run does not see \S+\.env\.prod, which.*--env-file/);

  const checkout = await (await open({ placement, env })).checkout(placement.base);
  expect([".env", "api/.env.local", ".env.test"].map((path) => parse(textOf(checkout.dir, path)))).toEqual([
    { TOKEN: "passed" },
    { NOTE: env.NOTE },
    { TOKEN: "committed" },
  ]);
  expect(existsSync(join(checkout.dir, ".env.prod"))).toBe(false);
});

test("so does the copy of a folder, git or not", async () => {
  const dir = writeFiles(tempDir(), { "a.txt": "", ".env": "TOKEN=real\nLIVE_KEY=real" });
  const copy = await copyOfFolder(dir, { sandbox: false, env: { TOKEN: "passed" } });
  onTestFinished(copy.close);
  expect(textOf(copy.dir, ".env")).toBe("TOKEN=passed\n");
});
