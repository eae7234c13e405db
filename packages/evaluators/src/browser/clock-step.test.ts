import { beforeAll, expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { browser } from ".";

beforeAll(() => browser().prepare({}));

const goto = (path = "/", as = undefined) => ({ do: "goto", path, as });
const clock = (fields) => ({ do: "clock", ...fields });
const shows = (id, text, as = undefined) => ({ do: "expect", target: { css: `#${id}` }, text, as });
const PAGES = {
  "/": `<p id="day"></p><p id="instant"></p><script>
    const show = () => { day.textContent = new Intl.DateTimeFormat("sv").format(); instant.textContent = new Date().toISOString() };
    show(); setInterval(show, 30000)</script>`,
  "/timers": `<p id="ticks">0</p><p id="chain">0</p><p id="toast">Saved</p><script>
    const start = performance.now();
    const counting = setInterval(() => { if (++ticks.textContent === 300) clearInterval(counting) }, 1000);
    const link = () => setTimeout(() => { chain.textContent++; link() }, 100000); link();
    setTimeout(() => { toast.textContent = performance.now() - start >= 89999 ? "gone" : "early" }, 90000);
    clearTimeout(setTimeout(() => { toast.textContent = "cancelled" }, 95000))</script>`,
  "/session": `<script>setTimeout(() => { location = "/" }, 3600000)</script>`,
  "/kept": `<p id="passed"></p><script>const clocks = [Date.now, performance.now.bind(performance)], starts = clocks.map((now) => now());
    setTimeout(() => { passed.textContent = clocks.map((now, i) => Math.round((now() - starts[i]) / 3600000)) }, 3600000)</script>`,
  "/throws": "<script>setTimeout(() => missing(), 60000)</script>",
};
const outcomes = async (checks, options) =>
  verdicts(
    await runChecks(await startTarget(pages(PAGES, (_, response) => response.end('"2031-05-06"'))), checks, options),
  );

test("midnight comes in the page's own zone, on an open page and after a reload, for that user alone", async () => {
  const steps = [
    clock({ time: "2030-01-31T23:58", timeZone: "asia/tokyo" }),
    ...[goto(), shows("day", "2030-01-31"), shows("instant", { contains: "2030-01-31T14:58" })],
    ...[clock({ time: "2030-02-01T00:00:01" }), shows("day", "2030-02-01")],
    ...[clock({ timeZone: "America/Los_Angeles" }), { do: "reload" }, shows("day", "2030-01-31")],
    ...[
      clock({ time: "1999-12-31T23:00-05:00" }),
      { do: "reload" },
      shows("instant", { contains: "2000-01-01T04:00" }),
    ],
    { do: "request", path: "/today", save: { today: "$" } },
    ...[clock({ time: "{{today}}T12:00" }), shows("day", "2031-05-06")],
    ...[goto("/", "bob"), shows("instant", { contains: new Date().toISOString().slice(0, 4) }, "bob")],
  ];
  expect(await outcomes([steps])).toEqual(["passed"]);
});

test("time that passes fires timers as it would have, those set before the first clock step too", async () => {
  const timers = [
    goto("/timers"),
    ...[clock({ advanceMs: 45_000 }), shows("ticks", { gte: 45 }), shows("toast", "Saved")],
    ...[clock({ advanceMs: 405_000 }), shows("ticks", 300), shows("chain", 4), shows("toast", "gone")],
  ];
  const leaves = [
    ...[clock({ time: "2030-01-31T23:30" }), goto("/session"), clock({ advanceMs: 3_600_000 })],
    shows("day", "2030-02-01"),
  ];
  expect(await outcomes([timers, leaves])).toEqual(["passed", "passed"]);
});

test("what a timer throws is still an uncaught exception", async () => {
  const steps = [goto("/throws"), clock({ advanceMs: 60_000 }), { do: "expectNoErrors" }];
  expect(await outcomes([steps], { provingRed: true })).toEqual([expect.stringMatching(/uncaught ReferenceError/)]);
});

test("time passes for a page that took hold of Date.now before the first clock step", async () => {
  expect(await outcomes([[goto("/kept"), clock({ advanceMs: 3_600_000 }), shows("passed", "1,1")]])).toEqual([
    "passed",
  ]);
});
