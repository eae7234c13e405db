import { createHash } from "node:crypto";
import {
  type Contract,
  type CriterionResult,
  checkKey,
  clip,
  type JournalEntry,
  type RunSettings,
  type Spec,
} from "@sparloop/core";

const MAX_MESSAGE = 2000;
const NO_CONTRACT: Contract = { criteria: [] };

/**
 * An entry with only what `decide` turns on. Folding outlines gives a state that leads to the same commands as the
 * whole journal does, and holds no prompt, check, feedback or path. That keeps a workflow's payloads small.
 */
export function outline(entry: JournalEntry): JournalEntry {
  switch (entry.type) {
    case "run.started": {
      const placement = { ...entry.placement, workdir: "", gitDir: "", notices: [] };
      return { ...entry, settings: outlineSettings(entry.settings), placement };
    }
    case "plan.written":
      return { ...entry, spec: outlineSpec(entry.spec), app: {} };
    case "plan.approved":
      return { ...entry, spec: entry.spec && outlineSpec(entry.spec) };
    case "plan.returned":
      return { ...entry, feedback: "" };
    case "sprint.started":
      return { ...entry, title: "" };
    case "contract.proposed":
      return { ...entry, contract: outlineDraft(entry.contract), reasons: [], summary: "" };
    case "contract.reviewed":
      return { ...entry, contract: outlineDraft(entry.contract), reasons: [], feedback: "" };
    case "contract.proved":
      return {
        ...entry,
        unproven: entry.unproven.map((one) => ({ ...one, feedback: "" })),
        untried: undefined,
        baseline: {},
      };
    case "contract.settled":
      return { ...entry, contract: NO_CONTRACT, amendments: [] };
    case "round.built":
      return { ...entry, summary: "", fixes: undefined, disputes: entry.disputes.map(() => ({ id: "", reason: "" })) };
    case "round.evaluated": {
      // These are most of a long run's state, so they lack even the fields that their type requires.
      const criteria = entry.criteria.map(({ kind, status }) => ({ kind, status }) as CriterionResult);
      return { ...entry, criteria, findings: entry.findings.map(() => ({ id: "", description: "" })) };
    }
    case "contract.amended": {
      const amendments = entry.amendments.map(({ kind, upheld }) => ({ kind, upheld, id: "", reason: "" }));
      return { ...entry, contract: NO_CONTRACT, app: {}, approved: {}, amendments };
    }
    case "command.failed":
      return { ...entry, message: "" };
    case "run.ended":
      return { ...entry, message: entry.message && clip(entry.message, MAX_MESSAGE) };
    default:
      return entry;
  }
}

function outlineSettings({ spec, app, rubric, contract, ...settings }: RunSettings): RunSettings {
  const lists = { stacks: [], skills: [], protect: [], pluginCriteria: [] };
  return { ...settings, ...lists, prompt: "", contract: contract && NO_CONTRACT };
}

function outlineSpec({ sprints, pages }: Spec): Spec {
  const blank = { title: "", features: [] };
  return { ...blank, text: "", pages, sprints: sprints.map(() => ({ ...blank, goal: "" })) };
}

/** An unproven check goes back to its author, so checks must still be told apart. A digest does that. */
function outlineDraft({ criteria }: Contract): Contract {
  return {
    criteria: criteria.map(({ id, checks }) => ({
      id,
      description: "",
      checks: checks?.map((check) => ({
        steps: [{ do: createHash("sha256").update(checkKey(check)).digest("base64url").slice(0, 12) }],
        hidden: check.hidden,
      })),
    })),
  };
}
