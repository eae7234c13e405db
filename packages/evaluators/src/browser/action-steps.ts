import { pause, type StepDefinition } from "@sparloop/core";
import type { Locator } from "playwright-core";
import { z } from "zod";
import { encodingSchema, fitsEncoding, NOT_BASE64 } from "../checks/bytes";
import { shorten, show } from "../checks/values";
import { retry, timeoutSchema } from "../checks/waiting";
import { definePageStep, type PageAtHand } from "./page-step";
import { PageFault } from "./settling";
import { candidates, locate, type Target, targetSchema } from "./target";

const point = z.strictObject({ x: z.number(), y: z.number() }).optional();
const aimed = { target: targetSchema, timeoutMs: timeoutSchema };
const typed = z.union([z.string(), z.number()]);
/** About how long a person takes between two actions. */
const BETWEEN_ACTIONS_MS = 200;

/** Defines a step that acts on the page, and ends when the requests that it set off have been answered. */
function action<Input extends object>(
  description: string,
  input: z.ZodType<Input>,
  act: (input: Input, hand: PageAtHand) => Promise<unknown>,
): StepDefinition {
  return definePageStep({
    description,
    input,
    asserts: false,
    async run(fields, hand) {
      if (hand.context.patient) {
        await pause(BETWEEN_ACTIONS_MS, hand.context.signal);
        await hand.rest(1000);
      }
      const exits = hand.refusedExits.length;
      await act(fields, hand).catch((error: unknown) => {
        if (!isWaitingForNextPage(error)) throw error;
      });
      await hand.settle();
      const exit = hand.refusedExits[exits];
      return exit ? { observed: `The page stayed where it was: it was kept from leaving for ${exit}` } : undefined;
    },
  });
}

/** The action was done, and only the page that it leads to is slow. That is for `settle` to wait for, as after a `goto`. */
function isWaitingForNextPage(error: unknown): boolean {
  return (
    error instanceof Error &&
    error.name === "TimeoutError" &&
    /waiting for scheduled navigations.*\s*$/.test(error.message)
  );
}

const click = action(
  "{target, count? (2: double click), button?, position?: {x, y} from the target's top left, as on a canvas}",
  z.strictObject({
    ...aimed,
    count: z.number().int().min(1).max(100).optional(),
    button: z.enum(["left", "right", "middle"]).optional(),
    position: point,
  }),
  async ({ target, count, button, position }, { find, timeout }) =>
    (await find(target)).click({ clickCount: count, button, position, timeout }),
);

const hover = action(
  "{target, position?}",
  z.strictObject({ ...aimed, position: point }),
  async ({ target, position }, { find, timeout }) => (await find(target)).hover({ position, timeout }),
);

const fill = action(
  "{target, value} replaces a field's text.",
  z.strictObject({ ...aimed, value: typed }),
  async ({ target, value }, { find, timeout }) => (await find(target)).fill(String(value), { timeout }),
);

const press = action(
  '{key, target?} with keys such as "Enter" and "Control+z".',
  z.strictObject({ ...aimed, target: targetSchema.optional(), key: z.string().min(1) }),
  async ({ target, key }, { page, find, timeout, answered }) =>
    target ? (await find(target)).press(key, { timeout }) : answered(page.keyboard.press(key)),
);

const select = action(
  "{target, value} picks the option of a <select> with that label or value.",
  z.strictObject({ ...aimed, value: typed }),
  async ({ target, value }, { find, timeout, answered }) => {
    const element = await find(target);
    await element.selectOption(String(value), { timeout }).catch(async (error: unknown) => {
      if (!String(error).includes("did not find some options")) throw error;
      const options = (await answered(element.locator("option").allTextContents())).map((text) => shorten(text, 60));
      throw new PageFault(`expected an option ${show(value)}, saw ${show(options)}`);
    });
  },
);

const check = action(
  "{target, checked? (true)} sets a checkbox or a radio button.",
  z.strictObject({ ...aimed, checked: z.boolean().optional() }),
  async ({ target, checked = true }, { find, timeout, settle, answered, context }) => {
    const element = await find(target);
    if ((await element.isChecked({ timeout })) === checked) return;
    // Playwright's own check fails on a box that shows its state only once the server has answered.
    // Holding on to the element is slow, and needed only where another could move up into its place.
    const held = isPositional(target) ? await element.elementHandle({ timeout }) : undefined;
    await element.click({ timeout }).catch(async (error: unknown) => {
      // A styled box is often covered by its own label, which is what a person clicks.
      if (!String(error).includes("intercepts pointer events")) throw error;
      const label = (await element.evaluateHandle((box: HTMLInputElement) => box.labels?.[0])).asElement();
      if (!label) throw error;
      await label.click({ timeout }).catch(() => Promise.reject(error));
    });
    await settle();
    const state = async (): Promise<{ failure?: string }> => {
      // A box that has left the page, as a done item leaves a list of open ones, did react.
      const isThere = held !== undefined || (await answered(element.count())) === 1;
      const reading = isThere ? (held?.isChecked() ?? element.isChecked({ timeout })) : Promise.resolve(checked);
      const now = await answered(reading.catch(() => checked));
      return now === checked ? {} : { failure: `it was clicked, but is still ${checked ? "not " : ""}checked` };
    };
    const { failure } = await retry(state, { ms: timeout / 2, signal: context.signal });
    if (failure) throw new PageFault(failure);
  },
);

function isPositional({ nth, css, within }: Target): boolean {
  return nth !== undefined || css?.includes(":") === true || (within !== undefined && isPositional(within));
}

const drag = action(
  "{target, to (a target), position?, toPosition?}",
  z.strictObject({ ...aimed, to: targetSchema, position: point, toPosition: point }),
  async ({ target, to, position, toPosition }, { find, timeout }) =>
    // Drag libraries and canvases need to see the pointer on its way.
    (await find(target)).dragTo(await find(to), {
      sourcePosition: position,
      targetPosition: toPosition,
      steps: 8,
      timeout,
    }),
);

const upload = action(
  "{target, name, content, encoding?: base64} gives a file to a file input or its button.",
  z
    .strictObject({ ...aimed, name: z.string().min(1), content: z.string(), encoding: encodingSchema })
    .refine(({ content, encoding }) => fitsEncoding(content, encoding), { path: ["content"], message: NOT_BASE64 }),
  async ({ target, name, content, encoding }, hand) => {
    const { page, timeout, answered } = hand;
    const element = (await answered(labelledFileInput(hand, target))) ?? (await hand.find(target));
    // With no type given, Playwright takes it from the name.
    const file = { name, mimeType: "", buffer: Buffer.from(content, encoding) };
    if (await answered(element.and(page.locator("input[type=file]")).count()))
      return element.setInputFiles(file, { timeout });
    const [chooser] = await Promise.all([page.waitForEvent("filechooser", { timeout }), element.click({ timeout })]);
    await chooser.setFiles(file, { timeout });
  },
);

/** A file input is commonly hidden behind a rendered label, which stands for it. */
async function labelledFileInput({ page }: PageAtHand, target: Target): Promise<Locator | undefined> {
  if ((await locate(page, target).count()) > 0) return undefined;
  const scope = target.within ? locate(page, target.within) : page;
  const input = candidates(scope, target, target.exact).and(page.locator("input[type=file]"));
  const labelled = await input.evaluateAll((inputs: HTMLInputElement[]) =>
    inputs.map(({ labels }) => [...(labels ?? [])].some((label) => label.getClientRects().length > 0)),
  );
  return labelled.length === 1 && labelled[0] ? input : undefined;
}

/** The steps that act on an element. */
export const actionSteps = {
  click,
  hover,
  fill,
  press,
  select,
  check,
  drag: { ...drag, forJudge: "change" as const },
  upload,
};
