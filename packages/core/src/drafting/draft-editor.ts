import type { Checker } from "../contract/checker";
import { type Contract, type Criterion, isChecked, type Step } from "../contract/contract";
import { unmetNeeds } from "../contract/needs";
import type { StepKinds } from "../contract/step";
import { unstatedWords } from "../contract/unstated";
import { APP_GATE, FIRST_START_GATE, PROTECTION_GATE, UPGRADE_GATE } from "../evaluation/evaluation";
import type { Evaluator } from "../evaluator";
import { isSecret, visibleContract } from "../firewall";
import type { ContractDraft } from "../run/events";
import { specOf } from "../run/messages";
import { featuresSoFar, rubricOf } from "../run/scope";
import { currentSprint, type RunState } from "../run/state";
import { renderSpec } from "../spec";
import { bullets, clip, paragraphs } from "../text";

const MAX_LISTED = 2000;

/** A contract that a model edits a piece at a time. An edit that would make it invalid throws the reasons. */
export interface DraftEditor {
  /** The kinds of step that checks may have. */
  steps: StepKinds;
  draft(): ContractDraft;
  criterion(id: string): Criterion;
  /** A criterion as the author may see it. */
  show(id: string): Criterion;
  put(criterion: Criterion, reason?: string): void;
  remove(id: string, reason?: string): void;
  putFlow(name: string, steps: Step[], reason?: string): void;
  /** Replaces this sprint's part of the interface. */
  setInterface(text: string): void;
  /** Adds to the interface: at its end, or in place of a text that no longer holds. */
  extendInterface(text: string, outdated?: string): void;
  /** Puts a criterion or a flow back as the earlier sprints left it. */
  revert(id: string): void;
  /** Why the draft cannot be handed in yet. Unless `ofFeatures` is false, each feature needs a criterion. */
  gaps(asked?: { ofFeatures?: boolean }): string[];
}

/** What a {@link DraftEditor} works on, and for whom. */
interface DraftOptions {
  state: RunState;
  checker: Checker;
  evaluators: Evaluator[];
  start: ContractDraft;
  /** The generator neither sees nor touches hidden checks. */
  author: "generator" | "evaluator";
}

/** Opens a draft for editing. */
export function editDraft({ state, checker, evaluators, start, author }: DraftOptions): DraftEditor {
  let { contract, reasons } = start;
  const { inherited, negotiation } = currentSprint(state);
  const audits = evaluators.flatMap((evaluator) => evaluator.audits ?? []);
  const reserved = [
    APP_GATE,
    PROTECTION_GATE,
    UPGRADE_GATE,
    FIRST_START_GATE,
    "app",
    ...[...rubricOf(state), ...state.settings.pluginCriteria, ...audits].map(({ id }) => id),
  ];
  const find = (id: string): Criterion | undefined => contract.criteria.find((one) => one.id === id);
  const seenByAuthor = (some: Contract): Contract => (author === "generator" ? visibleContract(state, some) : some);

  function invalid(some: Contract, isNew = false): string[] {
    return (
      checker.parse(some, { isNew }).problems?.map(({ message }) => message) ?? unmetNeeds(some, checker, state.app)
    );
  }

  function unfair(criterion: Criterion, within: Contract): string[] {
    const product = state.settings.project && renderSpec(state.settings.project.spec);
    const stated = paragraphs(specOf(state), product, JSON.stringify(visibleContract(state, within)));
    const words = (criterion.checks ?? [])
      .filter((check) => isSecret(state, check))
      .flatMap((check) => unstatedWords(check, stated));
    if (words.length === 0) return [];
    const list = [...new Set(words)].map((word) => `"${word}"`).join(", ");
    return [
      `A hidden check of "${criterion.id}" relies on ${list}, which the spec, the interface and the visible checks never state. State it in the interface first, or find the thing another way. For an address that is meant to lead nowhere, use /no-such-page.`,
    ];
  }

  function noteChangeOfEarlier(id: string, reason: string | undefined): void {
    refuse([
      !reason &&
        `"${id}" comes from an earlier sprint or run. To change it, give the \`reason\` why the spec needs that now. Otherwise use a new name.`,
    ]);
    reasons = [...reasons.filter((one) => one.id !== id), { id, reason: reason ?? "" }];
  }

  function criterion(id: string): Criterion {
    const found = find(id);
    if (found) return found;
    throw new Error(`There is no criterion "${id}". There are: ${listed(contract.criteria.map((one) => one.id))}.`);
  }

  function withCriterion(one: Criterion): Contract {
    const criteria = find(one.id)
      ? contract.criteria.map((old) => (old.id === one.id ? one : old))
      : [...contract.criteria, one];
    return { ...contract, criteria };
  }

  return {
    steps: checker.steps,
    draft: () => ({ contract, reasons }),
    criterion,
    show: (id) => seenByAuthor({ criteria: [criterion(id)] }).criteria[0] as Criterion,
    put(written, reason) {
      refuse(invalid({ flows: contract.flows, criteria: [written] }, true));
      const { id, features = [] } = written;
      const started = start.contract.criteria.find((one) => one.id === id)?.checks ?? [];
      const known = [...featuresSoFar(state), ...(state.settings.project?.spec.features ?? [])].map((one) => one.id);
      refuse([
        reserved.includes(id) &&
          `The id "${id}" is taken by the rubric or an audit, which are always evaluated. Choose another.`,
        !isChecked(written) && !state.settings.judged && "This run has no judge, so every criterion needs checks.",
        author === "generator" &&
          written.checks?.some((check) => check.hidden && !started.includes(check)) &&
          "Only the evaluator writes hidden checks.",
        ...features.map(
          (feature) => !known.includes(feature) && `"${feature}" is no feature in scope. These are: ${listed(known)}.`,
        ),
      ]);
      // They come from the start, so that removing a criterion and putting it back does not shed them.
      const secret = author === "generator" ? started.filter((check) => isSecret(state, check)) : [];
      const whole = secret.length > 0 ? { ...written, checks: [...(written.checks ?? []), ...secret] } : written;
      if (author === "evaluator") refuse(unfair(whole, withCriterion(whole)));
      if (inherited.includes(id) && negotiation.next !== "done") noteChangeOfEarlier(id, reason);
      contract = withCriterion(whole);
    },
    remove(id, reason) {
      criterion(id);
      if (inherited.includes(id) && negotiation.next !== "done") noteChangeOfEarlier(id, reason);
      contract = { ...contract, criteria: contract.criteria.filter((one) => one.id !== id) };
    },
    putFlow(name, steps, reason) {
      const changed = { ...contract, flows: { ...contract.flows, [name]: steps } };
      // A contract needs a criterion to be valid, and a flow may come before the first.
      const criteria = changed.criteria.length > 0 ? seenByAuthor(changed).criteria : [{ id: name, description: name }];
      refuse(invalid({ ...changed, criteria }));
      if (Object.hasOwn(state.contract.flows ?? {}, name)) noteChangeOfEarlier(name, reason);
      contract = changed;
    },
    setInterface(text) {
      // Earlier checks still run, so what they rely on stays stated.
      const earlier = state.contract.interface;
      contract = { ...contract, interface: earlier && !text.includes(earlier) ? `${earlier}\n\n${text}` : text };
    },
    extendInterface(text, outdated) {
      const parts = outdated ? (contract.interface ?? "").split(outdated) : undefined;
      refuse([
        parts &&
          parts.length !== 2 &&
          `\`replaces\` occurs ${parts.length - 1} times in the interface, and must occur once.`,
      ]);
      contract = { ...contract, interface: parts?.join(text) ?? paragraphs(contract.interface, text) };
    },
    revert(id) {
      const earlier = state.contract.criteria.find((one) => one.id === id);
      const flow = state.contract.flows?.[id];
      refuse([!earlier && !flow && `No earlier sprint has a criterion or a flow "${id}".`]);
      if (earlier) contract = withCriterion(earlier);
      if (flow) contract = { ...contract, flows: { ...contract.flows, [id]: flow } };
    },
    gaps({ ofFeatures = true } = {}) {
      const own = contract.criteria.filter(({ id }) => !inherited.includes(id));
      const changed = new Set([...reasons, ...state.amendments].map(({ id }) => id));
      if (own.length === 0 && negotiation.next !== "done" && !(state.settings.project && reasons.length > 0))
        return ["This sprint has no criteria. Add them with put_criterion."];
      // What an earlier run checked of a feature says nothing of this run's change to it.
      const old = new Set(state.sprints[0]?.inherited);
      const ofThisRun = contract.criteria.filter(({ id }) => !old.has(id) || changed.has(id));
      const covered = new Set(ofThisRun.flatMap(({ features = [] }) => features));
      const uncovered = featuresSoFar(state).filter(({ id }) => ofFeatures && !covered.has(id));
      return [
        ...uncovered.map(
          ({ id }) => `No criterion covers the feature "${id}". Name it in the \`features\` of one that does.`,
        ),
        ...invalid(seenByAuthor(contract)),
        ...(author === "evaluator" ? own.flatMap((one) => unfair(one, contract)) : []),
      ];
    },
  };
}

function listed(ids: string[]): string {
  return clip(ids.join(", "), MAX_LISTED);
}

function refuse(reasons: (string | false | undefined)[]): void {
  const real = reasons.filter((reason) => typeof reason === "string");
  if (real.length > 0) throw new Error(`Not saved:\n${bullets(real)}`);
}
