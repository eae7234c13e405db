import { stripVTControlCharacters } from "node:util";
import { addUsage, NO_USAGE } from "@sparloop/core";
import { expect, test, vi } from "vitest";
import { nextSteps } from "./next-steps";
import { summarize } from "./summary";

const scored = (id, score, feedback) => ({ id, kind: "score", status: "passed", score, feedback });
const round = (number, criteria) => ({ round: number, score: 8, criteria });

test("a passed run ends by naming the weakest point of the round that it kept", () => {
  const rounds = [
    round(1, [scored("depth", 9, "Keep it."), scored("craft", 7.5, "The rail\ncovers a button.")]),
    round(2, [scored("depth", 7, "This round was dropped.")]),
  ];
  const sprints = [{ title: "Pool", status: "passed", agreed: true, best: 1, rounds }];
  const result = { status: "passed", prompt: "A pool", durationMs: 0, usage: NO_USAGE, amendments: [], sprints };
  expect(summarize(result, ".").map(stripVTControlCharacters)).toContain(
    "  The lowest score is for craft (7.5): The rail covers a button.",
  );
});

test("the next steps repeat the flags that they need", () => {
  vi.stubEnv("npm_execpath", "npm");
  const result = { runId: "one", branch: "sparloop/one", status: "passed", commit: "b", app: { start: "serve" } };
  const how = { config: "my config.ts", envFile: [".env"], sandbox: false, base: "a" };
  const where = "one --dir shop --config 'my config.ts'";
  expect(nextSteps(result, "shop", how).map(([command]) => command.replace(/^npx /, ""))).toEqual([
    `sparloop serve ${where} --env-file .env --no-sandbox`,
    `sparloop report ${where}`,
    "git -C shop log -p a..sparloop/one",
    `sparloop accept ${where}`,
  ]);
});

test("what ran on a subscription is not called a cost", () => {
  const call = { usd: 2, inputTokens: 1, outputTokens: 1 };
  const result = { status: "passed", prompt: "A pool", durationMs: 0, amendments: [], sprints: [] };
  const summary = (...calls) => summarize({ ...result, usage: calls.reduce(addUsage, NO_USAGE) }, ".").join("\n");
  const covered = { ...call, subscription: true };
  expect(summary(covered)).toMatch(/used \$2\.00 at API prices\.\nThe work ran on your subscription.*usage limits/);
  expect(summary(covered, call)).toMatch(/\$4\.00 at API prices\.\nOf that, \$2\.00 ran on your subscription/);
  expect(summary(call)).toContain("and cost $2.00.\n\nNext:");
});
