import { apply, DEFAULT_LIMITS, DEFAULT_SCORING, decide, MODE_DEFAULTS } from "@sparloop/core";

/** Words that stand in every free text of a made-up run. */
export const PRIVATE = "PRIVATE text. ".repeat(20);

/** The journal of a run whose every answer is drawn from `seed`. With `longest`, no round passes and no step fails. */
export function madeUpJournal(seed, { criteria: size = 3, longest = false } = {}) {
  let drawn = seed;
  const draw = (below) => {
    drawn = (Math.imul(drawn, 1664525) + 1013904223) >>> 0;
    return (drawn >>> 12) % below;
  };
  const rarely = () => !longest && draw(6) === 0;
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const check = () => ({ steps: [{ do: "goto", url: PRIVATE + draw(2) }], hidden: rarely() });
  const criterion = (index) => ({ id: `criterion-${index}`, description: PRIVATE, checks: times(2, check) });
  const draft = () => ({ contract: { criteria: times(size, criterion) }, reasons: [] });
  const mode = longest ? "sprints" : ["sprints", "single", "design"][draw(3)];
  const { context, ...limits } = MODE_DEFAULTS[mode];
  const settings = {
    ...{ prompt: PRIVATE, mode, context, stacks: [], stackIsChosen: false, protect: [], pluginCriteria: [] },
    ...{ judged: true, scoring: DEFAULT_SCORING, skills: [{ name: "skill", text: PRIVATE }] },
    contract: rarely() ? draft().contract : undefined,
    continueOnFailure: longest || rarely(),
    approval: rarely(),
    limits: { ...DEFAULT_LIMITS, ...limits, ...(longest && { rounds: 15 }) },
    budget: rarely() ? { usd: 0.8 } : {},
  };

  function evaluated(where, { round, replay }) {
    const result = (index) => {
      const status = rarely() ? "failed" : rarely() && rarely() ? "error" : "passed";
      return { ...criterion(index), checks: [], kind: index === 0 ? "score" : "gate", status, feedback: PRIVATE };
    };
    const criteria = times(size, result);
    const passed = !longest && criteria.every(({ status }) => status === "passed");
    const findings = !replay && rarely() ? [criterion(size)] : [];
    return { type: "round.evaluated", ...where, round, replay, passed, score: 8 + draw(4) / 5, criteria, findings };
  }

  function answer(command, { sprints }) {
    const sprint = sprints.at(-1)?.sprint;
    const where = { sprint, round: sprints.at(-1)?.rounds.length };
    const planned = times(limits.sprints, () => ({ title: PRIVATE, goal: PRIVATE, features: [] }));
    const spec = { title: PRIVATE, text: PRIVATE, features: [], sprints: planned, pages: true };
    const unproven = { criterion: "criterion-0", index: draw(2), problem: "green", feedback: PRIVATE };
    const amendments = [{ kind: "dispute", id: "criterion-0", upheld: draw(2) === 0, reason: PRIVATE }];
    const disputes = rarely() ? [{ id: "criterion-0", reason: PRIVATE }] : [];
    const answers = {
      record: () => command.event,
      plan: () => ({ type: "plan.written", spec, app: { start: PRIVATE } }),
      approve: () => (rarely() ? { type: "plan.returned", feedback: PRIVATE } : { type: "plan.approved", spec }),
      propose: () => ({ type: "contract.proposed", sprint, summary: PRIVATE, ...draft() }),
      review: () => ({ type: "contract.reviewed", sprint, agreed: !rarely(), feedback: PRIVATE, ...draft() }),
      prove: () => ({
        type: "contract.proved",
        sprint,
        unproven: draw(2) ? [unproven] : [],
        baseline: { a: [PRIVATE] },
      }),
      build: () => ({ type: "round.built", ...where, summary: PRIVATE, disputes, fixes: [{ id: "", fix: PRIVATE }] }),
      checkpoint: () => ({
        type: "round.checkpointed",
        ...where,
        commit: `${drawn}`.padEnd(40, "0"),
        changed: !rarely(),
      }),
      evaluate: () => evaluated(where, command),
      rule: () => ({
        type: "contract.amended",
        ...where,
        contract: draft().contract,
        app: {},
        approved: {},
        amendments,
      }),
      compare: () => ({ type: "rounds.compared", sprint, rounds: command.rounds, winner: command.rounds[draw(2)] }),
      conclude: () => ({ ...command, type: "sprint.ended", sprint }),
    };
    return answers[command.type]();
  }

  const journal = [];
  let state = null;
  function append(event) {
    journal.push({ ...event, seq: journal.length, at: journal.length * 1000 });
    state = apply(state, journal.at(-1));
  }
  const placement = { kind: "in-place", workdir: PRIVATE, gitDir: PRIVATE, branch: "main", base: "0", notices: [] };
  append({ type: "run.started", version: 1, runId: "made-up", settings, placement, isolation: "none" });
  for (let command = decide(state); command.type !== "done"; command = decide(state)) {
    const event =
      rarely() && rarely()
        ? { type: "command.failed", command: command.type, message: PRIVATE }
        : answer(command, state);
    if (command.type === "build")
      append({ type: "usage", role: "generator", step: "build", usd: 0.1, inputTokens: 1, outputTokens: 1 });
    append(event);
  }
  return journal;
}
