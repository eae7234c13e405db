import { expect, it } from "vitest";
import { lookUpModel } from "./price";

const tokens = { inputTokens: 1e6, cacheReadTokens: 5e5, cacheWriteTokens: 1e5, outputTokens: 1e5 };

it.each([
  ["anthropic", "claude-opus-5-5"],
  ["anthropic", "claude-opus-5-6"],
  ["anthropic", "claude-fable-5-2"],
  ["aws", "us.anthropic.claude-opus-5-6"],
  ["google", "claude-sonnet-5-6"],
  ["anthropic", "claude-haiku-4-5-20251001"],
  ["aws", "us.anthropic.claude-opus-4-6-v1"],
  ["amazon-bedrock", "us.anthropic.claude-sonnet-4-5-20250929-v1:0"],
  ["google", "claude-opus-4-5@20251101"],
  ["google", "gemini-2.5-pro"],
  ["openai", "gpt-4o-2024-08-06"],
])("knows the price of %s's %s", async (provider, id) => {
  expect((await lookUpModel(provider, id)).cost(tokens)).toBeGreaterThan(0);
});

it.each([
  ["anthropic", "claude-opus-99"],
  ["anthropic", "claude-opus-4-10"],
  ["anthropic", "claude-opus-5-60"],
  ["anthropic", "claude-opus-4-5-turbo"],
  ["google", "gemini-2.5-pro-ultra"],
  ["local", "gpt-4o"],
  ["anthropic", "generator"],
])("does not price %s's %s as some other model, or as free", async (provider, id) => {
  const listing = await lookUpModel(provider, id);
  expect([listing.priced, listing.cost(tokens), listing.contextWindow]).toEqual([false, undefined, undefined]);
});

it("prices cached input apart, by the list", async () => {
  expect((await lookUpModel("anthropic", "claude-opus-5-5")).cost(tokens)).toBeCloseTo(
    0.4 * 4 + 0.5 * 0.2 + 0.1 * 5 + 0.1 * 20,
  );
});

it("puts the user's price first", async () => {
  const { cost } = await lookUpModel("anthropic", "claude-opus-5-5", { input: 10, output: 100, cacheRead: 1 });
  expect(cost(tokens)).toBeCloseTo(0.5 * 10 + 0.5 * 1 + 0.1 * 100);
});

it("gives a model that is newer than the list its published price and window", async () => {
  const { cost, contextWindow } = await lookUpModel("anthropic", "claude-sonnet-5-6");
  expect([cost({ inputTokens: 1e6, outputTokens: 1e6 }), contextWindow]).toEqual([2 + 10, 1e6]);
});

it.each([undefined, { input: 4, output: 20, cacheWrite: 5 }])(
  "prices a write for an hour at twice the input",
  async (price) => {
    const { cost } = await lookUpModel("anthropic", "claude-opus-5-5", price);
    expect(cost({ inputTokens: 3e6, cacheWriteTokens: 3e6, hourWriteTokens: 1e6, outputTokens: 0 })).toBeCloseTo(
      2 * 5 + 8,
    );
  },
);
