import { beforeAll, expect, test } from "vitest";
import { pages, startTarget } from "../../test/target";
import { createChecker } from "../checks/checker";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

const HTML = `<h1>Loading</h1><a href="/invite/x1">Invite</a><input aria-label="Code" value="A 7"><input aria-label="Blank">
  <script>setTimeout(() => { history.pushState(0, "", "/boards/42?tab=a"); document.querySelector("h1").innerHTML = " Board <b>42</b>" }, 200)</script>`;

test("saves what a page shows once it is at rest, for another user's steps, and fails if there is nothing", async () => {
  const target = await startTarget(pages({ "/": HTML, "/boards/42": "Shared" }));
  const { run, close } = createChecker([browser()]).open(target);
  const save = async (fields) => {
    const { failure, observed } = await run({ do: "save", variable: "it", timeoutMs: 0, ...fields });
    return failure ?? observed;
  };
  expect(await save({})).toMatch(/^no page is open/);
  await run({ do: "goto", path: "/" });
  expect(await save({ target: { role: "heading" } })).toBe('it is "Board 42"');
  expect(await save({ target: { label: "Code" } })).toBe('it is "A 7"');
  expect(await save({ target: { role: "link" }, attribute: "href" })).toBe('it is "/invite/x1"');
  expect(await save({ matches: "/boards/(\\d+)" })).toBe('it is "42"');
  expect(await save({ matches: "^/lists" })).toMatch(/^the URL: expected text that matches .*saw "\/boards\/42/);
  expect(await save({ matches: "tab=(\\d+)?" })).toMatch(/^the URL: expected text that matches/);
  expect(await save({ target: { label: "Blank" } })).toBe('label "Blank": expected some text to save as "it", saw ""');

  await save({});
  expect((await run({ do: "goto", as: "bob", path: "{{it}}" })).observed).toBe("200 /boards/42?tab=a");
  await close();
});
