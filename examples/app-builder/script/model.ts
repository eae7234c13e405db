// What a model would answer, for when there is no key. It goes through the real tools, and decides no result.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent, AgentTask, Contract, Criterion, Step } from "sparloop";
import { type FakeCall, fakeAgent } from "sparloop/testing";

/** Long enough to type a remark in. */
const BUILD_MS = 4000;

const open: Step = { do: "goto", path: "/" };
const order: Step[] = [
  { do: "fill", target: { label: "Your name" }, value: "{{unique}}" },
  { do: "click", target: { role: "button", name: "Order Rye loaf" } },
];
const see = (text: string): Step => ({ do: "expect", target: { text, nth: 0 }, timeoutMs: 2000 });
const criterion = (id: string, description: string, steps: Step[]): Criterion => ({
  id,
  description,
  features: ["orders"],
  checks: [{ steps }],
});

const FIRST = [
  { ...criterion("menu", "The menu lists each bake.", [open, see("Cardamom bun")]), features: ["menu"] },
  criterion("order", "An order appears under its name.", [open, ...order, see("{{unique}}")]),
  criterion("keep", "Orders survive a restart.", [
    open,
    ...order,
    see("{{unique}}"),
    { do: "restartApp" },
    open,
    see("{{unique}}"),
  ]),
];

/** The test for a remark or a follow-up. */
function testOf(wish: string): Criterion {
  if (/euro/i.test(wish)) return criterion("euros", "Prices are in euros.", [open, see("€6.50")]);
  if (/total/i.test(wish)) return criterion("total", "The orders have a total.", [open, ...order, see("In all")]);
  const id = `notice-${createHash("sha256").update(wish).digest("hex").slice(0, 6)}`;
  return criterion(id, `The page says: ${wish}`, [open, see(wish.replaceAll("{{", "\\{{"))]);
}

const section = ({ prompt }: AgentTask, name: string): string =>
  prompt.match(new RegExp(`<${name}>\\n(.*?)\\n</${name}>`, "s"))?.[1] ?? "";

function plan(task: AgentTask): unknown {
  const isFollowUp = task.workdir !== undefined;
  const wish = section(task, "brief").split("\n")[0];
  const features = isFollowUp
    ? [{ id: "change", title: "The change", description: `You asked: ${wish}` }]
    : [
        { id: "menu", title: "The menu", description: "Tomorrow's bakes, each with its price." },
        { id: "orders", title: "Orders", description: "Give a name and choose a bake. The order is listed, and kept." },
      ];
  const title = isFollowUp ? "The change" : "Menu and orders";
  return {
    title: "Tomorrow's bread",
    text: isFollowUp
      ? "The order page stays as it is, with one change."
      : "One page on which a bakery's regulars reserve tomorrow's bread. It reads like the slip in a paper bag. If you attached a picture, that is the logo.",
    features,
    sprints: [{ title, goal: title, features: features.map(({ id }) => id) }],
    app: { start: "node server.mjs" },
  };
}

/** It builds to the contract. Its first try keeps the orders in memory, and the tests catch that. */
async function build(task: AgentTask, call: FakeCall): Promise<unknown> {
  await sleep(BUILD_MS, undefined, { signal: task.signal });
  const read = async (path: string) => JSON.parse(await readFile(join(task.workdir ?? "", path), "utf8"));
  const contract: Contract = await read(".harness/contract.json");
  const before = await read("settings.json").catch(() => undefined);
  const has = (id: string): boolean => contract.criteria.some((one) => one.id === id);
  const settings = {
    saves: before !== undefined,
    currency: has("euros") ? "€" : (before?.currency ?? "$"),
    total: has("total"),
    notices: contract.criteria.flatMap(({ description }) => description.match(/^The page says: (.*)/)?.[1] ?? []),
  };
  for (const path of ["server.mjs", "style.css"])
    await call("write", { path, content: await readFile(new URL(`bakery/${path}`, import.meta.url), "utf8") });
  await call("write", { path: "settings.json", content: JSON.stringify(settings, null, 2) });
  await call("bash", { command: 'for file in .harness/attachments/*; do [ ! -f "$file" ] || cp "$file" logo; done' });
  return { summary: "The order page is built to the contract." };
}

/** An agent that builds a bakery's order page, whatever it is asked for. */
export function scriptedModel(): Agent {
  return fakeAgent({
    plan,
    propose(task) {
      const wish = [...section(task, "spec").matchAll(/You asked: (.*)/g)].at(-1)?.[1];
      const change = wish && { ...testOf(wish), features: ["change"] };
      return { criteria: change ? [change] : FIRST };
    },
    async review(task, call) {
      for (const [, wish = ""] of section(task, "new_messages").matchAll(/^- (.*)/gm))
        await call("put_criterion", { criterion: { ...testOf(wish), features: undefined } });
      return { agreed: true };
    },
    build,
  });
}
