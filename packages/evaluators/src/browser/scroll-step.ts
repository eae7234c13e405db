import { z } from "zod";
import { timeoutSchema } from "../checks/waiting";
import { adjust } from "./navigation-steps";
import { definePageStep } from "./page-step";
import { targetSchema } from "./target";

const scrollSchema = z
  .strictObject({
    target: targetSchema.optional(),
    to: z.union([z.enum(["top", "bottom", "left", "right"]), z.number().min(0)]).optional(),
    timeoutMs: timeoutSchema,
  })
  .refine(({ target, to }) => target || to !== undefined, 'give "target", "to" or both');

/**
 * Scrolls the page, or the target's pane, to an edge or to a number of pixels from the top. With no `to`, it brings the
 * target into view.
 */
export const scroll = definePageStep({
  description:
    "{target?, to?: top, bottom, left, right or px} scrolls the target's pane, or with no `to`, to the target.",
  input: scrollSchema,
  asserts: false,
  async run({ target, to }, hand) {
    const element = target ? await hand.find(target) : hand.page.locator(":root");
    return adjust(hand, element.evaluate(scrollPane, to, { timeout: hand.timeout }));
  },
});

/** Runs in the page. The pane is the nearest that scrolls: the element, one around it, or the largest within it. */
function scrollPane(element: Element, to: string | number | undefined): void {
  if (to === undefined) return void element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const across = to === "left" || to === "right";
  const root = document.scrollingElement ?? document.documentElement;
  const around: Element[] = [];
  for (let part: Element | undefined = element; part; ) {
    around.push(part);
    part = part.parentElement ?? (part.getRootNode() as ShadowRoot).host;
  }
  const inside = [...element.querySelectorAll("*")].sort((a, b) => b.clientHeight - a.clientHeight);
  const pane = [element, ...(element === root ? [] : inside), ...around, ...inside].find((part) => {
    const room = across ? part.scrollWidth - part.clientWidth : part.scrollHeight - part.clientHeight;
    return (
      room > 1 && (part === root || /auto|scroll/.test(getComputedStyle(part)[across ? "overflowX" : "overflowY"]))
    );
  });
  // A pane that starts at its end, as a chat does, counts backwards from there.
  const place = typeof to === "number" ? to : to === "top" || to === "left" ? -1e8 : 1e8;
  pane?.scrollTo({ [across ? "left" : "top"]: place, behavior: "instant" });
}
