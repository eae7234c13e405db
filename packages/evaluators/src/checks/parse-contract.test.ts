import { defineStep, stepsInput } from "@sparloop/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { contractOf } from "../../test/checking";
import { api } from "../api";
import { browser } from "../browser";
import { createChecker } from "./checker";

const mail = defineStep({
  description: "finds a message.",
  input: z.looseObject({ to: z.string(), filter: z.object({ subject: z.string().optional() }).optional() }),
  run() {},
});
const checker = createChecker([browser(), api(), { name: "mail", steps: { mail } }]);
const ok = { do: "request", path: "/", expect: { status: 200 } };
const messages = (value) => checker.parse(value).problems?.map(({ message }) => message) ?? [];

test("a valid contract comes back as it was written", () => {
  const contract = contractOf(
    [
      {
        as: "{{item.user}}",
        each: [{ user: "ann", status: 200 }],
        steps: [
          { do: "use", flow: "make", with: { title: "Soup {{unique}}" } },
          { do: "request", path: "/{{id}}", expect: { status: "{{item.status}}", json: { "$[?@.id=={{id}}]": [] } } },
          { do: "expect", target: { role: "row", nth: "{{id}}" }, count: { gte: "{{id}}" }, text: "\\{{literal}}" },
        ],
      },
    ],
    { make: [{ do: "request", path: "/", json: { title: "{{title}}" }, save: { id: "$.id" } }] },
  );
  expect(checker.parse({ $schema: "./schema.json", ...contract })).toEqual({ contract });
});

test("a typo is one problem, with its place and the likely word", () => {
  const { problems } = checker.parse(contractOf([[ok, { do: "click", taget: { text: "Save" } }]]));
  expect(problems).toEqual([
    {
      path: ["criteria", 0, "checks", 0, "steps", 1, "taget"],
      message: 'criterion "c1", step 2: unknown key "taget" (did you mean "target"?)',
    },
  ]);
});

test.each([
  [{ do: "clik" }, 'unknown step "clik": no evaluator owns it (did you mean "click"?)'],
  [{ do: "constructor" }, 'unknown step "constructor"'],
  [{ do: "wait", ms: 500 }, 'steps wait by themselves. Give "timeoutMs"'],
  [{ do: "clock" }, 'give "time", "timeZone" or "advanceMs"'],
  [{ do: "clock", time: "2030-01-31" }, "write a date and a time"],
  [{ do: "clock", time: "2030-02-30T10:00" }, "write a date and a time"],
  [{ do: "clock", timeZone: "Mars/Olympus" }, "the name of a time zone"],
  [{ do: "media" }, 'give "colorScheme", "reducedMotion" or "print"'],
  [{ do: "save", variable: "link", attribute: "href" }, 'it goes only with "target"'],
  [{ do: "upload", target: { css: "a" }, name: "a", content: "data:,AA", encoding: "base64" }, "it is not base64"],
  [{ ...ok, json: {}, encoding: "base64" }, "body"],
  [{ ...ok, body: "{{unique:0}}" }, "Only unique takes a length"],
  [{ ...ok, body: "{{unique:99999999999999}}" }, "past the limit"],
  [{ do: "goto" }, '"path" is missing'],
  [{ do: "expectUrl" }, '"path" is missing'],
  [{ do: "expect", target: { role: "buton" } }, 'target.role: "buton" is not valid here (did you mean "button"?)'],
  [{ do: "expect", target: { role: "row", text: "a" } }, "exactly one of"],
  [{ do: "expect", target: { css: "a", within: { lable: "b" } } }, 'target.within: unknown key "lable" (did you mean'],
  [{ do: "expect", target: { css: "a" }, text: { contain: "b" } }, 'text: unknown key "contain" (did you mean'],
  [{ do: "expect", target: { css: "a" }, text: { not: {} } }, "text.not: an empty matcher cannot fail"],
  [{ do: "expect", target: { css: "a" }, text: { matches: "(" } }, "text.matches: invalid regular expression"],
  [{ do: "expect", target: { css: "a" }, count: { gte: "1" } }, 'count.gte: expected a number, saw "1"'],
  [{ ...ok, expect: { json: { title: "a" } } }, 'invalid JSONPath "title"'],
  [{ ...ok, expect: { json: {} } }, "cannot fail"],
  [{ ...ok, save: { id: "$[" } }, "invalid JSONPath"],
  [{ ...ok, save: { unique: "$" } }, "set by the harness"],
  [{ ...ok, path: "http://localhost:3000/" }, "steps reach only the app's own origins"],
  [{ do: "goto", path: "//example.test" }, "steps reach only the app's own origins"],
  [{ ...ok, json: {}, body: "" }, "not both"],
  [{ ...ok, path: "/{{uniqe}}" }, 'nothing sets the variable "uniqe" (did you mean "unique"?)'],
  [{ ...ok, path: "/{{unique}" }, "lacks its second closing brace"],
  [{ ...ok, path: "/{{item}}" }, 'nothing sets the variable "item"'],
  [{ ...ok, path: "/{{id}}", save: { id: "$.id" } }, 'nothing sets the variable "id"'],
  [{ ...ok, as: "{{who}}" }, 'as: nothing sets the variable "who"'],
  [{ do: "parallel", requests: [ok, ok], statuses: [200] }, "one status for each request"],
  [{ do: "parallel", requests: [{ ...ok, methd: "PUT" }] }, 'requests[0]: unknown key "methd"'],
  [{ do: "use", flow: "toString" }, 'unknown flow "toString"'],
  [{ do: "mail", to: "a", cc: "b" }, 'unknown key "cc"'],
  [{ do: "mail", to: "a", filter: { subjct: "b" } }, 'filter: unknown key "subjct"'],
  [{ do: "request", path: "/", expect: {} }, "no step asserts anything"],
])("%j is refused", (step, message) => {
  expect(messages(contractOf([[step]]))).toEqual([expect.stringContaining(message)]);
});

test("faults of structure and of steps are all told at once", () => {
  const criteria = [
    { id: "a", description: "A", checks: [] },
    { id: "a", description: "B", checks: [{ steps: [ok], hiden: true }, { steps: [{ do: "nope" }] }] },
  ];
  expect(messages({ criteria })).toEqual([
    'criterion "a", check 1: unknown key "hiden" (did you mean "hidden"?)',
    expect.stringContaining('criterion "a": checks: an empty list cannot fail'),
    'criterion "a": duplicate id: criterion 1 has it too',
    expect.stringContaining('criterion "a", check 2, step 1: unknown step "nope"'),
  ]);
  for (const value of [undefined, null, "text", [], {}, { criteria: [] }, { criteria: [null] }]) {
    expect(messages(value)).toHaveLength(1);
  }
});

test("a flow is held to what each use gives it, and its own faults are told once", () => {
  const flows = { greet: [{ ...ok, path: "/{{name}}" }], broken: [{ ...ok, pth: "/" }] };
  const greet = { do: "use", flow: "greet" };
  const broken = [{ do: "use", flow: "broken" }];
  const leaks = [
    { ...greet, with: { name: "a" } },
    { ...ok, path: "/{{name}}" },
  ];
  const { problems } = checker.parse(contractOf([[greet], broken, broken, leaks], flows));
  expect(problems?.map(({ path }) => path.join("."))).toEqual([
    "flows.broken.0.pth",
    "flows.greet.0.path",
    "criteria.3.checks.0.steps.1.path",
  ]);
  expect(problems?.[1]?.message).toContain('criterion "c1", step 1 (flow "greet", step 1): path: nothing sets');
});

test("flows that use each other are refused", () => {
  const flows = { a: [{ do: "use", flow: "b" }], b: [{ do: "use", flow: "a" }] };
  expect(messages(contractOf([[ok]], flows))[0]).toContain('cycle: "b" uses "a" uses "b"');
});

test("what is past a limit is refused, and the limit is named", () => {
  const circular = { criteria: [] };
  circular.criteria.push(circular);
  expect(messages(circular)).toEqual([expect.stringContaining("limit of 40 levels")]);

  let aliases = ["x"];
  for (let level = 0; level < 12; level++) aliases = Array(10).fill(aliases);
  expect(messages(contractOf([[{ ...ok, json: aliases }]]))).toEqual([expect.stringContaining("size limit")]);

  const levels = (next) =>
    Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`f${n}`, n < 8 ? next(`f${n + 1}`) : [ok]]));
  const start = [[{ do: "use", flow: "f0", with: { a: "0123456789" } }]];
  const wide = levels((flow) => Array(20).fill({ do: "use", flow }));
  expect(messages(contractOf(start, wide)).join()).toContain("limit of 500 steps");
  const growing = levels((flow) => [{ do: "use", flow, with: { a: "{{a}}".repeat(50) } }]);
  expect(messages(contractOf(start, growing)).join()).toMatch(/limit of .*characters/);

  const many = { each: Array(1000).fill(1), steps: [ok, ...Array(99).fill({ do: "reload" })] };
  expect(messages(contractOf([many]))).toEqual([expect.stringContaining("limit of 50000 steps")]);
});

test("two evaluators cannot own one step", () => {
  expect(() => createChecker([api(), { name: "mine", steps: { request: mail } }])).toThrow(/both api and mine/);
});

test("the manual covers every step, its example is valid, and the short one holds only what is asked for", () => {
  const manual = checker.manual();
  for (const name of Object.keys(checker.steps)) expect(manual).toContain(`- ${name} `);
  expect(manual).toMatch(/- mail finds a message\. Fields: .*"to"/);
  const example = JSON.parse(manual.split("An example:")[1]);
  expect(messages(contractOf([{ ...example, steps: stepsInput(checker.steps).parse(example.steps) }]))).toEqual([]);
  expect(checker.manual(["request", "use"])).toMatch(/fresh.*- request/s);
  const short = checker.manual(["goto", "click"]);
  expect(short).not.toMatch(/- request|fresh/);
  expect(short.length).toBeLessThan(manual.length / 3);
});

test("a new check may not put a percent-encoded value in a path, and a stored one still opens", () => {
  const flows = { find: [{ ...ok, path: "/?{{pair}}" }] };
  const refusals = (check) => checker.parse(contractOf([check], flows), { isNew: true }).problems ?? [];
  const search = (value) => ({ each: [value], steps: [{ ...ok, path: "/?q={{item}}" }] });
  expect(refusals(search("a%20b"))[0].message).toContain('"%20", which would be sent as "%2520"');
  expect(refusals(search("caf%C3%A9"))).toHaveLength(1);
  expect(refusals([{ do: "use", flow: "find", with: { pair: "q=..%2F" } }])).toHaveLength(1);
  expect(messages(contractOf([search("a%20b")]))).toEqual([]);

  const sound = [
    ...["a b", "100%", "5%deal"].map(search),
    [{ ...ok, path: "/?q=%2520" }],
    { each: ["/?q=a%20b"], steps: [{ ...ok, path: "{{item}}" }] },
    { each: ["a%20b"], steps: [{ ...ok, method: "POST", json: "{{item}}" }] },
  ];
  expect(sound.flatMap(refusals)).toEqual([]);
});
