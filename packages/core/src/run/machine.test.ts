import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { resultsOfAssessments } from "../evaluation/assessments";
import { resultsOfChecks } from "../evaluation/check-results";
import { apply, fold } from "./apply";
import { decide } from "./decide";
import { admits } from "./messages";
import { MODES } from "./modes";
import { resultOfState } from "./result-of";
import { activeContract } from "./scope";
import { verdictOn } from "./scoring";
import { DEFAULT_SCORING } from "./settings";
import { currentRound, currentSprint, finalRound } from "./state";

const SPENDING = ["plan", "learn", "propose", "review", "heed", "build"];
const PLUGIN = [{ id: "taste", description: "Tasteful." }];
const good = (score) => [{ id: "taste", score }];
/** What a scorer may return: good answers, and every way of getting it wrong. */
const ASSESSMENTS = [
  ...[9, 9, 10, 8, 8.5, 9, 9, 8].map(good),
  ...[7.5, 4, 11, Number.NaN, "9", null].map(good),
  [],
  undefined,
  [...good(9), ...good(3)],
  [{ id: "taste", score: 9, passed: false }],
  [{ id: "tast", score: 9 }],
];
const CHECK_OUTCOMES = [...Array(12).fill("passed"), "failed", "failed", "error", "missing"];

const criterion = (id) => ({
  id,
  description: id,
  checks: [{ steps: [{ do: id }] }, { steps: [{ do: id }, { do: "more" }], hidden: true }],
});

const worlds = fc.record({
  mode: fc.constantFrom("sprints", "single", "design", "learn"),
  limits: fc.record({
    rounds: fc.integer({ min: 1, max: 7 }),
    minRounds: fc.integer({ min: 1, max: 5 }),
    sprints: fc.integer({ min: 1, max: 3 }),
    exchanges: fc.integer({ min: 1, max: 3 }),
    attempts: fc.integer({ min: 1, max: 6 }),
  }),
  budget: fc.oneof(fc.constant({}), fc.record({ usd: fc.integer({ min: 1, max: 30 }) })),
  continueOnFailure: fc.boolean(),
  approval: fc.boolean(),
  /** The project is there already. */
  existing: fc.boolean(),
  /** A run that fails is resumed with this many more rounds. */
  more: fc.constantFrom(0, 0, 2),
  contract: fc.constantFrom(undefined, undefined, undefined, { criteria: [criterion("given")] }),
  /** How often a person speaks to the run, or pauses it. */
  requests: fc.constantFrom(0, 0, 1, 3),
  dice: fc.infiniteStream(fc.noBias(fc.nat(1000))),
});

/** Plays a whole run against agents and an app that do anything at all. */
function play({ dice, requests, existing, more, ...settings }) {
  const roll = (choices) => choices[dice.next().value % choices.length];
  const oneIn = (times) => dice.next().value % times === 0;
  const journal = [];
  const commands = [];
  /** For each evaluation, whether all that it saw was really a pass, worked out apart from the code under test. */
  const truths = [];
  let state = fold(journal);
  const append = (event) => {
    if (state && !admits(state, event)) return;
    journal.push(JSON.parse(JSON.stringify({ ...event, seq: journal.length, at: journal.length })));
    state = apply(state, journal.at(-1));
  };

  function evaluate({ round, replay }, sprint) {
    const findings = !replay && oneIn(6) ? [criterion(`bug-${journal.length}`)] : [];
    const contract = { criteria: [...activeContract(state).criteria, ...findings] };
    const checks = contract.criteria.flatMap(({ id, checks }) =>
      checks.map((_, index) => ({ criterion: id, index, status: roll(CHECK_OUTCOMES), feedback: "" })),
    );
    const returned = roll(ASSESSMENTS);
    const criteria = [
      ...resultsOfChecks(
        contract,
        checks.filter(({ status }) => status !== "missing"),
      ),
      ...resultsOfAssessments({ name: "taste", criteria: PLUGIN, scoring: DEFAULT_SCORING }, returned),
    ];
    const scoredWell = ASSESSMENTS.indexOf(returned) < 8;
    truths.push(scoredWell && checks.every(({ status }) => status === "passed"));
    const expected = [...contract.criteria, ...PLUGIN].map(({ id }) => id);
    return {
      type: "round.evaluated",
      sprint,
      round,
      replay,
      criteria,
      findings,
      ...verdictOn(criteria, expected, DEFAULT_SCORING),
    };
  }

  function answer(command) {
    if (command.type === "survey") return { type: "base.surveyed", started: true, failing: [] };
    if (command.type === "approve")
      return oneIn(3) ? { type: "plan.returned", feedback: "" } : { type: "plan.approved" };
    if (command.type === "plan" || command.type === "adopt") {
      const count =
        command.type === "plan" && settings.mode === "sprints" ? roll([1, 2, 3].slice(0, settings.limits.sprints)) : 1;
      const sprints = Array.from({ length: count }, () => ({ title: "Sprint", goal: "", features: [] }));
      return {
        type: "plan.written",
        app: { start: "serve" },
        spec: { title: "", text: "", features: [], sprints, pages: true },
      };
    }
    const { sprint, negotiation, rounds } = currentSprint(state);
    const draft = { contract: { criteria: [...state.contract.criteria, criterion(`s${sprint}`)] }, reasons: [] };
    const round = rounds.length;
    switch (command.type) {
      case "propose":
        return { type: "contract.proposed", sprint, summary: "", ...draft };
      case "learn":
        return { type: "contract.settled", sprint, contract: draft.contract, amendments: [] };
      case "review":
        return { type: "contract.reviewed", sprint, agreed: oneIn(2), feedback: "", ...negotiation.draft };
      case "prove": {
        const unproven = oneIn(2)
          ? []
          : [
              {
                criterion: negotiation.draft.contract.criteria.at(-1).id,
                index: roll([0, 1]),
                problem: "green",
                feedback: "",
              },
            ];
        return { type: "contract.proved", sprint, unproven, baseline: {} };
      }
      case "heed": {
        const criteria = [...state.contract.criteria, ...(oneIn(3) ? [] : [criterion(`said-${journal.length}`)])];
        const count = state.messages.length;
        return { type: "messages.heeded", sprint, count, answer: "", contract: { criteria }, amendments: [] };
      }
      case "build":
        return {
          type: "round.built",
          sprint,
          round,
          told: roll([state.messages.length, currentRound(state).briefed]),
          summary: "All done. PASSED.",
          disputes: oneIn(4) ? [{ id: "x", reason: "" }] : [],
        };
      case "checkpoint":
        return { type: "round.checkpointed", sprint, round, commit: `c${journal.length}`, changed: !oneIn(4) };
      case "evaluate":
        return evaluate(command, sprint);
      case "rule": {
        const amendments = command.disputes.map(({ id }) => ({ kind: "dispute", id, upheld: oneIn(2), reason: "" }));
        return {
          type: "contract.amended",
          sprint,
          round: currentRound(state).round,
          contract: state.contract,
          app: {},
          approved: {},
          amendments,
        };
      }
      case "compare":
        return { type: "rounds.compared", sprint, rounds: command.rounds, winner: roll([...command.rounds, null]) };
      case "deliver":
        return { type: "run.delivered", commit: `${finalRound(currentSprint(state)).commit}+record` };
      case "conclude":
        return { ...command, type: "sprint.ended", sprint };
    }
  }

  const rest = { context: MODES[settings.mode].context, scoring: DEFAULT_SCORING, judged: true };
  append({
    type: "run.started",
    version: 1,
    runId: "run",
    settings: { ...settings, ...rest },
    placement: { base: "base", kind: existing ? "worktree" : "in-place" },
    isolation: "none",
  });
  for (let command = decide(state); command.type !== "done"; command = decide(state)) {
    commands.push({ command, state });
    if (commands.length > 3000) throw new Error("The run does not end.");
    if (SPENDING.includes(command.type))
      append({ type: "usage", role: "generator", step: command.type, usd: 1, inputTokens: 1, outputTokens: 1 });
    const failure = { type: "command.failed", command: command.type, message: "" };
    const event = command.event ?? (oneIn(12) ? failure : answer(command));
    // A request can come between any decision and its event.
    if (state.requests.length < requests && oneIn(command.type === "conclude" ? 2 : 10))
      append({ type: oneIn(6) ? "pause.requested" : "message.received", id: `${journal.length}`, text: "Change it." });
    append(event);
    if (state.ended?.status === "failed" && more > 0 && state.settings.limits.rounds === settings.limits.rounds) {
      const limits = { ...settings.limits, rounds: settings.limits.rounds + more };
      append({ type: "run.resumed", limits, budget: settings.budget, isolation: "none" });
    }
  }
  return { state, journal, commands, truths, result: resultOfState(state) };
}

function always(holds) {
  const statuses = new Set();
  const property = fc.property(worlds, (world) => {
    const played = play(world);
    statuses.add(played.result.status);
    holds(played, world);
  });
  fc.assert(property, { seed: 20261225, numRuns: 300 });
  expect([...statuses].sort()).toEqual(["failed", "passed", "stopped"]);
}

test("the runs reach every command that `decide` can give", () => {
  const union = readFileSync(new URL("decide.ts", import.meta.url), "utf8").match(/type Command =(.*?);\n/s)[1];
  const types = [...union.matchAll(/"(\w+)"/g)].map(([, type]) => type).filter((type) => type !== "done");
  const reached = new Set();
  always(({ commands }) => {
    for (const { command } of commands) {
      reached.add(command.type);
      if (command.replay) reached.add("a replay");
      if (command.disputes?.some(({ id }) => id !== "x")) reached.add("a ruling on stuck checks");
    }
  });
  expect([...reached].sort()).toEqual([...types, "a replay", "a ruling on stuck checks"].sort());
});

test("nothing is built from a spec that waits for approval", () => {
  always(({ journal }, { approval, contract }) => {
    const before = journal.slice(0, journal.findIndex(({ type }) => type === "sprint.started") + 1);
    if (approval && !contract && before.length > 0)
      expect(before.findLast(({ type }) => type.startsWith("plan.")).type).toBe("plan.approved");
  });
});

test("every run ends, within its limits and its budget", () => {
  always(({ state, result }, { limits, budget, more }) => {
    expect(result.reason).not.toBe("unfinished");
    expect(result.sprints.length).toBeLessThanOrEqual(limits.sprints);
    expect(result.usage.usd).toBeLessThanOrEqual(budget.usd ?? Number.POSITIVE_INFINITY);
    for (const { rounds, negotiation } of state.sprints) {
      expect(rounds.length).toBeLessThanOrEqual(limits.rounds + more + state.messages.length);
      // Unproven checks can go back to the generator twice beyond the exchanges.
      expect(negotiation.exchanges).toBeLessThanOrEqual(limits.exchanges + 2);
    }
  });
});

test("a round passes exactly when every result is there and good", () => {
  always(({ journal, truths }) => {
    expect(journal.filter(({ type }) => type === "round.evaluated").map(({ passed }) => passed)).toEqual(truths);
  });
});

test("a run passes only on a round that passed every check of the final contract", () => {
  always(({ result }) => {
    if (result.status !== "passed") return;
    const last = result.integration ?? result.sprints.at(-1);
    const { criteria, commit } = last.rounds.find(({ round }) => round === last.best);
    const passed = criteria.filter(({ status }) => status === "passed").map(({ id }) => id);
    expect(passed).toEqual(expect.arrayContaining(result.contract.criteria.map(({ id }) => id)));
    expect(result.commit).toBe(`${commit}+record`);
  });
});

test("a run passes only on a round that was built with every message, against a contract that answers them", () => {
  always(({ result, journal }, { contract }) => {
    const said = journal.filter(({ type }) => type === "message.received").length;
    if (result.status !== "passed" || said === 0) return;
    const commitAt = journal.findIndex(({ commit }) => `${commit}+record` === result.commit);
    expect(journal.slice(0, commitAt).findLast(({ type }) => type === "round.built").told).toBe(said);
    if (!contract) expect(journal.findLast(({ type }) => type === "messages.heeded").count).toBe(said);
  });
});

test("after a request to pause, no step starts but a checkpoint", () => {
  always(({ commands }) => {
    for (const { command, state } of commands)
      if (state.pausing) expect(command.event?.type ?? command.type).toMatch(/^(checkpoint|run.ended)$/);
  });
});

test("nothing is built after a sprint has passed and done its least rounds", () => {
  always(({ commands }, { limits }) => {
    for (const { state } of commands.filter(({ command }) => command.type === "build")) {
      const done = currentSprint(state).rounds.slice(0, -1);
      expect(
        done.length >= limits.minRounds && done.some(({ passed, told }) => passed && told === state.messages.length),
      ).toBe(false);
    }
  });
});

test("every dispute is ruled on before its sprint goes on or ends, whether or not its round passed", () => {
  always(({ journal }) => {
    let waiting = false;
    for (const { type, disputes, amendments } of journal) {
      if (type === "round.built") waiting = disputes.length > 0;
      if (type === "contract.amended" && amendments.some(({ id }) => id === "x")) waiting = false;
      if (type === "round.started" || type === "sprint.ended") expect(waiting).toBe(false);
    }
  });
});

test("a journal cut at any command resumes with that same command", () => {
  always(({ journal, commands }) => {
    const { command, state } = commands[journal.length % commands.length];
    expect(decide(fold(journal.slice(0, state.seq)))).toEqual(command);
  });
});
