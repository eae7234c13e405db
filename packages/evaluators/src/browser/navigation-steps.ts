import type { StepOutcome } from "@sparloop/core";
import type { Page, Response } from "playwright-core";
import { z } from "zod";
import { incidentsOf } from "../checks/incidents";
import { addressFields, relative, resolveAddress } from "../checks/origins";
import { wasInterrupted } from "./page-activity";
import { definePageStep, type PageAtHand } from "./page-step";
import { takeScreenshot } from "./screenshot";

const LOAD_MS = { usual: 15_000, patient: 30_000 };

/** The URL that a step loaded in a page, until the user acts there. */
export const justOpened = new WeakMap<Page, string>();

/** Loads a document and lets it settle. Whatever its status, a page is a page: a check may be about the 404. */
async function navigate(
  hand: PageAtHand,
  go: (options: { waitUntil: "commit"; timeout: number }) => Promise<Response | null>,
): Promise<StepOutcome> {
  const { context, settle, refusedExits } = hand;
  const exits = refusedExits.length;
  let response: Response | null = null;
  try {
    response = await go({ waitUntil: "commit", timeout: LOAD_MS[context.patient ? "patient" : "usual"] });
  } catch (error) {
    const exit = refusedExits[exits];
    if (exit) return { failure: `it leads to ${exit}, and steps reach only the app's own origins` };
    const isEmptyAnswer = /ERR_HTTP_RESPONSE_CODE_FAILURE/.test(String(error));
    if (!isEmptyAnswer && !/interrupted by another navigation/.test(String(error))) {
      (await incidentsOf(context)).unanswered = true;
      throw error;
    }
  }
  justOpened.set(hand.page, hand.page.url());
  await settle();
  return { observed: `${response?.status() ?? "at"} ${relative(hand.page.url(), context.app)}` };
}

const leaves = { asserts: false, writes: false, page: "opens" } as const;

/** Opens a page of the app, or of one of its services. Any HTTP status counts as a page. */
const goto = definePageStep({
  ...leaves,
  description: "{path} opens a page of the app.",
  input: z.strictObject(addressFields),
  async run(input, hand) {
    const { url, failure } = resolveAddress(input, hand.context.app);
    return url ? navigate(hand, (options) => hand.page.goto(url.href, options)) : { failure };
  },
});

/** Loads the page again. */
const reload = definePageStep({
  ...leaves,
  description: "loads the page again.",
  input: z.strictObject({}),
  run: (_, hand) => navigate(hand, (options) => hand.page.reload(options)),
});

/** Goes back in history, or closes a tab that has none. */
const back = definePageStep({
  ...leaves,
  description: "goes back in history, or closes a tab that has none.",
  input: z.strictObject({}),
  run: (_, hand) =>
    navigate(hand, async (options) => {
      const { page } = hand;
      const from = page.url();
      const response = await page.goBack(options);
      const isNewTab = page !== page.context().pages()[0];
      if (isNewTab && !response && page.url() === from) await page.close();
      return response;
    }),
});

/** Changes what the page is shown on, and lets it react. */
export async function adjust({ page, settle, answered }: PageAtHand, change: Promise<void>): Promise<undefined> {
  await answered(change);
  // Resize handlers and media query listeners run at the next frame.
  await answered(page.evaluate(() => new Promise(requestAnimationFrame))).catch((error: unknown) => {
    if (!wasInterrupted(error)) throw error;
  });
  await settle();
}

const side = z.number().int().min(1).max(8000);

/** Resizes the page, which starts at 1280 by 720. */
const viewport = definePageStep({
  description: "{width, height}, 1280 by 720 at first.",
  input: z.strictObject({ width: side, height: side }),
  asserts: false,
  run: (size, hand) => adjust(hand, hand.page.setViewportSize(size)),
});

/** Sets media features. A page starts light, with motion, on a screen. What is left out stays as it is. */
const media = definePageStep({
  description: "{colorScheme?: light or dark, reducedMotion?, print? (booleans)}",
  input: z
    .strictObject({
      colorScheme: z.enum(["light", "dark"]).optional(),
      reducedMotion: z.boolean().optional(),
      print: z.boolean().optional(),
    })
    .refine((fields) => Object.keys(fields).length > 0, 'give "colorScheme", "reducedMotion" or "print"'),
  asserts: false,
  run({ colorScheme, reducedMotion, print }, hand) {
    const motion = reducedMotion === undefined ? undefined : reducedMotion ? "reduce" : "no-preference";
    const media = print === undefined ? undefined : print ? "print" : "screen";
    return adjust(hand, hand.page.emulateMedia({ media, colorScheme, reducedMotion: motion }));
  },
});

/**
 * Keeps a picture as evidence, at most 2000 px a side, starting `top` pixels down the page. It shows only the viewport
 * where more would mislead, as under a dialog.
 */
const screenshot = definePageStep({
  description: "{name, top?} pictures up to 2000 px of the page, from top.",
  input: z.strictObject({ name: z.string().min(1), top: z.number().min(0).optional() }),
  asserts: false,
  forJudge: "picture",
  async run({ name, top }, { page, context: { evidence }, answered, rest }) {
    if (!evidence) return undefined;
    const { data, caption } = await answered(takeScreenshot(page, { top, rest, telltales: evidence.telltales }));
    return {
      observed: caption,
      evidence: [await evidence.save({ kind: "screenshot", label: name, extension: "jpg", data })],
    };
  },
});

/** The steps that concern a page as a whole. */
export const navigationSteps = { goto, reload, back, viewport, media, screenshot };
