import type { Agent, Check, Criterion, Step } from "../../entries/index";
import { fakeAgent } from "../../entries/testing";
import { BUG, FILES, MEND } from "./app";

/** What the demo asks for. */
export const PROMPT = "A packing list that can hide what is already packed";

const plan = {
  title: "Packing list",
  text: "One list of things to take on a trip, kept on the server. It looks like a luggage tag.",
  features: [
    {
      id: "add",
      title: "Adding",
      description: "An item is added by its name, which may not be blank. It survives a restart.",
    },
    { id: "pack", title: "Packing", description: "An item can be ticked as packed, and packed items can be hidden." },
  ],
  sprints: [{ title: "The list", goal: "Items can be added and packed.", features: ["add", "pack"] }],
  app: { start: "node server.mjs" },
};

const box = (name: string): object => ({ role: "checkbox", name: `${name} {{unique}}` });
const add = (name: string): Step => ({ do: "use", flow: "add", with: { name: `${name} {{unique}}` } });
const open: Step = { do: "goto", path: "/" };
const hidePacked: Step = { do: "check", target: { label: "Hide what is packed" } };

const flows = {
  add: [
    { do: "fill", target: { role: "textbox", name: "Item" }, value: "{{name}}" },
    { do: "click", target: { role: "button", name: "Add" } },
  ],
};

const criteria: Criterion[] = [
  {
    id: "add-item",
    description: "An added item is listed, and is still there after a restart.",
    features: ["add"],
    checks: [{ steps: [open, add("Tent"), { do: "restartApp" }, open, { do: "expect", target: box("Tent") }] }],
  },
  {
    id: "blank-name",
    description: "An item with a blank name is refused.",
    features: ["add"],
    checks: [
      { steps: [{ do: "request", method: "POST", path: "/api/items", json: { name: " " }, expect: { status: 400 } }] },
    ],
  },
  {
    id: "pack-item",
    description: "Ticking an item packs that item.",
    features: ["pack"],
    checks: [
      {
        steps: [
          open,
          add("Map"),
          { do: "click", target: box("Map") },
          { do: "reload" },
          { do: "expect", target: box("Map"), checked: true },
        ],
      },
    ],
  },
];

const hidden: Check = {
  name: "ticking while packed items are hidden",
  steps: [
    ...[open, add("Boots"), add("Socks"), { do: "click", target: box("Boots") }, hidePacked],
    ...[{ do: "click", target: box("Socks") }, { do: "reload" }],
    { do: "expect", target: box("Socks"), checked: true, timeoutMs: 2000 },
  ],
};

/** The replies that a model would give. They go through the real tools, and nothing in them decides a result. */
export function scriptedModel(): Agent {
  return fakeAgent({
    plan: () => plan,
    propose: () => ({
      flows,
      criteria,
      interface:
        'At /: the field "Item", the button "Add", a checkbox for each item, and "Hide what is packed". Items are at /api/items.',
    }),
    async review(_task, call) {
      await call("add_hidden_checks", { id: "pack-item", checks: [hidden] });
      return { agreed: true };
    },
    async build(task, call) {
      if (task.prompt.includes(hidden.name ?? "")) {
        await call("edit", { path: "index.html", old: BUG, new: MEND });
        return {
          summary: "A tick found its item by row, which is wrong once rows are hidden. It now uses the item itself.",
        };
      }
      for (const [path, content] of Object.entries(FILES)) await call("write", { path, content });
      return { summary: "The list is done, and everything works." };
    },
  });
}
