import type { BrowserContext } from "playwright-core";
import { z } from "zod";
import { note } from "../checks/incidents";
import { matcherSchema, textMismatch } from "../checks/matcher";
import { shorten, show } from "../checks/values";

/** The `dialog` field of an action: what an alert, a confirm or a prompt must say, and how it is answered. */
export const dialogSchema = z
  .strictObject({
    text: matcherSchema.optional(),
    accept: z.boolean().optional(),
    reply: z.union([z.string(), z.number()]).optional(),
  })
  .optional();

/** What an action says of the dialog that it opens. */
export type DialogPlan = NonNullable<z.infer<typeof dialogSchema>>;

/** Claims a user's next dialog. `verdict` tells what is wrong so far, and `release` ends the claim. */
export type ExpectDialog = (plan: DialogPlan) => { verdict(): string | undefined; release(): void };

/** Answers a context's dialogs as is planned, or else accepts them, and notes each in `lines`. */
export function answerDialogs(browser: BrowserContext, lines: string[]): ExpectDialog {
  let next: { plan: DialogPlan; said?: string } | undefined;
  browser.on("dialog", (dialog) => {
    const { accept = true, reply = dialog.defaultValue() } = next?.plan ?? {};
    if (next) next.said = dialog.message();
    next = undefined;
    const answer = dialog.type() === "alert" ? "" : accept ? ", accepted" : ", dismissed";
    // The number keeps a dialog that comes again from being taken for the earlier one.
    note(lines, `${lines.length + 1}, ${dialog.type()} ${show(shorten(dialog.message(), 300), 400)}${answer}`);
    (accept ? dialog.accept(String(reply)) : dialog.dismiss()).catch(() => {});
  });

  return (plan) => {
    const claim: typeof next = { plan };
    next = claim;
    return {
      verdict() {
        if (claim.said === undefined) return "expected an alert, a confirm or a prompt, saw none";
        const wrong = plan.text === undefined ? undefined : textMismatch(plan.text, claim.said);
        return wrong && `the dialog's text: ${wrong}`;
      },
      release() {
        next = undefined;
      },
    };
  };
}
