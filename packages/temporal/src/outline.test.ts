import { apply, decide } from "@sparloop/core";
import { expect, test } from "vitest";
import { madeUpJournal } from "../test/made-up-run";
import { outline } from "./outline";
import { orderOf } from "./protocol";
import { outlineState } from "./session";

const travelled = (value) => JSON.parse(JSON.stringify(value));

test("after every entry of 300 made-up runs, the outline leads to the command that the journal does", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    let [whole, outlined] = [];
    const orders = madeUpJournal(seed).map((entry) => {
      [whole, outlined] = [apply(whole, entry), apply(outlined, travelled(outline(entry)))];
      seen.add(decide(whole).type);
      return [whole, outlined].map((state) => JSON.stringify(orderOf(decide(state))));
    });
    expect(
      orders.filter(([a, b]) => a !== b),
      `seed ${seed}`,
    ).toEqual([]);
  }
  expect(seen.size).toBe(13);
});

test("an outline holds no free text, except why the run ended", () => {
  const entries = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => madeUpJournal(seed));
  expect(JSON.stringify(entries.filter(({ type }) => type !== "run.ended").map(outline))).not.toContain("PRIVATE");
});

test("the state after 60 rounds of 100 criteria is within a sixth of Temporal's 2 MB for a payload", () => {
  const state = outlineState(madeUpJournal(1, { criteria: 100, longest: true }));
  expect(state.sprints.flatMap(({ rounds }) => rounds)).toHaveLength(60);
  expect(JSON.stringify(state).length).toBeLessThan(2 ** 21 / 6);
});
