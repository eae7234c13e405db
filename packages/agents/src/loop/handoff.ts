import { type AgentTask, clip, clipLog, paragraphs, type ToolImage } from "@sparloop/core";
import type { CallResult, Message, ToolCall } from "./model";
import {
  afterHandoff,
  HANDOFF_REQUEST,
  IMAGES_LEFT_OUT,
  IMAGES_NOT_CARRIED,
  imagesCarried,
  RESULTS_CUT,
  userMessages,
} from "./prompts";
import { charactersIn, estimateMessage, imagesOf, TOKENS_PER_IMAGE } from "./size";
import { newThread, type Thread } from "./thread";

const FILLING_AT = 0.6;
/** The rest of the window is room for the model's reply, and for the error of our estimate. */
const FULL_AT = 0.75;
/** Notes are a short reply, so the request for them may fill more of the window. */
const NOTES_FIT_AT = 0.9;
// Providers take requests of 20 to 32 MB, with 100 images. These count as a full window.
const MAX_IMAGE_BYTES = 18_000_000;
const MAX_IMAGES = 100;
const RECENT_CALLS = 8;
/** How much of a new conversation the newest results may take, and their images again. */
const NEWEST_SHARE = 0.2;

/** Carries a task from a conversation that has filled up to a new one. */
interface Handoff {
  /** True once in each conversation, when it is time to tell the model that it is filling up. */
  isNear(thread: Thread<unknown>): boolean;
  /** Whether the thread has to end before its next message. */
  isDue(thread: Thread<unknown>): boolean;
  /** Whether the thread can take its next message whole, if only notes are to follow. */
  fitsNotes(thread: Thread<unknown>): boolean;
  /** The provider found the thread too long. The handoff is due now, and later ones come before this size. */
  overflowed(thread: Thread<unknown>): void;
  /** Remembers a reply's calls, the last few of which the new conversation is shown. */
  remember(calls: ToolCall[], results: CallResult[], askedForNotes: boolean): void;
  /** Remembers a person's messages, all of which the new conversation is shown. */
  rememberMessages(messages: string[]): void;
  /** A conversation that starts the task from its beginning. */
  afresh<Block>(): Thread<Block>;
  /** The new conversation. Without notes, those of the handoff before are used again. */
  restart<Block>(notes: string): Thread<Block>;
}

/** Watches over the conversations of one task. */
export function createHandoff(
  { prompt, images: attached }: Pick<AgentTask, "prompt" | "images">,
  contextWindow: number,
): Handoff {
  let window = contextWindow;
  let [forced, warned] = [false, false];
  let lastNotes = "";
  let recent: (CallResult & { input: unknown })[] = [];
  /** How many of the recent results the model has had no turn to act on. */
  let newest = 0;
  const messages: string[] = [];
  const sizeOf = (thread: Thread<unknown>): number => thread.tokens + estimateMessage(thread.next);

  function exceeds(thread: Thread<unknown>, share: number): boolean {
    return (
      forced ||
      fullness([...thread.history.map(({ sent }) => sent), thread.next].flatMap(imagesOf), sizeOf(thread)) > share
    );
  }

  function fullness(images: ToolImage[], tokens: number): number {
    const bytes = images.reduce((sum, image) => sum + image.data.length, 0);
    return Math.max(tokens / window, images.length / MAX_IMAGES, bytes / MAX_IMAGE_BYTES);
  }

  /** The last calls in words, and the pictures of the newest ones: as many as fit, and at least one. */
  function recentCalls(): { text: string; images: ToolImage[] } {
    // The older calls together take about a tenth of the window.
    const little = Math.min(4000, Math.ceil(window / 30));
    const much = Math.max(little, charactersIn((window * NEWEST_SHARE) / newest));
    const images: ToolImage[] = [];
    const lines = recent.map(({ name, input, text, images: own = [] }, index) => {
      const isNew = index >= recent.length - newest;
      const before = images.length;
      for (const image of isNew ? own : []) {
        if (images.length === 0 || fullness([...images, image], (images.length + 1) * TOKENS_PER_IMAGE) <= NEWEST_SHARE)
          images.push(image);
      }
      return [
        `${name} ${clip(JSON.stringify(input ?? {}), little / 2)}`,
        clipLog(text, isNew ? much : little),
        ...(images.length > before ? [imagesCarried(before + 1, images.length)] : []),
        ...(images.length - before < own.length ? [IMAGES_NOT_CARRIED] : []),
      ].join("\n");
    });
    return { text: paragraphs(...lines), images };
  }

  const isDue = (thread: Thread<unknown>): boolean => thread.history.length > 0 && exceeds(thread, FULL_AT);
  return {
    isNear(thread) {
      if (warned || thread.history.length === 0 || isDue(thread) || !exceeds(thread, FILLING_AT)) return false;
      warned = true;
      return true;
    },
    isDue,
    fitsNotes: (thread) => !exceeds(thread, NOTES_FIT_AT),
    overflowed(thread) {
      forced = true;
      window = Math.min(window, sizeOf(thread));
    },
    remember(calls, results, askedForNotes) {
      if (results.length === 0) return;
      // A model that is asked for notes may call a tool all the same, having had no proper look at the results before.
      newest = results.length + (askedForNotes ? newest : 0);
      const added = results.map((result, index) => ({ ...result, input: calls[index]?.input }));
      recent = [...recent, ...added].slice(-Math.max(RECENT_CALLS, newest));
    },
    rememberMessages(arrived) {
      messages.push(...arrived);
    },
    afresh: () => newThread(paragraphs(prompt, userMessages(messages)), attached),
    restart(notes) {
      [forced, warned] = [false, false];
      lastNotes = notes.trim() || lastNotes;
      const { text, images } = recentCalls();
      return newThread(afterHandoff({ prompt, messages, notes: lastNotes, recentCalls: text }), images);
    },
  };
}

/** The message that asks for notes. Unless it `fits`, its results are cut short, and it says so. */
export function askForNotes(message: Message, fits: boolean): Message {
  if (fits) return { ...message, text: paragraphs(message.text, HANDOFF_REQUEST) };
  const results = message.results.map(({ images: _later, ...result }) => ({
    ...result,
    text: clipLog(result.text, 600),
  }));
  return { results, text: paragraphs(message.text, results.length > 0 && RESULTS_CUT, HANDOFF_REQUEST) };
}

/** The message with a note in place of its images. */
export function withoutImages({ results, text, images }: Message): Message {
  return {
    results: results.map(({ images: own, ...result }) =>
      own?.length ? { ...result, text: paragraphs(result.text, IMAGES_LEFT_OUT) } : result,
    ),
    text: images?.length ? paragraphs(text, IMAGES_LEFT_OUT) : text,
  };
}
