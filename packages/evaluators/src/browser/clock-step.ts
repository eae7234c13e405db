import type { CheckResource } from "@sparloop/core";
import type { CDPSession } from "playwright-core";
import { z } from "zod";
import { withEmbedding } from "../checks/embedding";
import { asText } from "../checks/values";
import type { Probed } from "./in-page";
import { wasInterrupted } from "./page-activity";
import { definePageStep } from "./page-step";

/** How one user's clock has been set so far. */
interface ClockSetting extends CheckResource {
  /** From the real time, in milliseconds. */
  offset: number;
  /** A time zone holds for as long as the session that set it. */
  devtools?: CDPSession;
}

const YEAR_MS = 366 * 86_400_000;

// A date alone is refused, since JavaScript reads it in UTC and not in the page's zone.
const isoTime = z.union([
  z.iso.datetime({ local: true, offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);
const timeSchema = withEmbedding(
  z.string().refine((time) => isoTime.safeParse(time).success, 'write a date and a time, as "2030-01-31T23:59"'),
  // It may start with a date that the app gave, which is known only when the check runs.
  { embed: (value) => asText(value) },
);

const clockSchema = z
  .strictObject({
    time: timeSchema.optional(),
    timeZone: z.string().refine(zoneNamed, 'write the name of a time zone, as "Asia/Tokyo"').optional(),
    advanceMs: z.number().int().min(1).max(YEAR_MS).optional(),
  })
  .refine((fields) => Object.keys(fields).length > 0, 'give "time", "timeZone" or "advanceMs"');

/**
 * Sets the clock of one user's page, also across navigation. The server's clock does not move, nor does a worker's.
 * `time` jumps to a moment such as `2030-01-31T23:59`, in the page's `timeZone`, and each timer that it skips fires
 * once. `advanceMs` lets up to 366 days pass, and timers fire as often as they would have, up to 3,600 times.
 */
export const clock = definePageStep({
  description:
    '{time? ("2030-01-31T23:59", in its zone), timeZone? ("Asia/Tokyo"), advanceMs?} sets the page\'s clock, which runs on, ' +
    "or lets time pass for its timers. The server's clock does not move.",
  input: clockSchema,
  asserts: false,
  async run({ time, timeZone, advanceMs = 0 }, { page, context, answered, settle }) {
    const setting = await context.resource<ClockSetting>(`clock:${context.user}`, () => ({ offset: 0 }));
    if (timeZone) {
      setting.devtools ??= await page.context().newCDPSession(page);
      await answered(setting.devtools.send("Emulation.setTimezoneOverride", { timezoneId: zoneNamed(timeZone) ?? "" }));
    }
    const start = time
      ? (await answered(page.evaluate((text) => Date.parse(text), time))) - Date.now()
      : setting.offset;
    setting.offset = start + advanceMs;
    // Later documents are told first, since a timer may lead to one, as when a session runs out.
    await page.context().addInitScript((offset) => (window as Probed).__probe?.clock.startAt(offset), setting.offset);
    const moving = page.evaluate(([to, ms]) => (window as Probed).__probe?.clock.move(to, ms), [
      start,
      advanceMs,
    ] as const);
    await answered(moving).catch((error: unknown) => {
      if (!wasInterrupted(error)) throw error;
    });
    await settle();
    return undefined;
  },
});

/** A zone's name as the browser spells it, if there is such a zone. */
function zoneNamed(timeZone: string): string | undefined {
  try {
    const name = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
    // Newer versions of Node take "+02:00" too, and a contract must mean the same on all.
    return /^[a-z]/i.test(name) ? name : undefined;
  } catch {
    return undefined;
  }
}
