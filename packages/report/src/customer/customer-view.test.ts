import { expect, test } from "vitest";
import { hostile, sampleRun } from "../../test/sample-run";
import { renderReport } from "../run/render-report";
import { customerView } from "./customer-view";

const OTHER_RUN = "20260301-0915-3fa9c1";
/** What the sample run holds in its checks, feedback, reasoning, faults, spend and placement. */
const PRIVATE = [
  "Crème brûlée",
  "qhzmwkra",
  "Save recipe",
  "has to scroll",
  "overloaded",
  "usd",
  "/srv/apps",
  "failure.png",
];

async function eventsOf({ store, journal }) {
  const view = await customerView(store, journal[0]);
  return journal.flatMap((entry) => view(entry) ?? []);
}

test("a customer sees how the run went, and none of its checks, feedback, costs or paths", async () => {
  const run = sampleRun();
  const events = await eventsOf(run);
  const page = await renderReport({ ...run, audience: "customer" });
  for (const secret of PRIVATE) {
    expect(JSON.stringify(run.journal)).toContain(secret);
    expect(JSON.stringify(events)).not.toContain(secret);
    expect(page.replace(/base64,[^)]*/g, "")).not.toContain(secret);
  }
  expect(events.filter(({ type }) => type === "round.evaluated").map(({ passed }) => passed)).toEqual(
    run.journal.filter(({ type }) => type === "round.evaluated").map(({ passed }) => passed),
  );
  expect(page).toMatch(/Larder: .*passed\..*8\/8.*Search finds recipes by ingredient.*The home page at 1440x900/s);
});

test("a model's mention of its folder or of another run is taken out, and a stop does not tell of the budget", async () => {
  const run = sampleRun({ say: (text) => `${text} (see /srv/apps/larder/app.js, as in run ${OTHER_RUN}.) A shop` });
  run.store.list = async () => [run.runId, OTHER_RUN, "shop"];
  run.add("run.ended", { status: "stopped", reason: "budget", message: "It has spent $60." });
  const events = await eventsOf(run);
  expect(events[0].prompt).toContain("(see ./app.js, as in run [another run].) A shop");
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`/srv|${OTHER_RUN}|budget|\\$60`));
});

test("text stays text in the customer's page", async () => {
  const page = await renderReport({ ...sampleRun({ say: hostile }), audience: "customer" });
  expect(page).not.toMatch(/<img|<script/);
});

test("a misspelt audience gets no report", async () => {
  await expect(renderReport({ ...sampleRun(), audience: "customers" })).rejects.toThrow('"customers"');
});
