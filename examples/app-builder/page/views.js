// Events in, elements out. Whatever a customer or a model wrote goes in as text, never as markup.

const OUTCOMES = { passed: "passed", failed: "failed", error: "not known", skipped: "not known" };
const ENDINGS = {
  passed: "Done. Every test passed.",
  failed: "It ended with tests that still fail.",
  waiting: "The spec waits for you.",
  stopped: "Stopped. Nothing is lost.",
};

function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const counted = ({ criteria }) => criteria.filter(({ kind }) => kind !== "note");

/** An event as a line of the conversation, if it is worth one. */
export function logLine(event) {
  const line = (className, text) => el("li", { className }, text);
  switch (event.type) {
    case "run.started":
      return [line("you", event.prompt), line("", "Writing the spec")];
    case "plan.returned":
      return [line("you", event.feedback), line("", "Revising the spec")];
    case "message.received":
      return [line("you", event.text)];
    case "sprint.started":
      return [line("", `Agreeing on the tests for “${event.title}”`)];
    case "messages.heeded":
      return [line("", "The tests were checked against your remark")];
    case "round.started":
      return [line("", `Building round ${event.round}`)];
    case "round.checkpointed":
      return [line("", "Testing the running app")];
    case "round.evaluated": {
      const met = counted(event).filter(({ status }) => status === "passed").length;
      return [
        line(event.passed ? "passed" : "failed", `Round ${event.round}: ${met} of ${counted(event).length} passed`),
      ];
    }
    case "pause.requested":
      return [line("", "Pausing after this step")];
    case "run.ended":
      return [line(`end ${event.status}`, ENDINGS[event.status])];
    default:
      return [];
  }
}

/** The spec, with a button if there is an `approve` to call. */
export function specSheet(spec, approve) {
  if (!spec)
    return [el("p", { className: "soft" }, "The spec will appear here. Nothing is built until you approve it.")];
  const features = spec.features.flatMap(({ title, description }) => [el("dt", {}, title), el("dd", {}, description)]);
  return [
    el("h2", {}, approve ? "Is this what you meant?" : "What is being built"),
    el("p", { className: "prose" }, spec.text),
    el("dl", {}, features),
    approve ? el("button", { onclick: approve }, "Approve and build") : "",
  ];
}

/** Each criterion against each round, and the pictures that the last round's tests took. */
export function evidence(events, base) {
  const tested = events.filter(({ type }) => type === "round.evaluated");
  const rounds = [...new Map(tested.map((event) => [`${event.sprint}.${event.round}`, event])).values()].slice(-5);
  const agreed = events.findLast(({ type, criteria }) => criteria && type !== "round.evaluated")?.criteria ?? [];
  const criteria = new Map([...agreed, ...rounds.slice(-1).flatMap(counted)].map((one) => [one.id, one.description]));
  const cell = (id, round) => {
    const status = round.criteria.find((one) => one.id === id)?.status;
    return el("td", {}, status && el("i", { className: status, role: "img", ariaLabel: OUTCOMES[status] }));
  };
  const row = ([id, description]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, description),
      rounds.map((one) => cell(id, one)),
    );
  const head = el(
    "tr",
    {},
    el("th", {}, rounds.length > 0 && "Round"),
    rounds.map(({ round }) => el("th", {}, `${round}`)),
  );
  const last = tested.at(-1);
  const shots = (last?.screenshots ?? []).slice(0, 6).map(({ label }, index) => {
    const src = `${base}/screenshot?seq=${last.seq}&index=${index}`;
    return el("a", { href: src, target: "_blank" }, el("img", { src, alt: label }));
  });
  return [
    el("h2", {}, last ? "What was seen" : "What will be tested"),
    el("table", {}, el("thead", {}, head), el("tbody", {}, [...criteria].map(row))),
    el("div", { className: "shots" }, shots),
  ];
}

/** The newest version of each app or, with none, how the service works. */
export function gallery(versions) {
  const newest = versions.filter((one, index) => versions.findIndex(({ app }) => app === one.app) === index);
  const steps = Object.entries({
    "You approve a spec":
      "A planner turns your words and your picture into a spec. Nothing is built before you say so.",
    "It is built and tested": "One model builds. Another writes the tests, and a browser runs them, round after round.",
    "You steer": "A remark in mid-run becomes a test, and the app cannot pass without it.",
    "You keep the code": "Try the app beside its evidence, ask for a new version, or download it.",
  });
  const link = ({ app, runId, title, prompt, status }) =>
    el(
      "a",
      { className: "app", href: `#${app}/${runId}` },
      el("b", {}, title ?? prompt),
      `Version ${runId}, ${status}`,
    );
  return newest.length > 0
    ? [el("h2", {}, "Your apps"), ...newest.map(link)]
    : [
        el("h2", {}, "How it goes"),
        el(
          "dl",
          {},
          steps.flatMap(([title, text]) => [el("dt", {}, title), el("dd", {}, text)]),
        ),
      ];
}

/** Links to the versions of the app that `hash` names. */
export function versionLinks(versions, hash) {
  const own = versions.filter(({ app }) => hash.startsWith(`#${app}/`)).reverse();
  return own.map(({ app, runId }) => {
    const href = `#${app}/${runId}`;
    return el("a", { href, ariaCurrent: href === hash ? "page" : null }, `v${runId}`);
  });
}
