import { clip, defineStep, type RecordedCall, type StepContext } from "@sparloop/core";
import { z } from "zod";
import { denies, type Matcher, matcherSchema, patternSchema, textMismatch } from "../checks/matcher";
import { savedPart } from "../checks/saved-part";
import { isRecord, show } from "../checks/values";
import { variableNameSchema } from "../checks/variable-name";
import { timeoutSchema } from "../checks/waiting";
import { awaitCalls, filterFields, picksAnyones, wordFilter } from "./calls";

const input = z.strictObject({
  to: z.string().min(1).optional(),
  when: filterFields.when,
  subject: matcherSchema.optional(),
  count: z.int().nonnegative().optional(),
  from: matcherSchema.optional(),
  text: matcherSchema.optional(),
  html: matcherSchema.optional(),
  attachments: matcherSchema.optional(),
  save: z.record(variableNameSchema, patternSchema).optional(),
  timeoutMs: timeoutSchema,
});

/** The fields of a call to `mail`. */
interface Mail {
  from: string;
  to: string[];
  subject: string;
  html?: string;
  attachments: string[];
}

const PARTS = ["from", "text", "html", "attachments"] as const;

/**
 * Waits for a mail that fits `to`, `subject` and `when`, or for exactly `count` mails. The newest must match the other
 * fields. `save` maps variables to regular expressions.
 */
export const expectMail = defineStep({
  description:
    "{to?, subject?, when?, count?, from?, text?, html?, attachments? (file names), save?: {variable: regular expression}} " +
    "waits for a mail sent during this check that fits `to`, `subject` and `when`, or for exactly `count`. The newest must " +
    'match the rest, and a denial there must hold for all. `text` has the links written out: save {"link": "(http\\\\S+)"}, and then go to the path "{{link}}".',
  input,
  standIn: "mail",
  writes: false,
  forJudge: true,
  alone: picksAnyones,
  saves: ({ save = {} }) => Object.keys(save),
  run(given, context) {
    const { to, when, subject } = given;
    const about = subject === undefined ? "" : ` with the subject ${show(subject, 80)}`;
    const what = `a mail${to ? ` to ${to}` : ""}${about}${wordFilter({ when })}`;
    const fits = (mail: Mail): boolean =>
      (to === undefined || mail.to.some((address) => address.toLowerCase() === to.toLowerCase())) &&
      (subject === undefined || !textMismatch(subject, mail.subject));
    return awaitCalls(
      {
        ...given,
        service: "mail",
        what,
        pick: (inbox) =>
          inbox
            .calls({ when, since: context.startedAt })
            .filter((call) => !wasRefused(call) && fits(call.json as Mail)),
        denials: PARTS.filter((part) => denies(given[part])).map(
          (part) => (call) => breaks(given[part] as Matcher, mailOf(call)[part]),
        ),
        assess(calls) {
          const newest = calls.at(-1) as RecordedCall;
          const seen = mailOf(newest);
          const wrongs = PARTS.flatMap((part) => {
            const wrong = given[part] === undefined ? undefined : textMismatch(given[part], seen[part]);
            return wrong ? `${part}: ${wrong}` : [];
          });
          const wrong = wrongs.join("; ") || saveFrom(`${seen.text}\n${seen.subject}`, given.save ?? {}, context);
          return { observed: clip(newest.summary, 1500), ...(wrong && { failure: `${what}: ${wrong}` }) };
        },
      },
      context,
    );
  },
});

function mailOf({ json, text }: RecordedCall): Mail & { text: string } {
  return { ...(json as Mail), text };
}

/** Only the newest mail need have the part, or meet the conditions that stand beside a `not`. */
function breaks(matcher: Matcher, part: string | string[] | undefined): boolean {
  const denial = isRecord(matcher) && matcher.not !== undefined ? { not: matcher.not as Matcher } : matcher;
  return part !== undefined && textMismatch(denial, part) !== undefined;
}

function wasRefused({ stub: { status = 250, fault } = {} }: RecordedCall): boolean {
  return status >= 400 || fault !== undefined;
}

/** Saves each pattern's first group, or all that it matches. It returns a failure if one matches nothing. */
function saveFrom(text: string, patterns: Record<string, string>, context: StepContext): string | undefined {
  for (const [name, pattern] of Object.entries(patterns)) {
    const value = savedPart(pattern, text);
    if (value === undefined) return `expected text that matches /${pattern}/ to save as "${name}", saw ${show(text)}`;
    // As in a mail program, a link ends before the punctuation around it.
    context.save(name, /^https?:\/\/\S+$/.test(value) ? value.replace(/[.,;:!?'")\]>]{1,8}$/, "") : value);
  }
  return undefined;
}
