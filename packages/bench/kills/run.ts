// Kills runs at seeded random moments until 100 kills have landed. Each must end as the uninterrupted run does.
import assert from "node:assert/strict";
import { momentsFor, trial } from "./trial";

const KILLS = Number(process.argv[2] ?? 100);
const KILLS_A_RUN = 4;

const reference = await trial([]);
let [kills, runs] = [0, 0];
while (kills < KILLS) {
  const killed = await trial(momentsFor(++runs, Math.min(KILLS_A_RUN, KILLS - kills), reference.entries));
  assert.deepEqual(killed.outcome, reference.outcome, `Seed ${runs} ended otherwise.`);
  kills += killed.kills;
}
console.log(
  `${kills} kills in ${runs} runs: each ended as the uninterrupted run, with no step repeated and no process left.`,
);
