import { afterAll, expect, it } from "vitest";
import { launch } from "../test/chromium";
import { hostile } from "../test/sample-run";
import { junitXml } from "./junit";

const browser = await launch();
const page = await browser.newPage();
afterAll(() => browser.close());

const result = (id, status, extra) => ({
  id,
  description: `About ${id}`,
  kind: "gate",
  status,
  feedback: "",
  ...extra,
});

/** Reads the XML with a strict parser. */
function parse(xml) {
  return page.evaluate((source) => {
    const document = new DOMParser().parseFromString(source, "application/xml");
    if (document.querySelector("parsererror")) throw new Error(document.querySelector("parsererror").textContent);
    const read = (node) => ({
      tag: node.tagName,
      text: node.textContent,
      ...Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    });
    const cases = [...document.querySelectorAll("testcase")].map((node) => ({
      ...read(node),
      first: read(node.firstElementChild),
    }));
    return { suite: read(document.querySelector("testsuite")), cases };
  }, xml);
}

it("tells failures, errors and skips apart, and never fails on a note", async () => {
  const criteria = [
    result("a", "passed", { flaky: true, checks: [{ durationMs: 1000 }, { durationMs: 250 }] }),
    result("b", "failed", { feedback: "step 2 (expect): no\nmore" }),
    result("c", "error"),
    result("d", "skipped"),
    result("e", "failed", { kind: "note" }),
  ];
  const { suite, cases } = await parse(junitXml({ name: "Shop", criteria }));
  expect(suite).toMatchObject({ name: "Shop", tests: "5", failures: "1", errors: "1", skipped: "2", time: "1.250" });
  expect(cases.map(({ first }) => first.tag)).toEqual(["system-out", "failure", "error", "skipped", "skipped"]);
  expect(cases[0].text).toContain("Flaky");
  expect(cases[1].first).toMatchObject({ message: "step 2 (expect): no", text: "step 2 (expect): no\nmore" });
});

it("is well formed whatever the text, and keeps all that XML can hold", async () => {
  const text = `${hostile("é🍲")}]]>\t\n`;
  const everyUnit = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join("");
  const criteria = [result(text, "failed", { feedback: `\u001b[31mred\u001b[0m\0${text}`, description: everyUnit })];
  const { suite, cases } = await parse(junitXml({ name: text, criteria }));
  expect([suite.name, cases[0].name]).toEqual([text, text]);
  expect(cases[0].first.text).toBe(`red\uFFFD${text}`);
});

it("writes an empty suite", async () => {
  expect((await parse(junitXml({ name: "", criteria: [] }))).suite.tests).toBe("0");
});
