import { clip, paragraphs } from "@sparloop/core";
import type { CallResult, Message, ToolCall } from "./model";
import { afterHandoff, HANDOFF_REQUEST, IMAGES_LEFT_OUT, IMAGES_NOT_CARRIED, RESULTS_CUT } from "./prompts";
import { estimateMessage, imagesOf } from "./size";
import { newThread, type Thread } from "./thread";

/** The rest of the window is room for the model's reply, and for the error of our estimate. */
const FULL_AT = 0.75;
/** Notes are a short reply, so the request for them may fill more of the window. */
const NOTES_FIT_AT = 0.9;
// Providers take requests of 20 to 32 MB, with 100 images.
const MAX_IMAGE_BYTES = 16_000_000;
const MAX_IMAGES = 90;
const RECENT_CALLS = 8;

/** Carries a task from a conversation that has filled up to a new one. */
export interface Handoff {
  /** Whether the thread has to end before its next message. */
  isDue(thread: Thread<unknown>): boolean;
  /** Whether the thread can take its next message whole, if only notes are to follow. */
  fitsNotes(thread: Thread<unknown>): boolean;
  /** The provider found the thread too long. The handoff is due now, and later ones come before this size. */
  overflowed(thread: Thread<unknown>): void;
  /** Remembers a reply's calls, the last few of which the new conversation is shown. */
  remember(calls: ToolCall[], results: CallResult[]): void;
  /** Remembers a person's messages, all of which the new conversation is shown. */
  rememberMessages(messages: string[]): void;
  /** The new conversation. Without notes, those of the handoff before are used again. */
  restart<Block>(notes: string): Thread<Block>;
}

/** Watches over the conversations of one task. */
export function createHandoff(prompt: string, contextWindow: number): Handoff {
  let window = contextWindow;
  let forced = false;
  let lastNotes = "";
  let recent: string[] = [];
  const messages: string[] = [];
  const sizeOf = (thread: Thread<unknown>): number => thread.tokens + estimateMessage(thread.next);

  function exceeds(thread: Thread<unknown>, share: number): boolean {
    const images = [...thread.history.map(({ sent }) => sent), thread.next].flatMap(imagesOf);
    const bytes = images.reduce((sum, image) => sum + image.data.length, 0);
    return forced || sizeOf(thread) > window * share || images.length > MAX_IMAGES || bytes > MAX_IMAGE_BYTES;
  }

  return {
    isDue: (thread) => thread.history.length > 0 && exceeds(thread, FULL_AT),
    fitsNotes: (thread) => !exceeds(thread, NOTES_FIT_AT),
    overflowed(thread) {
      forced = true;
      window = Math.min(window, sizeOf(thread));
    },
    remember(calls, results) {
      // Together they take about a tenth of the window.
      const room = Math.min(4000, Math.ceil(window / 30));
      const lines = results.map(({ name, text, images }, index) => {
        const call = `${name} ${clip(JSON.stringify(calls[index]?.input ?? {}), room / 2)}`;
        return [call, clip(text, room), ...(images?.length ? [IMAGES_NOT_CARRIED] : [])].join("\n");
      });
      recent = [...recent, ...lines].slice(-RECENT_CALLS);
    },
    rememberMessages(arrived) {
      messages.push(...arrived);
    },
    restart(notes) {
      forced = false;
      lastNotes = notes.trim() || lastNotes;
      return newThread(afterHandoff({ prompt, messages, notes: lastNotes, recentCalls: paragraphs(...recent) }));
    },
  };
}

/** The message that asks for notes. Unless it `fits`, its results are cut short, and it says so. */
export function askForNotes(message: Message, fits: boolean): Message {
  if (fits) return { ...message, text: paragraphs(message.text, HANDOFF_REQUEST) };
  const results = withoutImages(message).results.map((result) => ({ ...result, text: clip(result.text, 400) }));
  return { results, text: paragraphs(message.text, results.length > 0 && RESULTS_CUT, HANDOFF_REQUEST) };
}

/** The message with a note in place of its images. */
export function withoutImages(message: Message): Message {
  const results = message.results.map(({ images, ...result }) =>
    images?.length ? { ...result, text: paragraphs(result.text, IMAGES_LEFT_OUT) } : result,
  );
  return { ...message, results };
}
