import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { runHarness } from "../src";
import { APP, builds, COUNT, LIST, POST, scratch } from "./notes-app";

const feature = (id) => ({ id, title: id, description: `The ${id} feature.` });
const ONE_SPRINT = {
  title: "Notes",
  text: "An API for notes at /notes.",
  features: [feature("post")],
  sprints: [{ title: "Posting", goal: "Notes can be posted.", features: ["post"] }],
  pages: false,
  app: APP,
};
export const TWO_SPRINTS = {
  ...ONE_SPRINT,
  features: [feature("post"), feature("count")],
  sprints: [...ONE_SPRINT.sprints, { title: "Counting", goal: "Notes are counted.", features: ["count"] }],
};
export const POSTS = {
  id: "posts",
  description: "A note is listed.",
  features: ["post"],
  checks: [{ steps: [POST, LIST] }],
};
export const COUNTS = {
  id: "counts",
  description: "Notes are counted.",
  features: ["count"],
  checks: [{ steps: [POST, COUNT] }],
};
export const ALWAYS = { steps: [{ do: "request", path: "/notes", expect: { status: 200 } }] };

/** A handler that acts as each of these in turn, and as the last from then on. */
export function inTurn(...handlers) {
  return (task, call) => {
    const next = handlers.length > 1 ? handlers.shift() : handlers[0];
    return typeof next === "function" ? next(task, call) : next;
  };
}

/** A planned run of the notes API, whose agent does the least unless `handlers` say otherwise. */
export async function run(handlers, options) {
  const agent = fakeAgent({
    plan: () => ONE_SPRINT,
    propose: () => ({ criteria: [POSTS] }),
    review: () => ({ agreed: true }),
    build: builds({}),
    ...handlers,
  });
  const result = await runHarness({ prompt: "Notes", workspace: scratch(), agent, evaluators: [api()], ...options });
  const tasks = (step) => agent.calls.filter((task) => task.step === step);
  return { agent, result, tasks };
}
