import { bullets, paragraphs, renderAuthors, section, wordGap } from "@sparloop/core";
import type { Briefing } from "./briefing";
import type { FlowSummary } from "./flow-summary";
import { FIRST_LOOK_CALLS, MOST_GAPS } from "./limits";

const FIRST_LOOK = `Begin with a first look. You have not been given the spec, on purpose: a spec can excuse what no user would. Be the person who wrote the brief, opening the app for the first time. Do what they came to do, with realistic content, and type as people do: a whole phrase in a search box, a plural, another case, a stray space, a date or an amount in its everyday form. Notice what finds nothing, loses work, misleads or leaves you stuck. What <scope> leaves for later is not missing.

Take two or three long calls for this. After ${FIRST_LOOK_CALLS}, also in one reply, the spec comes by itself. Stop sooner if you find no way in. Then call \`read_spec\` with what you found broken. It gives you the spec and the checks' results, which you need before you report bugs, close gaps or answer.`;

const EARLIER = `<earlier_critique> is what you told the builder about the last version. See whether each point was met, and say so where it was not. Do not ask for the opposite of what you asked for then, unless you say why. Score what you see now: doing as you asked earns nothing by itself.`;

const FLOWS = `The step {"do": "use", "flow": name, "with"?: {variable: value}} takes one of these lists of steps. Its \`as\` is the user of those that name none. Afterwards you can go on as its users, with what it saved.`;

const WRONG_CHECKS = `A check can be wrong. If one failed where the app does what the spec says, or demands what a user would call broken, do not hold it against the app. Begin the \`feedback\` of the nearest criterion with "The check ID looks wrong:" and what you saw. The builder can then dispute it, and people see it in the result.`;

const GAPS = `The harness has searched for what could break with no check failing, and <gaps> lists it. The names in it came from the app. Nothing has shown that these work, so try those that are in scope, the writes first. Report what is broken. Where one works and a user would mind its loss, close the gap with \`add_check\`: that check is kept, and guards every later change. One check can close several: make the writes, restart the app, and read them all back.`;

const STILL_RUNNING = `The contract's checks are still running, on another instance of the app. Do your work without them. <results> will come with the answer to one of your calls. If you are ready to answer and they have not come, call \`await_checks\` first.`;

/** This round's task. Each line of `<criteria>` is `- id: description`. */
export function judgePrompt(briefing: Briefing): string {
  const { firstLook, pages, stockSigns } = briefing;
  return paragraphs(
    section("brief", briefing.brief),
    !firstLook && renderSpec(briefing),
    section("scope", briefing.scope),
    // Without pages, the interface is the manual that any newcomer would be given.
    firstLook && !pages && section("interface", briefing.interface),
    !firstLook && renderResults(briefing),
    renderGaps(briefing),
    stockSigns.length > 0 && `Signs of the stock look, measured on the front page: ${stockSigns.join("; ")}.`,
    renderCriteria(briefing),
    firstLook
      ? FIRST_LOOK
      : "The app is ready, as a first user would find it. Use it, report its bugs, and then answer.",
  );
}

/** What the task leaves out for the sake of a first look. */
export function renderWithheld(briefing: Briefing): string {
  return paragraphs(
    renderSpec({ ...briefing, interface: briefing.pages ? briefing.interface : undefined }),
    renderResults(briefing),
    briefing.criteria.some(({ ofContract }) => ofContract) && renderCriteria({ ...briefing, firstLook: false }),
  );
}

/** How the checks went and what they do, and which pages have changed. */
export function renderResults({ early, results, pageChanges: { changed, same } }: Briefing): string {
  if (early) return STILL_RUNNING;
  const lines = results.map(({ id, status, description, detail, covers }) =>
    [`${status} ${id}: ${description}`, detail, covers && `covers: ${covers}`].filter(Boolean).join("\n  "),
  );
  const pages = [
    changed.length > 0 && `New, or different if only in their data: ${changed.join(", ")}`,
    same.length > 0 && `The same on their first screen, at every size: ${same.join(", ")}`,
  ];
  return paragraphs(
    section("results", bullets(lines)),
    results.some(({ status }) => status === "failed") && WRONG_CHECKS,
    section("pages_since_the_last_version", pages.filter(Boolean).join("\n")),
  );
}

/** What the checks leave open. It comes from the app, and tells nothing of the spec. */
export function renderGaps({ gaps }: Briefing): string {
  const more = gaps.length > MOST_GAPS ? [`and ${gaps.length - MOST_GAPS} more`] : [];
  return paragraphs(
    gaps.length > 0 && GAPS,
    section("gaps", bullets([...gaps.slice(0, MOST_GAPS).map(wordGap), ...more])),
  );
}

function renderSpec(briefing: Briefing): string {
  const { flows, critique } = briefing;
  return paragraphs(
    section("spec", briefing.spec),
    renderAuthors(briefing.usersOwn),
    section("interface", briefing.interface),
    flows.length > 0 && FLOWS,
    section("flows", bullets(flows.map(flowLine))),
    critique.length > 0 && EARLIER,
    section("earlier_critique", critique.map(({ id, feedback }) => `On ${id}: ${feedback}`).join("\n")),
  );
}

function renderCriteria({ criteria, firstLook }: Briefing): string {
  const lines = criteria.map(({ id, description, visual, ofContract }) => {
    const told = firstLook && ofContract ? "It comes with the spec." : description.trim().replace(/\s+/g, " ");
    return `${id}: ${told}${visual ? " (Cite a screenshot.)" : ""}`;
  });
  return section("criteria", bullets(lines));
}

function flowLine({ name, needs, users, saves }: FlowSummary): string {
  const facts = Object.entries({ needs, "acts as": users, saves }).filter(([, names]) => names.length > 0);
  return [JSON.stringify(name), ...facts.map(([fact, names]) => `${fact} ${names.join(", ")}`)].join("; ");
}
