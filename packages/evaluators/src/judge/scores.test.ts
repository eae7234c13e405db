import { rubrics } from "@sparloop/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { isVisual, scoresSchema } from "./scores";

const criteria = [
  { id: "functionality", description: "It works." },
  { id: "craft", description: "It is well made." },
];
const entries = new Map([
  ["e1", { evidence: [], pictured: false }],
  ["e2", { evidence: [], pictured: true }],
]);
const score = (id: string, rest = {}) => ({ id, score: 8, evidence: ["e2"], reasoning: "r", feedback: "f", ...rest });
const withCraft = (rest: object) => [score("functionality"), score("craft", rest)];

function reasons(scores: unknown, rules = {}) {
  const { error } = scoresSchema({ criteria, entries, pages: true, ...rules }).safeParse({ scores });
  return error ? z.prettifyError(error) : "";
}

test.each([
  ["is empty", [], '"functionality" needs exactly one score, and has 0'],
  ["is partial", [score("functionality")], '"craft" needs exactly one score, and has 0'],
  ["contradicts itself", [...withCraft({}), score("craft", { score: 2 })], "has 2"],
  ["scores something else", [...withCraft({}), score("charm")], '"charm" is not yours'],
  ["leaves the scale", withCraft({ score: 11 }), "<=10"],
  ["cites nothing", withCraft({ evidence: [] }), "cites no evidence. The recorded ids are e1, e2"],
  ["invents evidence", withCraft({ evidence: ["e2", "e9"] }), '"e9", which was not recorded'],
  ["scores looks unseen", withCraft({ evidence: ["e1"] }), "with a screenshot"],
  ["has no critique", withCraft({ feedback: " " }), "feedback"],
  ["tells the generator its mark", withCraft({ feedback: "A solid 7.5/10." }), "reads as a mark"],
])("an answer that %s is refused with the reason", (_, scores, reason) => {
  expect(reasons(scores)).toContain(reason);
});

test("no answer is taken before something was observed", () => {
  expect(reasons([], { criteria: [], entries: new Map() })).toContain("Use your tools first");
});

test("a sound answer is taken, with measurements and dates in its feedback", () => {
  expect(reasons(withCraft({ feedback: "At 375 px the date 3/10/2026 wraps. A high score of 5 is lost." }))).toBe("");
  expect(reasons(withCraft({ evidence: ["e1"] }), { pages: false })).toBe("");
});

test("the rubrics' criteria about appearance need a screenshot, and no others", () => {
  const visual = Object.values(rubrics).flatMap((rubric) => rubric.filter(isVisual).map(({ id }) => id));
  expect(visual).toEqual(["design-quality", "originality", "craft", "visual-design"]);
  expect(isVisual({ id: "brand", description: "The pages follow the spec's visual language." })).toBe(true);
  expect(isVisual({ id: "search", description: "Users can look up a word." })).toBe(false);
});
