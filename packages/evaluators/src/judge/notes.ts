import { type Evidence, messageOf, type StepContext } from "@sparloop/core";
import { wasInterrupted } from "../browser/page-activity";
import { type PageSession, pageOf } from "../browser/page-session";
import { PageFault } from "../browser/settling";
import { shorten } from "../checks/values";
import type { Observation, Picture } from "./notebook";

/** An observation while it is being made. */
export interface Notes {
  lines: string[];
  remarks: string[];
  pictures: Picture[];
  stored: Evidence[];
  /** The answer to some set-up request is given only in part. */
  cutShort?: boolean;
}

/** Notes with nothing in them. */
export function blankNotes(): Notes {
  return { lines: [], remarks: [], pictures: [], stored: [] };
}

/** Finished notes, with what was done to make them. */
export function observationOf(label: string, input: unknown, { lines, remarks, pictures, stored }: Notes): Observation {
  return { label, input, seen: lines.join("\n"), remarks, pictures, stored };
}

/** Works on a user's page. One that hangs or keeps navigating is noted, and is no reason to lose what came before. */
export async function withPage<Result>(
  whose: StepContext,
  notes: Notes,
  work: (page: PageSession) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work(await pageOf(whose));
  } catch (error) {
    if (!(error instanceof PageFault || wasInterrupted(error))) throw error;
    notes.lines.push(`the page could not be read: ${shorten(messageOf(error), 200)}`);
    return undefined;
  }
}
