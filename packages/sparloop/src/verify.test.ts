import { expect, test } from "vitest";
import { scratch } from "../test/notes-app";
import { verify } from "./verify";

test("a number of `scoring` that is undefined keeps its default", async () => {
  const { status } = await verify({
    contract: { criteria: [{ id: "good", description: "It is good." }] },
    dir: scratch(),
    evaluators: [{ name: "mine", judges: true, evaluate: () => [{ id: "good", score: 9 }] }],
    scoring: { average: undefined, threshold: undefined },
  });
  expect(status).toBe("passed");
});
