import { DEFAULT_LIMITS, DEFAULT_SCORING, JOURNAL_VERSION } from "@sparloop/core";

/** A store that holds one run, with the means to write its journal entry by entry. */
export function recorder({ runId = "run-1", isolation = "sandbox", ...settings } = {}) {
  const journal = [];
  const files = new Map();
  let at = Date.UTC(2026, 2, 9, 21, 4);
  const add = (type, fields, seconds = 1) => {
    at += seconds * 1000;
    journal.push({ type, ...fields, seq: journal.length, at });
  };
  const store = {
    read: async (id) => (id === runId ? [...journal] : []),
    list: async () => [runId],
    get: async (_, name) => files.get(name),
  };
  const keep = (name, data) => {
    files.set(name, Buffer.from(data));
    return name;
  };

  add("run.started", {
    version: JOURNAL_VERSION,
    runId,
    isolation,
    placement: { workdir: "/srv/apps/larder", branch: `sparloop/${runId}`, base: "0".repeat(40) },
    settings: {
      prompt: "An app",
      mode: "sprints",
      scoring: DEFAULT_SCORING,
      limits: { ...DEFAULT_LIMITS, rounds: 5, minRounds: 1, sprints: 3 },
      budget: {},
      ...settings,
    },
  });

  function agree(
    sprint,
    title,
    contract,
    { agreed = true, feedback = "", unproven = [], untried = [], amendments = [] } = {},
  ) {
    add("sprint.started", { sprint, title, integration: false, base: "0".repeat(40) });
    add("contract.reviewed", { sprint, contract, agreed, feedback, reasons: [] });
    add("contract.proved", { sprint, unproven, untried, baseline: {} });
    add("contract.settled", { sprint, contract, amendments });
  }

  function round(sprint, round, criteria, { pivot = false, summary = "", diff, findings = [], ...verdict } = {}) {
    const place = { sprint, round };
    const commit = (0x9e3779b1 * (sprint * 31 + round)).toString(16).repeat(5).slice(2, 42);
    add("round.started", { ...place, pivot });
    add("round.built", { ...place, summary, disputes: [] });
    add("round.checkpointed", {
      ...place,
      commit,
      changed: true,
      diff: diff && keep(`diffs/${sprint}-${round}.patch`, diff),
    });
    const passed = criteria.every(({ kind, status }) => kind === "note" || status === "passed");
    add("round.evaluated", { ...place, replay: false, passed, score: null, criteria, findings, ...verdict }, 40);
  }

  return { store, runId, journal, files, add, keep, agree, round };
}

/** The result of a criterion with checks. `first` overrides the result of its first check. */
export function gate({ id, description, checks }, first = {}, extra = {}) {
  const results = checks.map((_, index) => ({
    ...{ criterion: id, index, status: "passed", feedback: "", evidence: [], durationMs: 800 },
    ...(index === 0 && first),
  }));
  const [{ status, feedback, flaky }] = results;
  return { id, description, kind: "gate", status, feedback, flaky, checks: results, ...extra };
}
