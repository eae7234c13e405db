import { defineStep } from "@sparloop/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { runChecks, verdicts } from "../../test/checking";
import { startTarget } from "../../test/target";
import { api } from "../api";
import { createChecker } from "./checker";

const get = (path, text) => ({ do: "request", path, expect: text === undefined ? { status: 200 } : { text } });
const plugin = (run, more = {}) => ({
  evaluators: [
    api(),
    {
      name: "test",
      steps: { probe: defineStep({ description: "", input: z.object({ is: z.unknown().optional() }), run, ...more }) },
    },
  ],
});

/** `/add` counts in the app's data and in its memory, and `/data` and `/memory` tell the counts. */
const counter = ({ data, log, crash }) => {
  let memory = 0;
  return ({ url }, response) => {
    if (url === "/crash") {
      log("TypeError: boom");
      return crash("exit code 1");
    }
    if (url === "/add") data.set("count", ++memory);
    response.end(String(url === "/memory" ? memory : (data.get("count") ?? 0)));
  };
};

test("checks run side by side, then alone, and those that empty the data come last", async () => {
  const log = [];
  let resolve = () => {};
  const both = new Promise((done) => {
    resolve = done;
  });
  const run = async ({ is }) => {
    log.push(`${is} starts`);
    if (is === "b") resolve();
    await both;
    log.push(`${is} ends`);
  };
  const probe = (is) => ({ do: "probe", is });
  const checks = [
    { fresh: true, steps: [probe("fresh"), get("/data", "0")] },
    [probe("restart"), { do: "use", flow: "restart" }, get("/data", "1"), get("/memory", "0")],
    { exclusive: true, steps: [probe("alone"), get("/add")] },
    [probe("a")],
    [probe("b")],
  ];
  const progress = [];
  const results = await runChecks(await startTarget(undefined, { boot: counter }), checks, {
    ...plugin(run),
    flows: { restart: [{ do: "restartApp" }] },
    onCheck: ({ done, total }) => progress.push(`${done}/${total}`),
  });
  expect(verdicts(results)).toEqual(Array(5).fill("passed"));
  expect(log.slice(0, 2)).toEqual(["a starts", "b starts"]);
  expect(log.slice(4)).toEqual(["alone", "restart", "fresh"].flatMap((is) => [`${is} starts`, `${is} ends`]));
  expect(progress).toEqual(["1/5", "2/5", "3/5", "4/5", "5/5"]);
});

test("{{unique}} holds within an execution and is new at the next, and each value of each is run", async () => {
  const seen = [];
  const run = ({ is }, { user }) => {
    seen.push([user, ...is]);
    return is[0] === 2 ? { failure: "not this one" } : {};
  };
  const step = { do: "probe", is: ["{{item}}", "{{unique}}"] };
  const checks = [{ as: "ann", each: [1, 2], steps: [step, { do: "use", flow: "again", as: "bob" }] }];
  const [result] = await runChecks(await startTarget(), checks, { ...plugin(run), flows: { again: [step] } });
  const [first, second] = seen.filter(([, item]) => item === 1);
  expect([first, second]).toEqual([
    ["ann", 1, expect.stringMatching(/^[a-z]{8}$/)],
    ["bob", 1, first[2]],
  ]);
  expect(new Set(seen.map((entry) => entry[2])).size).toBe(3);
  expect(result).toMatchObject({ failedStep: 1, feedback: "step 1 (probe): as ann, not this one\nWith {{item}} = 2" });
});

test("a value of `each` has unique and today filled in, and keeps any other braces", async () => {
  const seen = [];
  const run = async ({ is }) => {
    seen.push(is);
    return {};
  };
  const each = [{ long: ["{{unique:10}}"], day: "on {{today+1}}", hostile: "{{7*7}} {{constructor}}" }];
  await runChecks(
    await startTarget(),
    [{ each, steps: [{ do: "probe", is: ["{{item}}", "{{unique}}"] }] }],
    plugin(run),
  );
  const [[item, unique]] = seen;
  expect(item).toEqual({
    long: [(unique + unique).slice(0, 10)],
    day: expect.stringMatching(/^on \d{4}-/),
    hostile: each[0].hostile,
  });
});

test("a crash fails the check that causes it, with the log, and no other", async () => {
  const busy = Array(10).fill(get("/data"));
  const results = await runChecks(await startTarget(undefined, { boot: counter }), [
    busy,
    [get("/crash")],
    busy,
    busy,
    busy,
    busy,
  ]);
  expect(results.map(({ status }) => status)).toEqual(["passed", "failed", "passed", "passed", "passed", "passed"]);
  expect(results.some(({ flaky }) => flaky)).toBe(false);
  expect(results[1].feedback).toMatch(/no answer.*the app crashed: exit code 1.*TypeError: boom/s);
});

test("a crash that no rerun repeats is still a failure", async () => {
  let crashes = 1;
  const boot =
    ({ crash }) =>
    (_, response) =>
      crashes-- > 0 ? crash("out of memory") : response.end();
  const results = await runChecks(await startTarget(undefined, { boot }), [[get("/")]]);
  expect(verdicts(results)).toEqual([expect.stringMatching(/^failed.*out of memory/s)]);
});

test("an app that hangs is failed, and restarted for the checks that follow", async () => {
  const boot = () => {
    let hung = false;
    return ({ url }, response) => {
      hung ||= url === "/hang";
      if (!hung) response.end();
    };
  };
  const checks = [[{ ...get("/hang"), timeoutMs: 500 }], { exclusive: true, steps: [get("/")] }];
  const results = await runChecks(await startTarget(undefined, { boot }), checks, { provingRed: true });
  expect(verdicts(results)).toEqual([expect.stringMatching(/^failed.*within 0.5 s.*stopped answering/s), "passed"]);
});

test("what the app was not given is an error, not a failure", async () => {
  const given = await startTarget((_, response) => response.end(), { app: { restart: undefined } });
  const checks = [{ fresh: true, steps: [get("/")] }, [{ do: "restartApp" }, get("/")], [{ do: "probe" }]];
  expect(
    verdicts(
      await runChecks(
        given,
        checks,
        plugin(() => {}, { needs: "database" }),
      ),
    ),
  ).toEqual([
    expect.stringMatching(/^error: a fresh check needs to restart the app/),
    expect.stringMatching(/^error: step 1 \(restartApp\): .*start command/),
    expect.stringMatching(/^error: .*needs the app's database/),
  ]);
  expect(verdicts(await runChecks(await startTarget(), [[get("/")]]))[0]).toMatch(/^error: .*needs a server/);
});

test("a plugin step that throws, hangs or answers nonsense is an error, and its resources are closed", async () => {
  let closed = 0;
  const run = async ({ is }, context) => {
    await context.resource("thing", () => ({ close: async () => void closed++ }));
    if (is === "throws") throw new Error("broken");
    return is === "hangs" ? new Promise(() => {}) : { passed: false };
  };
  const checks = ["throws", "hangs", "lies"].map((is) => [{ do: "probe", is }]);
  expect(verdicts(await runChecks(await startTarget(), checks, plugin(run, { timeLimitMs: 300 })))).toEqual([
    "error: step 1 (probe): broken",
    "error: step 1 (probe): the step did not end within its limit of 0.3 s",
    expect.stringContaining('error: step 1 (probe): the step returned {"passed":false}'),
  ]);
  expect(closed).toBe(3);
});

test("an abort ends a run whose step ignores it", async () => {
  const abort = new AbortController();
  const run = () => new Promise(() => abort.abort(new Error("stop")));
  const target = await startTarget(undefined, { signal: abort.signal });
  await expect(runChecks(target, [[{ do: "probe" }]], plugin(run))).rejects.toThrow("stop");
});

test("a session keeps variables between steps, follows flows, and rejects an invalid step", async () => {
  const target = await startTarget(({ url }, response) => response.end(JSON.stringify({ url })));
  const session = createChecker([api()]).open(target, { look: [{ do: "request", path: "{{url}}/more" }] });
  await session.run({ do: "request", path: "/a", save: { url: "$.url" } });
  expect(await session.run({ do: "use", flow: "look" })).toMatchObject({ observed: '200 {"url":"/a/more"}' });
  expect((await session.run(get("/", "no"))).failure).toContain('expected "no"');
  await expect(session.run({ do: "request", pth: "/" })).rejects.toThrow('did you mean "path"');
  await session.close();
});
