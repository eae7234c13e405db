import { gate, recorder } from "./recorder";

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/**
 * A made-up run of two sprints and an integration, with one of everything that a report shows.
 * Every text that a user, a model or an app would supply passes through `say`. `picture(n)` is the app in its nth round.
 */
export function sampleRun({ say = (text) => text, picture = (_round) => PIXEL } = {}) {
  const run = recorder({
    runId: "larder-1",
    prompt: say("A recipe sharing app with search by ingredient"),
    budget: { usd: 60, minutes: 240 },
  });
  const steps = (title) => [
    { do: "use", flow: say("sign-up") },
    { do: "fill", target: { label: "Title" }, value: say(`${title} {{unique}}`) },
    { do: "click", target: { role: "button", name: "Save recipe" } },
    { do: "expect", target: { role: "listitem", hasText: "{{unique}}" }, count: 1 },
  ];
  const criterion = (id, description, hidden) => ({
    id: say(id),
    description: say(description),
    checks: [
      { name: say("Through the form"), steps: steps("Soup") },
      ...(hidden ? [{ hidden, as: say("bo"), each: [say("Crème brûlée")], steps: steps("{{item}}") }] : []),
    ],
  });
  const post = criterion("post", "A posted recipe is listed, and outlives a restart", true);
  const own = criterion("own", "Only its author can edit or delete a recipe", true);
  const scale = criterion("scale", "Quantities scale with the number of servings");
  const search = criterion("search", "Search finds recipes by ingredient", true);
  const pantry = criterion("pantry", "The pantry ranks recipes by what is missing");
  const finding = criterion("finding-1", "A double click on Save posts one recipe");
  const flows = { [say("sign-up")]: [{ do: "goto", path: say("/signup") }] };
  const contract = (...criteria) => ({ criteria, flows, interface: say("Recipes are at /recipes/ID.") });
  const spend = (role, step, usd, seconds) => {
    const inputTokens = Math.round(usd * 9e5);
    run.add(
      "usage",
      {
        role,
        step,
        usd,
        inputTokens,
        outputTokens: Math.round(usd * 1e4),
        cacheReadTokens: Math.round(inputTokens * 0.9),
      },
      seconds,
    );
    run.add("agent.ended", { role, step, agent: say("fake"), durationMs: seconds * 1000, transcript: "t" });
  };
  const evidence = (kind, label, name, data) => ({ kind, label: say(label), name: run.keep(say(name), data) });

  let count = 0;
  function round(sprint, number, gates, [depth, look], options = {}) {
    count += 1;
    spend("generator", "build", number === 1 ? 6.4 : 2.15, number === 1 ? 1500 : 540);
    spend("evaluator", "judge", 0.62, 170);
    const shot = evidence("screenshot", "The home page at 1440x900", `evidence/${count}/home.png`, picture(count));
    const scored = (id, description, score, weight) => ({
      ...{
        id,
        description: say(description),
        kind: "score",
        status: score >= 7 ? "passed" : "failed",
        score,
        weight,
        threshold: 7,
      },
      feedback: say("Give the ingredients a column of their own, so that they stay in view beside the method."),
      reasoning: say("Posting and browsing hold up, but a cook has to scroll between the list and the steps."),
      evidence: [shot],
    });
    const criteria = [...gates, scored("depth", "Product depth", depth, 2), scored("look", "Visual design", look, 1)];
    const score = (2 * depth + look) / 3;
    const diff = say(
      `diff --git a/app.js b/app.js\n--- a/app.js\n+++ b/app.js\n@@ -1,2 +1,2 @@\n const recipes = load();\n-render(recipes);\n+render(recipes, ${count});`,
    );
    const passed = score >= 8 && criteria.every(({ status }) => status === "passed");
    run.round(sprint, number, criteria, { score, passed, diff, summary: say("Reworked the recipe page."), ...options });
  }
  const fail = (failing, extra) => {
    const feedback = say('step 4 (expect): expected 1 listitem with the text "qhzmwkra", and saw 0');
    const seen = [
      evidence("screenshot", "The page at the failure", `evidence/${count}/failure.png`, picture(count + 1)),
      evidence(
        "tree",
        "The accessibility tree at the failure",
        `evidence/${count}/tree.txt`,
        say('- heading "No recipes yet"'),
      ),
      evidence("trace", "The trace of the rerun", `evidence/${count}/trace.zip`, "the bytes of a trace"),
    ];
    return gate(failing, { status: "failed", failedStep: 4, feedback, evidence: seen }, extra);
  };
  const pass = (...criteria) => criteria.map((item) => gate(item));

  spend("planner", "plan", 0.48, 160);
  const spec = {
    title: say("Larder"),
    text: say("A place to keep and share recipes."),
    features: [],
    sprints: [],
    pages: true,
  };
  run.add("plan.written", { spec, app: { install: say("npm ci"), start: say("node server.js") } });
  run.agree(1, say("Recipes and accounts"), contract(post, own, scale));
  round(1, 1, [fail(post), fail(own), fail(scale)], [6, 5.5]);
  round(1, 2, [gate(post), fail(own), gate(scale), fail(finding)], [6.5, 6], { findings: [finding] });
  round(1, 3, pass(post, own, scale, finding), [6.5, 5.5]);
  run.add("command.failed", { command: "build", message: say("The provider was overloaded.") });
  round(1, 4, pass(post, own, scale, finding), [8, 8.5], { pivot: true });
  run.add("sprint.ended", { sprint: 1, passed: true, best: 4 });

  const whole = contract(post, own, scale, finding, search, pantry);
  run.agree(2, say("Search"), whole, { agreed: false, feedback: say("Ranking needs a check for ties.") });
  round(
    2,
    1,
    [...pass(post, own, finding), fail(scale, { brokenIn: { sprint: 2, round: 1 } }), gate(search), fail(pantry)],
    [7.5, 8],
  );
  const after = { ...pantry, checks: [{ steps: steps("Stew") }] };
  const ruling = { kind: "dispute", id: pantry.id, upheld: true, before: pantry, after };
  run.add("contract.amended", {
    ...{
      sprint: 2,
      round: 1,
      contract: contract(post, own, scale, finding, search, after),
      app: { start: say("node server.js") },
      approved: {},
    },
    amendments: [
      {
        ...ruling,
        claim: say("The check counts salt as missing."),
        reason: say("The spec says that staples are never missing."),
      },
    ],
  });
  round(2, 2, [...pass(post, own, scale, finding, pantry), gate(search, { flaky: true })], [8.5, 8]);
  run.add("sprint.ended", { sprint: 2, passed: true, best: 2 });
  run.add("sprint.started", { sprint: 3, title: "Integration", integration: true, base: "0".repeat(40) });
  round(3, 1, pass(post, own, scale, finding, search, pantry), [8.5, 8.5]);
  run.add("sprint.ended", { sprint: 3, passed: true, best: 1 });
  run.add("run.ended", { status: "passed" });
  return run;
}

/** Text that tries to leave an element, an attribute, a comment and a style sheet. */
export const hostile = (text) =>
  `${text}"'></pre></style></title>--><img src=x id=planted><script>alert(1)</script>&amp;`;
