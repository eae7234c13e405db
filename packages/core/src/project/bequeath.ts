import type { AppConfig } from "../app";
import type { Checker } from "../contract/checker";
import { type Contract, type Criterion, isChecked } from "../contract/contract";
import { isSecret } from "../firewall";
import { renderMessages, usersOwnOf } from "../run/messages";
import { finalRound, type RunState } from "../run/state";
import { bullets, paragraphs } from "../text";
import { asInherited, inheritedContract } from "./inherit";
import { productSpec } from "./product-spec";
import type { Project } from "./project";

const SECRET_NAME = /secret|token|passw(or)?d|passphrase|credential|private|(^|_)(api_?)?(key|pass|pwd|auth|dsn)(_|$)/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s:@]*:[^/\s@$]+@/;

/** What a run that is ending leaves in `.sparloop/`: what it inherited, as amended, and the checks that it passed. */
export function projectAfter(state: RunState, checker: Checker): Project {
  const { project, secrets = [] } = state.settings;
  const { app, withheld } = withoutCredentials(state);
  const names = [...new Set([...(project?.secrets ?? []), ...secrets, ...withheld])].sort();
  const { title: _, version: __, ...contract } = contractAfter(state, checker);
  const spec = productSpec(state);
  spec.text = paragraphs(spec.text, renderCorrections(state, contract), renderMessages(state));
  return { spec, app, stack: state.stack, ...(names.length > 0 && { secrets: names }), contract };
}

/** A reproduced bug outranks a model's spec, which the next run would otherwise be told as if it still held. */
function renderCorrections(state: RunState, { criteria }: Contract): string | false {
  const old = new Set(state.settings.project?.contract.criteria.map(({ id }) => id));
  const fixed = criteria.filter(({ id }) => /^bug-\d+$/.test(id) && !old.has(id));
  if (fixed.length === 0 || usersOwnOf(state).spec) return false;
  return paragraphs(
    "## Corrections",
    "These bugs were found and fixed. Where the behaviour that they ask for differs from the rest of this spec, it stands, unless the user has asked otherwise.",
    bullets(fixed.map(({ id, description }) => `${description.replace(/\s+/g, " ")} (${id})`)),
  );
}

function contractAfter(state: RunState, checker: Checker): Contract {
  const { contract, settings, sprints } = state;
  const runPassed = sprints.at(-1)?.ended?.passed === true;
  const results = sprints.flatMap((sprint) => finalRound(sprint)?.criteria ?? []);
  const passed = new Set(results.filter(({ status }) => status === "passed").map(({ id }) => id));
  const inherited = new Map(inheritedContract(settings).criteria.map((one) => [one.id, one]));
  const before = (settings.project?.contract.criteria ?? []).map((one) => inherited.get(one.id) ?? one);
  const oldIds = new Set(before.map(({ id }) => id));

  // A failed run can be given more rounds, and its generator must then still not know the hidden checks.
  const shown = (one: Criterion): Criterion =>
    runPassed ? one : { ...one, checks: one.checks?.filter((check) => !isSecret(state, check)) };
  const earned = contract.criteria
    .filter(({ id }) => passed.has(id))
    .map((one) => (one.checks ? asInherited(shown(one)) : one))
    .filter((one) => isChecked(one) || (oldIds.has(one.id) && !one.checks));
  const now = new Map(contract.criteria.map((one) => [one.id, asInherited(one)]));

  // Only a run that passes takes an earlier check away, or replaces it with one that it did not see pass.
  const kept = before.flatMap((old) => {
    if (earned.some(({ id }) => id === old.id)) return [];
    if (runPassed) return now.get(old.id) ?? (inherited.has(old.id) ? [] : old);
    const stillFits = !checker.parse({ flows: contract.flows, criteria: [old] }).problems;
    return stillFits ? old : (now.get(old.id) ?? []);
  });
  return { ...contract, criteria: [...kept, ...earned] };
}

/** The user's own `app` was never meant for the repository, so what looks like a credential in it is only named. */
function withoutCredentials({ app, settings }: RunState): { app: AppConfig; withheld: string[] } {
  const valuesOf = (config: AppConfig = {}): string[] =>
    [config, ...Object.values(config.services ?? {})].flatMap(({ env = {} }) => Object.values(env));
  const stored = valuesOf(settings.project?.app);
  const own = valuesOf(settings.app).filter((value) => !stored.includes(value));
  const withheld: string[] = [];

  function cleaned<Part extends Pick<AppConfig, "env">>({ env, ...rest }: Part): Part {
    const safe = Object.entries(env ?? {}).filter(([name, value]) => {
      const isCredential = URL_WITH_PASSWORD.test(value) || (SECRET_NAME.test(name) && !value.startsWith("$"));
      return !(isCredential && own.includes(value) && withheld.push(name));
    });
    return { ...rest, ...(safe.length > 0 && { env: Object.fromEntries(safe) }) } as Part;
  }

  const services = Object.entries(app.services ?? {}).map(([name, service]) => [name, cleaned(service)]);
  const result = { ...cleaned(app), ...(app.services && { services: Object.fromEntries(services) }) };
  if (URL_WITH_PASSWORD.test(app.database ?? "") && app.database !== settings.project?.app.database) {
    result.database = app.database?.replace(/(:\/\/[^/\s:@]*):[^/\s@]+@/, "$1@");
  }
  return { app: result, withheld };
}
