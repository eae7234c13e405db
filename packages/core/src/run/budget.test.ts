import { expect, test } from "vitest";
import { NO_USAGE } from "../usage";
import { overBudget } from "./budget";

test("a budget that is used up says that dollars were spent only if they are a bill", () => {
  const usage = { ...NO_USAGE, usd: 5.02, inputTokens: 12 };
  expect(overBudget({ usd: 6, tokens: 13 }, usage)).toBeUndefined();
  expect(overBudget({ usd: 5 }, usage)).toBe("budget of $5 is used up ($5.02 spent)");
  expect(overBudget({ usd: 5 }, { ...usage, subscriptionUsd: 5 })).toBe(
    "budget of $5 is used up ($5.02 at API prices)",
  );
  expect(overBudget({ tokens: 12 }, usage)).toBe("budget of 12 tokens is used up (12 so far)");
});
