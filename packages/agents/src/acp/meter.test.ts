import { expect, it } from "vitest";
import { countingTask } from "../../test/outside";
import { createMeter } from "./meter";

it("reports an estimate during a turn, and settles on the agent's totals", async () => {
  const { task, spent } = countingTask();
  const meter = createMeter(task.report, 0);
  for (const used of [1050, 2050, 3050]) await meter.update({ used, size: 1e5 });
  expect(spent().inputTokens).toBe(3100);
  await meter.settle({ inputTokens: 6000, outputTokens: 150, totalTokens: 6150 });
  expect(spent()).toMatchObject({ inputTokens: 6000, outputTokens: 150, usd: 0, unpricedCalls: spent().calls });
});

it("keeps the estimate of a turn that ends with no totals", async () => {
  const { task, spent } = countingTask();
  const meter = createMeter(task.report, 0);
  for (const used of [1000, 2000]) await meter.update({ used, size: 1e5 });
  await meter.settle();
  expect(spent().inputTokens).toBe(3000);
});

it.each([100, 20])("counts cached tokens once, whether or not an input of %i holds them", async (inputTokens) => {
  const { task, spent } = countingTask();
  await createMeter(task.report, 0).settle({ inputTokens, cachedReadTokens: 80, outputTokens: 5, totalTokens: 105 });
  expect(spent()).toMatchObject({ inputTokens: 100, cacheReadTokens: 80, outputTokens: 5 });
});

it.each([
  { amount: 0, currency: "USD" },
  { amount: 3, currency: "EUR" },
])("takes a cost of %j as unknown", async (cost) => {
  const { task, spent } = countingTask();
  const meter = createMeter(task.report, 0);
  await meter.update({ used: 10, size: 1e5, cost });
  await meter.settle();
  expect(spent()).toMatchObject({ usd: 0, unpricedCalls: 1 });
});
