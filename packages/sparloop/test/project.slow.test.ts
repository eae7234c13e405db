import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { defineStep } from "@sparloop/core";
import { api } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { z } from "zod";
import { runHarness, verify } from "../src";
import { projectWith, resultIn } from "./existing-project";
import { APP, git, scratch, statuses, stepsOf } from "./notes-app";
import { adding, holds, planOf, shopRun, shopServer } from "./shop";

const server = (...args: Parameters<typeof shopServer>) => ({ "server.cjs": shopServer(...args) });
const read = (dir, path) => readFileSync(join(dir, ".sparloop", path), "utf8");

/** A repository whose record has these criteria, as a person might have written it. */
function shopWith(criteria, files = server(["cart"])) {
  return projectWith({
    ...files,
    ".sparloop/project.yaml": "version: 1\npages: false\napp:\n  start: node server.cjs\n",
    ".sparloop/spec.md": "# Shop\n\nIt sells tea.\n\n## Features\n\n### Cart (cart)\nIt holds items.\n",
    ...Object.fromEntries(criteria.map((one) => [`.sparloop/checks/${one.id}.json`, JSON.stringify(one)])),
  });
}

test("a run leaves its spec, commands and checks, hidden ones too, beside the files that were evaluated", async () => {
  const workspace = scratch();
  const hidden = { steps: [{ do: "request", path: "/cart?q=none", expect: { json: { $: [] } } }] };
  const agent = adding("cart", [{ ...server(["cart"]), ".sparloop/checks/mine.yaml": "id: mine" }], {
    review: async (_task, call) =>
      (await call("add_hidden_checks", { id: "cart-holds", checks: [hidden] })) && { agreed: true },
  });
  const result = await runHarness(shopRun(workspace, agent, { app: APP }));
  const evaluated = result.sprints[0].rounds[0].commit;

  expect(git(workspace, "ls-tree", "-r", "--name-only", evaluated)).not.toContain(".sparloop");
  expect(git(workspace, "diff", "--name-only", evaluated, result.commit).split("\n")).toEqual(
    ["checks/cart-holds.yaml", "interface.md", "project.yaml", "spec.md"].map((name) => `.sparloop/${name}`),
  );
  expect(git(workspace, "status", "--porcelain")).toBe("");
  expect(git(workspace, "log", "--format=%s")).toContain("\nAdd the cart\n");
  expect(read(workspace, "checks/cart-holds.yaml")).toMatch(/- \{ do: request, path: .{0,2}cart\?q=none/);
  expect(read(workspace, "checks/cart-holds.yaml")).not.toContain("hidden");
  expect(read(workspace, "project.yaml")).toContain("version: 1\npages: false\napp:\n  start: node server.cjs");
});

test("a follow-up that breaks an earlier feature fails as a regression, and goes on when it is given more rounds", async () => {
  const workspace = shopWith([holds("cart")]);
  const agent = adding("wishlist", [server(["wishlist"]), server(["cart", "wishlist"])]);
  const options = shopRun(workspace, agent, { runId: "second", limits: { rounds: 1 } });
  const failed = await runHarness(options);

  expect(failed.status).toBe("failed");
  expect(resultIn(failed, 1, "cart-holds")).toMatchObject({ status: "failed", brokenIn: { sprint: 1, round: 1 } });
  expect(agent.calls[0].prompt).toMatch(/It sells tea.*cart-holds/s);

  const warnings = [];
  await runHarness({ ...options, onEvent: ({ message }) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("give it more than 1 rounds")]);

  const passed = await runHarness({ ...options, limits: { rounds: 2 } });
  expect(passed.status).toBe("passed");
  expect(agent.calls.at(-1).prompt).toContain("This is a regression");
  expect(readdirSync(join(passed.workdir, ".sparloop/checks"))).toEqual(["cart-holds.json", "wishlist-holds.yaml"]);
  expect(read(passed.workdir, "spec.md")).toMatch(/^# Shop\n\nIt sells tea.*### Cart \(cart\).*### wishlist/s);
});

test("a check that fails before the work is named, is not held against the run, and is kept", async () => {
  const workspace = shopWith([holds("cart"), holds("coupons")]);
  const result = await runHarness(shopRun(workspace, adding("wishlist", [server(["cart", "wishlist"])])));

  expect(result).toMatchObject({ status: "passed", inherited: { criteria: 2, failing: [{ id: "coupons-holds" }] } });
  expect(resultIn(result, 1, "coupons-holds")).toMatchObject({ kind: "note", status: "failed" });
  expect(existsSync(join(result.workdir, ".sparloop/checks/coupons-holds.json"))).toBe(true);
});

test("the generator can neither change nor remove an inherited check", async () => {
  const workspace = shopWith([holds("cart")]);
  const build = async (_task, call) => {
    await call("write", { path: "server.cjs", content: shopServer(["wishlist"]) });
    await call("bash", { command: "rm -r .sparloop/checks; echo 'app: {}' > .sparloop/project.yaml" });
    return { summary: "Done." };
  };
  const result = await runHarness(shopRun(workspace, adding("wishlist", [], { build }), { limits: { rounds: 1 } }));

  expect(result.status).toBe("failed");
  expect(
    git(workspace, "diff", "--name-status", "HEAD", result.commit, "--", ".sparloop/checks", "*/project.yaml"),
  ).toBe("A\t.sparloop/checks/wishlist-holds.yaml");
});

test("a given contract replaces the inherited criteria of the same id, and is held to the rest", async () => {
  const workspace = shopWith([holds("cart"), holds("orders")], server(["cart", "orders"]));
  const agent = adding("orders", [server(["orders"], { created: 202 }), server(["cart", "orders"], { created: 202 })]);
  const result = await runHarness(shopRun(workspace, agent, { contract: { criteria: [holds("orders", 202)] } }));

  expect(result.sprints[0].rounds.map(statuses)).toMatchObject([
    { "cart-holds": "failed" },
    { "cart-holds": "passed" },
  ]);
  expect(result.amendments).toMatchObject([{ kind: "superseded", id: "orders-holds" }]);
  expect(read(result.workdir, "checks/orders-holds.json")).toContain("202");
});

test("a small change takes one request outside the build, and every inherited check is replayed", async () => {
  const workspace = shopWith([holds("cart")]);
  const edits = [{ old: "tea.", new: "tea and coffee." }];
  const agent = adding("wishlist", [server(["cart", "wishlist"])], {
    plan: () => planOf("wishlist", { criteria: [holds("wishlist")], edits }),
  });
  const judge = { name: "judge", judges: true, usesModel: true, evaluate: () => expect.unreachable() };
  const app = { program: "true" };
  const result = await runHarness(shopRun(workspace, agent, { app, evaluators: [api(), judge] }));

  expect(stepsOf(agent)).toEqual(["plan", "build"]);
  expect(statuses(result.sprints[0].rounds[0])).toMatchObject({ "cart-holds": "passed", "wishlist-holds": "passed" });
  expect(read(result.workdir, "spec.md")).toMatch(/^# Shop\n\nIt sells tea and coffee.\n\n## Features/);
});

test("a base commit that does not start stops the run before anything is spent, unless it is to be repaired", async () => {
  const workspace = shopWith([holds("cart")], { "server.cjs": 'require("node:fs").readFileSync(".env");' });
  const agent = adding("wishlist", [server(["cart", "wishlist"])]);
  const stopped = await runHarness(shopRun(workspace, agent, { runId: "one" }));

  expect(stopped).toMatchObject({
    status: "stopped",
    reason: "base",
    message: expect.stringMatching(/ENOENT.*--env-file/s),
  });
  expect(agent.calls).toEqual([]);
  expect((await runHarness(shopRun(workspace, agent, { runId: "one", repair: true }))).status).toBe("passed");
});

test("the planner and the generator get AGENTS.md and CLAUDE.md, with what they import", async () => {
  const notes = { "AGENTS.md": "Use tabs.", "CLAUDE.md": "See @docs/style.md", "docs/style.md": "No semicolons." };
  const agent = adding("wishlist", [server(["cart", "wishlist"])]);
  await runHarness(shopRun(shopWith([holds("cart")], { ...server(["cart"]), ...notes }), agent));

  const told = agent.calls.filter(({ prompt }) => /Use tabs.*No semicolons/s.test(prompt));
  expect(told.map(({ step }) => step)).toEqual(["plan", "propose", "build"]);
});

test("with 1,000 inherited checks no prompt passes 60,000 characters, even when all of them break", async () => {
  const many = Array.from({ length: 1000 }, (_, index) => ({
    id: `stock-${index}`,
    description: `The shop has item number ${index} in stock, and shows it to whoever asks for it.`,
    checks: [{ steps: [{ do: "inStock" }] }],
  }));
  // A step that needs no request keeps this quick.
  const run = (_input, { workdir }) =>
    existsSync(join(workdir, "gone")) ? { failure: "It is gone. ".repeat(20), conclusive: true } : {};
  const stock = { name: "stock", steps: { inStock: defineStep({ description: "Stock.", input: z.object({}), run }) } };
  const agent = adding("wishlist", [{ gone: "" }, {}]);
  const options = { evaluators: [api(), stock], limits: { rounds: 2 } };
  const result = await runHarness(shopRun(shopWith(many), agent, options));

  expect(result.sprints[0].rounds[0].criteria.filter(({ brokenIn }) => brokenIn)).toHaveLength(1000);
  expect(stepsOf(agent)).toEqual(["plan", "propose", "review", "build", "build"]);
  expect(Math.max(...agent.calls.map(({ prompt }) => prompt.length))).toBeLessThan(60_000);
}, 240_000);

test("verify with no contract replays the project's checks on the folder as it is, and cannot harm it", async () => {
  const rogue = {
    id: "rogue",
    description: "It removes files.",
    checks: [{ steps: [{ do: "run", command: "rm notes.txt" }] }],
  };
  const dir = shopWith([holds("cart"), rogue]);
  writeFileSync(join(dir, "notes.txt"), "In no commit.");
  expect(statuses(await verify({ dir }))).toEqual({ "cart-holds": "passed", rogue: "passed" });
  expect(git(dir, "status", "--porcelain")).toBe("?? notes.txt");

  writeFileSync(join(dir, "server.cjs"), shopServer([]));
  expect(statuses(await verify({ dir }))["cart-holds"]).toBe("failed");

  appendFileSync(join(dir, ".sparloop/project.yaml"), "  strat: x\n");
  await expect(verify({ dir })).rejects.toThrow(/^\.sparloop\/project\.yaml:5: .*did you mean "start"/);
  await expect(verify({ dir: scratch() })).rejects.toThrow("has no checks in .sparloop/");
});

test("a record that is not valid is refused before anything is spent", async () => {
  const agent = fakeAgent();
  const workspace = shopWith([{ ...holds("cart"), checks: [{ steps: [{ do: "reqest" }] }] }]);
  await expect(runHarness(shopRun(workspace, agent))).rejects.toThrow(/checks\/cart-holds\.json:1: .*"request"/);
});
