import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { defineStep } from "@sparloop/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { runChecks, verdicts } from "../../test/checking";
import { startTarget } from "../../test/target";

const post = (body) => ({ do: "request", method: "POST", path: "/", body });
const read = (text) => ({ do: "request", path: "/", expect: { text } });
const BESIDE_OTHERS = expect.stringMatching(/^failed: step \d.*passes alone on empty data, and fails beside other/s);
const BY_CHANCE = expect.stringMatching(/^failed: step \d.*It fails by chance/s);

/** Notes in the app's data. `store` decides what becomes of each, and `list` what is shown of them. */
const notes =
  (store, list = (all) => all) =>
  ({ data }) =>
  async (request, response) => {
    if (request.method === "POST") store(await text(request), (note) => data.set(note, true));
    response.end(list([...data.keys()]).join());
  };

/** A step that runs out of time whenever `fails` says so, given how many checks are at work. */
function waiting(fails) {
  let atWork = 0;
  const run = async ({ watched }, { patient }) => {
    atWork++;
    await sleep(watched ? 20 : 45);
    const failed = watched && fails({ atWork, patient });
    atWork--;
    return failed ? { failure: "it never came" } : {};
  };
  const input = z.object({ watched: z.boolean(), timeoutMs: z.number() });
  return { evaluators: [{ name: "test", steps: { wait: defineStep({ description: "", input, run }) } }] };
}
const wait = (watched) => [{ do: "wait", watched, timeoutMs: 0 }];

test("a server that shows one user another's inbox fails, and the feedback says that it takes others", async () => {
  let user: string;
  const target = await startTarget(async ({ url }, response) => {
    user = url.slice(1);
    await sleep(300);
    response.end(user);
  });
  const inbox = (name) => [{ do: "request", path: `/${name}`, expect: { text: name } }];
  const failures = verdicts(await runChecks(target, ["ann", "bob"].map(inbox))).filter((one) => one !== "passed");
  expect(failures).toEqual([BESIDE_OTHERS]);
});

test("a rerun does not find the note that the first attempt left, whether or not the app can be emptied", async () => {
  const checks = [[post("milk"), read({ contains: "milk" })]];
  const boot = (given) => {
    let waiting = () => {};
    return notes((note, save) => {
      waiting();
      waiting = () => save(note);
    })(given);
  };
  const [started, given] = await Promise.all([
    startTarget(undefined, { boot }).then((target) => runChecks(target, checks)),
    startTarget(undefined, { boot, app: { restart: undefined } }).then((target) => runChecks(target, checks)),
  ]);
  expect(started).toMatchObject([{ status: "failed", failedStep: 2 }]);
  expect(verdicts(given)).toEqual([expect.stringMatching(/^failed.*what this attempt left behind/s)]);
});

test("nor is a wait forgiven on what the first attempt left in the app's own folder", async () => {
  const target = await startTarget((request, response) => {
    const [waiting, stored] = ["waiting", "stored"].map((name) => join(target.workdir, name));
    if (request.method === "POST") appendFileSync(existsSync(waiting) ? stored : waiting, "milk");
    response.end(existsSync(stored) ? "milk" : "");
  });
  const results = await runChecks(target, [[post("milk"), { ...read("milk"), retry: true, timeoutMs: 0 }]]);
  expect(verdicts(results)).toEqual([expect.stringMatching(/^failed.*what this attempt left behind/s)]);
});

test("a lost write is not forgiven because the next ones arrive", async () => {
  const losing = async (lost) => {
    let count = 0;
    const boot = notes((note, save) => lost.includes(++count) || save(note));
    return verdicts(await runChecks(await startTarget(undefined, { boot }), [[post("milk"), read("milk")]]));
  };
  // The second write is the rerun at a person's pace. The last case goes on to look slow, until its sixth.
  const outcomes = await Promise.all([[1], [1, 4], [1, 3, 4, 5, 6]].map(losing));
  expect(outcomes).toEqual([[BY_CHANCE], [BY_CHANCE], [BY_CHANCE]]);
});

test("an app that saves on a timer passes as flaky, on data of its own each time, but not while proving red", async () => {
  const target = await startTarget(undefined, { boot: notes((note, save) => setTimeout(save, 2000, note)) });
  const checks = [[post("{{unique}}"), read("{{unique}}")]];
  expect(verdicts(await runChecks(target, checks))).toEqual(["flaky"]);
  expect(await runChecks(target, checks, { provingRed: true })).toMatchObject([{ status: "failed", failedStep: 2 }]);
});

test("a failure that needs the data of earlier checks stands", async () => {
  const firstPage = (all) => all.slice(0, 2);
  const target = await startTarget(undefined, { boot: notes((note, save) => save(note), firstPage) });
  const filling = [{ ...post("{{unique}}"), expect: { status: 200 } }];
  const finding = [{ ...post("milk"), expect: { text: { contains: "milk" } }, retry: true, timeoutMs: 0 }];
  const results = await runChecks(target, [filling, filling, { exclusive: true, steps: finding }]);
  expect(verdicts(results)).toEqual(["passed", "passed", BESIDE_OTHERS]);
});

test("a wait that ran out once is put down to a busy machine, but not one that runs out now and then", async () => {
  const failing = async (times) => {
    let count = 0;
    const plugin = waiting(() => times.includes(++count));
    return verdicts(await runChecks(await startTarget(), [wait(true)], plugin));
  };
  expect(await Promise.all([[1], [1, 30]].map(failing))).toEqual([["flaky"], [BY_CHANCE]]);
});

test("a check that is patient meets its neighbours still at work", async () => {
  const plugin = waiting(({ atWork }) => atWork > 1);
  const results = await runChecks(await startTarget(), [wait(true), wait(false)], plugin);
  expect(verdicts(results)).toEqual([BESIDE_OTHERS, "passed"]);
});
