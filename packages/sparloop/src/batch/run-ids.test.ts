import { RUN_ID } from "@sparloop/core";
import { expect, test } from "vitest";
import { runIdOf, withIds } from "./run-ids";

const idsOf = (...jobs) => withIds(jobs).map(({ id }) => id);

test("a job keeps its id when lines are added, fields are reordered or its budget is raised", () => {
  const [id] = idsOf({ prompt: "A recipe app", app: { start: "a", install: "b" } });
  const later = { app: { install: "b", start: "a" }, budget: { usd: 9 }, prompt: "A recipe app", source: "jobs:2" };
  expect(idsOf({ prompt: "A chess clock" }, later)[1]).toBe(id);
  expect(idsOf({ prompt: "A recipe app" })[0]).not.toBe(id);
});

test("ids stay the same from release to release, and copies of a job are numbered", () => {
  expect(idsOf({ prompt: "A recipe app" }, { prompt: "A recipe app" })).toEqual([
    "a-recipe-app-69ec6bee",
    "a-recipe-app-69ec6bee-2",
  ]);
  expect(runIdOf("/any/jobs-batch/", "recipes", "small")).toBe("jobs-batch--recipes--small");
});

test("any names give a valid run id, and names that differ give ids that do", () => {
  const names = ["a", "A", "a b", "a-b", "a--b", "../x", "x.lock", "食谱", "菜单", "", "y".repeat(99), "y".repeat(100)];
  const ids = names.flatMap((job) => names.map((configuration) => runIdOf("z".repeat(200), job, configuration)));
  expect(ids.filter((id) => !RUN_ID.test(id))).toEqual([]);
  expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(ids.length);
});
