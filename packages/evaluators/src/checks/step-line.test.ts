import { stepsInput } from "@sparloop/core";
import { expect, test } from "vitest";
import { showCheck } from "../../../core/src/drafting/show-steps";
import { createChecker, defaultEvaluators } from "../index";

const checker = createChecker(defaultEvaluators());
const steps = stepsInput(checker.steps);
const shown = (step) => JSON.parse(showCheck({ steps: [step] }, checker.steps)).steps[0];
const button = (name) => ({ role: "button", name });

test.each([
  ["goto /tea?q=a&b={{unique}}", { do: "goto", path: "/tea?q=a&b={{unique}}" }],
  ["ann: click button:'Add to cart'", { do: "click", as: "ann", target: button("Add to cart") }],
  ["click 'button:Sign in'", { do: "click", target: button("Sign in") }],
  ["save sum testId:total", { do: "save", variable: "sum", target: { testId: "total" } }],
  ["fill label:Price 3.50", { do: "fill", target: { label: "Price" }, value: "3.50" }],
  ["fill label:Age 42", { do: "fill", target: { label: "Age" }, value: 42 }],
  ["fill label:Name O'Brien", { do: "fill", target: { label: "Name" }, value: "O'Brien" }],
  [String.raw`fill css:'a > [b]' 'it\'s {a=b\n'`, { do: "fill", target: { css: "a > [b]" }, value: "it's {a=b\n" }],
  ["select label:Sure true", { do: "select", target: { label: "Sure" }, value: "true" }],
  [
    "click row~'Soup {{unique}}'>button:Delete@-1 dialog={accept:false}",
    {
      do: "click",
      target: { ...button("Delete"), nth: -1, within: { role: "row", hasText: "Soup {{unique}}" } },
      dialog: { accept: false },
    },
  ],
  ["expect text:ann@2.example", { do: "expect", target: { text: "ann@2.example" } }],
  ["expect testId:total 3", { do: "expect", target: { testId: "total" }, text: 3 }],
  ["expect alert ~'too long'", { do: "expect", target: { role: "alert" }, text: { contains: "too long" } }],
  ["expect {text:Tea,exact:true} count=0", { do: "expect", target: { text: "Tea", exact: true }, count: 0 }],
  ["press Enter label:Search", { do: "press", key: "Enter", target: { label: "Search" } }],
  ["use signUp {name:Ann Lee,zip:01234}", { do: "use", flow: "signUp", with: { name: "Ann Lee", zip: "01234" } }],
  [
    "POST /api/tea {name:{{unique}},tags:[a,'b, c'],n:2} 201 {$.tags[0]:a,$.n:{gte:2}} save.id=$.id",
    {
      do: "request",
      method: "POST",
      path: "/api/tea",
      json: { name: "{{unique}}", tags: ["a", "b, c"], n: 2 },
      expect: { status: 201, json: { "$.tags[0]": "a", "$.n": { gte: 2 } } },
      save: { id: "$.id" },
    },
  ],
  ["GET /a {$:{length:1}}", { do: "request", method: "GET", path: "/a", expect: { json: { $: { length: 1 } } } }],
  [
    "DELETE /a 403 expect.text=~No",
    { do: "request", method: "DELETE", path: "/a", expect: { status: 403, text: { contains: "No" } } },
  ],
  [
    String.raw`expectMail to=a@b.example save.link='(http\S+)'`,
    { do: "expectMail", to: "a@b.example", save: { link: String.raw`(http\S+)` } },
  ],
  ['{"do":"reload"}', { do: "reload" }],
])("%s", (line, step) => {
  expect(steps.parse([line, step])).toEqual([step, step]);
  expect(shown(step)).toBeTypeOf("string");
  expect(steps.parse([shown(step)])).toEqual([step]);
});

test.each([
  "ann: click row~'Soup {{unique}}'>button:Delete@-1",
  "POST /api/tea?a=b {name:{{unique}},n:'2'} 201 {$[0].n:~'a b'} expect.text=~No",
  String.raw`fill label:Note 'a="b" \\ it\'s\n'`,
  "expect {text:Tea,exact:true} count=0",
])("%s is shown as it was written", (line) => {
  expect(shown(steps.parse([line])[0])).toBe(line);
});

test("a step that no line reads back to is shown as an object", () => {
  for (const step of [{ do: "fill", target: { label: "A" }, value: "\b" }, { do: "unknown" }])
    expect(shown(step)).toEqual(step);
});

test.each([
  ["clik button:Save", '"clik" is no step'],
  ["fill label:Title Green tea", "takes only target and value without a name"],
  ["fill label:Title 'Green tea", "a quote is not closed"],
  ["POST /a {a:b, c}", "c needs a colon"],
  ["GET /a 200 {$:1} more", "too many values"],
])("%s is refused, with the line and the cause", (line, cause) => {
  expect(steps.safeParse([line]).error.issues[0].message).toMatch(new RegExp(`^In ".*${cause}`));
});

test("the manual's example is a valid check", () => {
  const example = JSON.parse(checker.manual().split("An example:\n")[1]);
  const check = { steps: steps.parse(example.steps) };
  expect(checker.parse({ criteria: [{ id: "a", description: "A", checks: [check] }] }).problems).toBeUndefined();
});
