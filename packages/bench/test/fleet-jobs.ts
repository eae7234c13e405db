import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { APP, CONTRACT, COUNT, LIST, notesServer, POST } from "../../sparloop/test/notes-app";

const feature = (id) => ({ id, title: id, description: `The ${id} feature.` });
const sprint = (id) => ({ title: id, goal: `Deliver ${id}.`, features: [id] });
const criterion = (id, steps) => ({ id, description: `It ${id}.`, features: [id], checks: [{ steps }] });
const given = (prompt, rest) => ({ prompt, contract: CONTRACT, app: APP, ...rest });

/** Jobs that end in different ways. The prompt tells {@link scripted} how to act. */
export const KINDS = {
  first: given("Notes, right the first time"),
  second: given("Notes, right the second time"),
  // Its best round is not its last, so ending the sprint makes a commit.
  never: given("Notes, never right", { limits: { rounds: 2 } }),
  broke: given("Notes, right the second time, for a dollar", { budget: { usd: 1 } }),
  planned: { prompt: "Notes, planned in two sprints" },
};

/** What runs these jobs. The agent remembers nothing, so it acts alike in every process. */
export function scripted({ midBuild } = {}) {
  const agent = fakeAgent({
    plan: () => ({
      title: "Notes",
      text: "An API for notes at /notes.",
      features: ["lists", "counts"].map(feature),
      sprints: ["lists", "counts"].map(sprint),
      pages: false,
      app: APP,
    }),
    propose: ({ prompt }) => ({
      criteria: [
        prompt.includes("Deliver counts") ? criterion("counts", [POST, COUNT]) : criterion("lists", [POST, LIST]),
      ],
    }),
    review: () => ({ agreed: true }),
    async build(task, call) {
      const { prompt } = task;
      const round = Number(prompt.match(/round (\d+) of/i)[1]);
      const never = prompt.includes("never right");
      const options = {
        persists: !never && (round > 1 || !prompt.includes("second time")),
        counts: prompt.includes("Deliver counts"),
      };
      await call("write", { path: "server.cjs", content: never && round > 1 ? "throw 1" : notesServer(options) });
      await midBuild?.({ round, task });
      // Each round leaves a file of its own, so that work which was lost shows in the last commit.
      await call("write", { path: `round-${round}.txt`, content: "done" });
      await call("write", { path: ".harness/handoff.md", content: "A-NOTE-TO-SELF" });
      await task.report({ type: "usage", usd: 1, inputTokens: 100, outputTokens: 10 });
      // A first round that the kill made start again may find its own note, which says nothing of travel.
      return { summary: round > 1 && prompt.includes("A-NOTE-TO-SELF") ? "Went on from the handoff." : "Began." };
    },
  });
  return { agent, evaluators: [api()], memory: false };
}
