import { type AgentTask, callTool } from "sparloop";
import { type FakeAgent, type FakeCall, fakeAgent } from "sparloop/testing";

const RUBRIC = ["design-quality", "originality", "craft", "functionality"];

/** What this judge thinks of a page, by what it finds on it. The scores are in the rubric's order. */
function opinionOf(outline: string): { scores: number[]; feedback: string } {
  if (outline.includes("Welcome")) return { scores: [7, 7, 7, 7], feedback: "Nothing here belongs to the shore." };
  if (outline.includes("tide curve")) return { scores: [9, 9, 8, 8], feedback: "The curve crowds the time a little." };
  return { scores: [9, 9, 9, 8], feedback: "Keep this restraint." };
}

const IN_FEET = [
  { do: "goto", path: "/" },
  { do: "click", target: { role: "button", name: "Show in feet" } },
  { do: "expect", target: { role: "status" }, text: "2.0 ft", timeoutMs: 1000 },
];

async function judge(_task: AgentTask, call: FakeCall): Promise<unknown> {
  const seen = await call("look");
  if (!(await call("act", { steps: IN_FEET })).includes("Every step passed")) {
    await call("report_bug", { title: "The height in feet is wrong", description: "0.6 m is 2.0 ft.", steps: IN_FEET });
  }
  const { scores, feedback } = opinionOf(seen);
  // A score must cite what the harness recorded. "e1" is the screenshot.
  const explanation = "Judged from the front page, at a laptop's width.";
  return { scores: RUBRIC.map((id, index) => ({ id, score: scores[index], evidence: ["e1"], explanation, feedback })) };
}

/** It is shown only pictures, and prefers the one with more drawn in it, which makes the larger JPEG. */
async function compare(task: AgentTask): Promise<unknown> {
  const { images = [] } = await callTool(task, "look", {});
  const [a = 0, b = 0] = images.map(({ data }) => data.length);
  return { explanation: "The drawing makes it a page about tides.", better: a > b ? "A" : "B" };
}

/** A stand-in for the judge's model. Like a real one, it knows of a round only what its tools show it. */
export function scriptedJudge(): FakeAgent {
  return fakeAgent({ judge, compare });
}
