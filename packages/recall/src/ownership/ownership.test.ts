import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, folder, git, open } from "../../test/projects";
import { openRecall } from "../open-recall";
import { ownersOf, parseCodeowners } from "./codeowners";

const CODEOWNERS = String.raw`# Everything
*            @org/all
*.py         @py dev@example.com # snakes
/docs/*      @writers
apps/        @apps
/apps/free
my\ notes/   @notes
`;

test.each([
  ["a.ts", ["@org/all"]],
  ["src/a.py", ["@py", "dev@example.com"]],
  ["docs/a.md", ["@writers"]],
  ["docs/deep/a.md", ["@org/all"]],
  ["x/apps/a.py", ["@apps"]],
  ["apps/free/a.ts", []],
  ["my notes/a.md", ["@notes"]],
])("the last rule that matches %s decides", (path, owners) => {
  for (const text of [CODEOWNERS, CODEOWNERS.replaceAll("\n", "\r\n")]) {
    expect(ownersOf(parseCodeowners("CODEOWNERS", text).rules, path)).toEqual(owners);
  }
});

test("each of GitLab's sections adds its owners", () => {
  const { rules } = parseCodeowners("CODEOWNERS", "* @all\n^[Data base][2] @dba\n*.sql\n[Docs]\n*.md @writers");
  expect(ownersOf(rules, "db/a.sql")).toEqual(["@all", "@dba"]);
});

test("a line with something that is no owner is named", async () => {
  const { recall } = await open({ ".github/CODEOWNERS": "\uFEFF* @all\n*.ts web-team", "a.ts": "" });
  expect(await recall.lookup("a.ts")).toMatchObject({
    owners: ["@all"],
    notices: [expect.stringMatching(/CODEOWNERS:2 .*"web-team"/)],
  });
});

test("a subfolder has the repository's CODEOWNERS and its own history", async () => {
  const dir = folder();
  git(dir, "init");
  commit(dir, { CODEOWNERS: "/web/src/ @web", "web/src/[id].ts": "1", "web/src/i.ts": "1" }, "first");
  commit(dir, { "web/src/[id].ts": "2" }, "second");
  commit(dir, { "web/src/[id].ts": "3" }, "second");
  commit(dir, { "web/src/i.ts": "2" }, "third");
  const recall = await openRecall({ dir: join(dir, "web"), embeddings: false });
  expect(await recall.lookup("src/[id].ts")).toMatchObject({
    owners: ["@web"],
    authors: [
      { name: "second", commits: 2 },
      { name: "first", commits: 1 },
    ],
  });
  expect(await recall.lookup("src")).toMatchObject({ owners: ["@web"], files: ["src/[id].ts", "src/i.ts"] });
  expect((await recall.lookup(".")).authors).toHaveLength(3);
  expect(git(dir, "status", "--porcelain")).toBe("");
});
