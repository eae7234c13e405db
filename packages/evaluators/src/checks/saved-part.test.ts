import { expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { surprises } from "../../test/stepping";
import { startTarget } from "../../test/target";
import { savedPart } from "./saved-part";

test.each([
  ["/tags/(\\S+)", "Go to http://app.test/tags/caf%C3%A9+1 now", "café+1"],
  ["token=(\\S+)", "http://app.test/reset?token=a%2Bb/c+d==", "a+b/c d=="],
  ["(http\\S+)", "Go to http://app.test/a%2Fb", "http://app.test/a%2Fb"],
  ["test(/\\S+)", "http://app.test/a%2Fb", "/a%2Fb"],
  ["code (\\S+)", "http://app.test has the code 5%20", "5%20"],
  ["(x)?y", "y", undefined],
])("/%s/ saves of %j the value %j", (pattern, text, value) => {
  expect(savedPart(pattern, text)).toBe(value);
});

test("a value saved from a page's URL or a link leads to the same place again", async () => {
  const path = "/tags/caf%C3%A9%2F100%25?q=a%20b";
  const again = [
    { do: "goto", path: "/tags/{{tag}}?q={{q}}" },
    { do: "expectUrl", path },
  ];
  const saves = (from = {}) => [
    { do: "save", variable: "tag", matches: "tags/([^?]+)", ...from },
    { do: "save", variable: "q", matches: "q=(.+)", ...from },
  ];
  const steps = [...saves({ target: { role: "link" }, attribute: "href" }), ...again, ...saves(), ...again];
  expect(await surprises({ "/": `<a href="${path}">Tag</a>` }, steps, (_, response) => response.end("Tag"))).toEqual(
    [],
  );
});

test("a failure after a value was encoded twice says so, and what to write", async () => {
  const target = await startTarget(({ url }, response) => response.end(url));
  const steps = [
    { do: "request", path: "/?q={{item}}" },
    { do: "request", path: "/?q=%2541", expect: { text: "other" } },
  ];
  const [twice, plain] = verdicts(
    await runChecks(
      target,
      ["a%20b", "a b"].map((item) => ({ each: [item], steps })),
    ),
  );
  expect(twice).toMatch(/^failed.*sent as "%2520".*Write the value plainly/s);
  expect(plain).toMatch(/^failed(?!.*plainly)/s);
});
