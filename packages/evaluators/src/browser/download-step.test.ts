import { beforeAll, expect, test, vi } from "vitest";
import { runChecks } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { createChecker } from "../checks/checker";
import { browser } from ".";
import { pageOf } from "./page-session";

beforeAll(() => {
  // As on a bare server, where file names are ASCII.
  vi.stubEnv("LC_ALL", "C");
  return browser().prepare({});
});

const HTML = `<a href="/file">Export</a> <a href="/file" target="_blank">Aside</a> <a href="/endless">Endless</a> <a href="/huge">Huge</a>
  <button onclick="Object.assign(document.createElement('a'), { download: 'é.bin', href: window.URL.createObjectURL(new Blob(['a\\0'])) }).click()">Made</button>
  <button>Dead</button>`;
const download = (text, expected, more) => ({ do: "download", target: { text }, expect: expected, ...more });

async function open() {
  const target = await startTarget(
    pages({ "/": HTML }, ({ url }, response) => {
      response.writeHead(200, {
        "content-type": "text/csv",
        "content-disposition": 'attachment; filename="cards.csv"',
      });
      if (url === "/endless") response.write("a".repeat(5000));
      else response.end(url === "/huge" ? Buffer.alloc(11 * 2 ** 20, "a") : "\ufeffname,due\r\nSoup,today\r\n");
    }),
  );
  const session = createChecker([browser()]).open(target);
  await session.run({ do: "goto", path: "/" });
  return session;
}

test("a file from the server or from the page is held to its name and text, however its lines end", async () => {
  const { run, close } = await open();
  for (const text of ["name,due\nSoup,today", "name,due\r\nSoup,today\r\n"]) {
    expect((await run(download("Export", { name: "cards.csv", text }))).failure).toBeUndefined();
  }
  expect((await run(download("Aside"))).observed).toMatch(/^"cards.csv", 25 bytes:\nname,due/);
  expect(await run(download("Made"))).toMatchObject({ observed: '"é.bin", 2 bytes' });
  expect((await run(download("Export", { name: "a.csv", text: { contains: "Stew" } }))).failure).toMatch(
    /name: expected "a.csv", saw "cards.csv"; the file's text: .*Stew.*saw "name,due/,
  );
  await close();
});

test("no file, an endless one and a huge one are failures, and one that no step asked for is cancelled", async () => {
  const { run, context, close } = await open();
  const failureOf = async (text, timeoutMs) => (await run(download(text, undefined, { timeoutMs }))).failure;
  expect(await failureOf("Dead", 0)).toMatch(/no download started within 1 s/);
  expect(await failureOf("Endless", 0)).toMatch(/"cards.csv" did not end/);
  expect(await failureOf("Huge")).toMatch(/past the limit/);

  const stray = (await pageOf(context(""))).page.waitForEvent("download");
  await run({ do: "click", target: { text: "Endless" } });
  expect(await (await stray).failure()).toBe("canceled");
  await close();
});

test("the rerun gives a page that saves on a timer the time to, before the server makes the file", async () => {
  const html = `<input oninput="setTimeout(() => fetch('/save/' + this.value), 1000)"><a href="/file">Export</a>`;
  let saved = "";
  const target = await startTarget(
    pages({ "/": html }, ({ url }, response) => {
      if (url.startsWith("/save/")) saved = url;
      response.setHeader("content-disposition", "attachment").end(saved);
    }),
  );
  const steps = [
    { do: "goto", path: "/" },
    { do: "fill", target: { css: "input" }, value: "{{unique}}" },
    download("Export", { text: "/save/{{unique}}" }),
  ];
  expect(await runChecks(target, [steps])).toMatchObject([{ status: "passed" }]);
});
