import { readFile, stat } from "node:fs/promises";
import { clip } from "@sparloop/core";
import type { Download } from "playwright-core";
import { z } from "zod";
import { LIMITS } from "../checks/limits";
import { type Matcher, matcherSchema, textMismatch } from "../checks/matcher";
import { show } from "../checks/values";
import { timeoutSchema, within } from "../checks/waiting";
import { outputMismatch } from "../code/command-outcome";
import { withNextDownload } from "./downloads";
import { definePageStep, type PageAtHand } from "./page-step";
import { PageFault } from "./settling";
import { targetSchema } from "./target";

/**
 * Clicks the target, and fails unless a file comes. Its text is read as UTF-8 without a byte order mark. CRLF reads as
 * LF, unless the matcher mentions `\r`.
 */
export const download = definePageStep({
  description: "{target, expect?: {name?, text?}} clicks, and must get a file. text has no BOM or CR.",
  input: z.strictObject({
    target: targetSchema,
    expect: z.strictObject({ name: matcherSchema.optional(), text: matcherSchema.optional() }).optional(),
    timeoutMs: timeoutSchema,
  }),
  page: "downloads",
  async run({ target, expect = {} }, hand) {
    const element = await hand.find(target);
    const file = await withNextDownload(hand.page, async (next) => {
      await element.click({ timeout: hand.timeout });
      await hand.settle();
      return inTime(next, hand, "it was clicked, but no download started");
    });
    const name = file.suggestedFilename();
    const bytes = await contentOf(file, hand).finally(() => file.cancel());
    await file.delete();

    const text = new TextDecoder().decode(bytes);
    const observed = `${show(name)}, ${bytes.length} bytes${bytes.includes(0) ? "" : `:\n${clip(text, 1500)}`}`;
    const wrongName = expect.name === undefined ? undefined : textMismatch(expect.name, name);
    const wrongText = outputMismatch(expect.text, withLineBreaksFor(expect.text, text));
    const failures = [wrongName && `the file's name: ${wrongName}`, wrongText && `the file's text: ${wrongText}`];
    return { observed, failure: failures.filter(Boolean).join("; ") || undefined };
  },
});

async function contentOf(file: Download, hand: PageAtHand): Promise<Buffer> {
  const what = `the download of ${show(file.suggestedFilename())}`;
  const failure = await inTime(file.failure(), hand, `${what} did not end`);
  if (failure) throw new PageFault(`${what} failed: ${failure}`);
  const path = await file.path();
  if ((await stat(path)).size <= LIMITS.responseBytes) return readFile(path);
  throw new PageFault(`${what} is past the limit of ${LIMITS.responseBytes} bytes`);
}

function inTime<Result>(work: Promise<Result>, { timeout, context }: PageAtHand, complaint: string): Promise<Result> {
  const late = (): never => {
    throw new PageFault(`${complaint} within ${timeout / 1000} s`);
  };
  return within(work, { ms: timeout, late, signal: context.signal });
}

/** A sound CSV file may end its lines either way, so CRLF reads as LF unless the check is about that. */
function withLineBreaksFor(matcher: Matcher | undefined, text: string): string {
  return JSON.stringify(matcher ?? "").includes("\\r") ? text : text.replaceAll("\r\n", "\n");
}
