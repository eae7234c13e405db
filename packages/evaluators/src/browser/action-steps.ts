import { pause, type StepDefinition } from "@sparloop/core";
import { z } from "zod";
import { encodingSchema, fitsEncoding, NOT_BASE64 } from "../checks/bytes";
import { shorten, show } from "../checks/values";
import { retry, timeoutSchema } from "../checks/waiting";
import { type DialogPlan, dialogSchema } from "./dialogs";
import { justOpened } from "./navigation-steps";
import { definePageStep, type PageAtHand } from "./page-step";
import { PageFault } from "./settling";
import { type Target, targetSchema } from "./target";
import { noteTyped } from "./typed";

const point = z.strictObject({ x: z.number(), y: z.number() }).optional();
const aimed = { target: targetSchema, dialog: dialogSchema, timeoutMs: timeoutSchema };
const typed = z.union([z.string(), z.number()]);
/** About how long a person takes between two actions. */
const BETWEEN_ACTIONS_MS = 200;

/** Defines a step that acts on the page, and ends when the requests that it set off have been answered. */
function action<Input extends { dialog?: DialogPlan }>(
  description: string,
  input: z.ZodType<Input>,
  act: (input: Input, hand: PageAtHand) => Promise<unknown>,
  line?: string[],
): StepDefinition {
  return definePageStep({
    description,
    input,
    line,
    asserts: ({ dialog }) => dialog !== undefined,
    async run(fields, hand) {
      if (hand.context.patient) {
        await pause(BETWEEN_ACTIONS_MS, hand.context.signal);
        await hand.rest(1000);
      }
      justOpened.delete(hand.page);
      const exits = hand.refusedExits.length;
      const dialog = fields.dialog && hand.expectDialog(fields.dialog);
      try {
        await act(fields, hand).catch((error: unknown) => {
          if (!isWaitingForNextPage(error) && !hand.lostTab(error)) throw error;
        });
        await hand.settle();
        const wrong = dialog && (await hand.until(async () => ({ failure: dialog.verdict() })));
        if (wrong?.failure) return wrong;
        if (dialog) await hand.settle();
      } finally {
        dialog?.release();
      }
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

/** Clicks the target. `count: 2` is a double click. `position` is measured from the target's top left corner. */
const click = action(
  "{target, count? (2: double click), button?, position?: {x, y} from the target's top left, as on a canvas, modifiers?: [Shift, Control, Alt, Meta]}. " +
    "Any action accepts dialogs, or takes dialog: {text? (matcher), accept?, reply?}, and then one must open.",
  z.strictObject({
    ...aimed,
    count: z.number().int().min(1).max(100).optional(),
    button: z.enum(["left", "right", "middle"]).optional(),
    position: point,
    modifiers: z.array(z.enum(["Shift", "Control", "Alt", "Meta", "ControlOrMeta"])).optional(),
  }),
  async ({ target, count = 1, button, position, modifiers }, { find, timeout }) => {
    const element = (await find(target)).locator("sight=face");
    // The first click gives the focus, which scrolls in what the edge cuts off, so that the second would miss.
    if (count > 1) await element.evaluate((node) => node.scrollIntoView({ block: "center" }), null, { timeout });
    await element.click({ clickCount: count, button, position, modifiers, timeout });
  },
);

/** Moves the pointer over the target. */
const hover = action(
  "{target, position?}",
  z.strictObject({ ...aimed, position: point }),
  async ({ target, position }, { find, timeout }) => (await find(target)).hover({ position, timeout }),
);

/** Replaces a field's text at once, between one `keydown` and one `keyup`. */
const fill = action(
  "{target, value} replaces a field's text.",
  z.strictObject({ ...aimed, value: typed }),
  async ({ target, value }, { page, find, timeout }) => {
    noteTyped(page, String(value));
    await (await find(target)).fill(String(value), { timeout });
  },
);

/** Presses a key, by its Playwright name, such as `Enter` or `Control+z`. */
const press = action(
  '{key, target?} with keys such as "Enter" and "Control+z".',
  z.strictObject({ ...aimed, target: targetSchema.optional(), key: z.string().min(1) }),
  async ({ target, key }, { page, find, timeout, answered }) =>
    target ? (await find(target)).press(key, { timeout }) : answered(page.keyboard.press(key)),
  ["key", "target"],
);

/** Picks an option by its label or its value. A list picks several. */
const select = action(
  "{target, value} picks the option of a <select> with that label or value, or each of a list.",
  z.strictObject({ ...aimed, value: z.union([z.string(), z.number(), z.array(typed)]) }),
  async ({ target, value }, { find, timeout, answered }) => {
    const element = await find(target);
    await element.selectOption([value].flat().map(String), { timeout }).catch(async (error: unknown) => {
      if (!String(error).includes("did not find some options")) throw error;
      const options = (await answered(element.locator("option").allTextContents())).map((text) => shorten(text, 60));
      throw new PageFault(`expected an option ${show(value)}, saw ${show(options)}`);
    });
  },
);

/** Ticks a checkbox or a radio button. `checked: false` clears it. */
const check = action(
  "{target, checked? (true)} sets a checkbox or a radio button.",
  z.strictObject({ ...aimed, checked: z.boolean().optional() }),
  async ({ target, checked = true }, { find, timeout, settle, answered, context }) => {
    const element = await find(target);
    if ((await element.isChecked({ timeout })) === checked) return;
    // Playwright's own check fails on a box that shows its state only once the server has answered.
    // Holding on to the element is slow, and needed only where another could move up into its place.
    const held = isPositional(target) ? await element.elementHandle({ timeout }) : undefined;
    await element
      .locator("sight=face")
      .click({ timeout })
      .catch(async (error: unknown) => {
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

/** Drags the target onto `to`. */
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

const file = { name: z.string().min(1), content: z.string(), encoding: encodingSchema };
const fits = ({ content, encoding }: { content: string; encoding?: "base64" }) => fitsEncoding(content, encoding);
const notBase64 = { path: ["content"], message: NOT_BASE64 };

/** Gives a file to a file input, or to a button that asks for one. `more` lists further files. */
const upload = action(
  "{target, name, content, encoding?: base64, more?: [{name, content}]} gives files to a file input or its button.",
  z
    .strictObject({ ...aimed, ...file, more: z.array(z.strictObject(file).refine(fits, notBase64)).optional() })
    .refine(fits, notBase64),
  async ({ target, more = [], ...first }, { find, timeout, answered }) => {
    const element = await find(target);
    // With no type given, Playwright takes it from the name.
    const files = [first, ...more].map(({ name, content, encoding }) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(content, encoding),
    }));
    if (await answered(element.evaluate((node) => node.matches("input[type=file]"), null, { timeout })))
      return element.setInputFiles(files, { timeout });
    const choosing = element.page().waitForEvent("filechooser", { timeout });
    const [chooser] = await Promise.all([choosing, element.click({ timeout })]);
    await chooser.setFiles(files, { timeout });
  },
);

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
