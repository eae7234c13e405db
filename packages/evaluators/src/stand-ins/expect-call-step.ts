import { defineStep, type RecordedCall } from "@sparloop/core";
import { z } from "zod";
import { jsonExpectSchema, jsonMismatch, saveFromJson, saveSchema } from "../checks/json-path";
import { denies, type Matcher, matcherSchema, placeIn, textMismatch } from "../checks/matcher";
import { excerpt } from "../checks/values";
import { timeoutSchema } from "../checks/waiting";
import { awaitCalls, filterFields, picksAnyones, wordFilter } from "./calls";

const input = z.strictObject({
  ...filterFields,
  count: z.int().nonnegative().optional(),
  text: matcherSchema.optional(),
  json: jsonExpectSchema.optional(),
  headers: z.record(z.string(), matcherSchema).optional(),
  save: saveSchema.optional(),
  timeoutMs: timeoutSchema,
});

interface Expectation {
  matcher: Matcher;
  wrongIn(call: RecordedCall): string | undefined;
}

/**
 * Waits for a call that the app made to a stand-in during this check, or for exactly `count` calls. For `llm`, `text`
 * is the whole prompt, whichever provider the app uses.
 */
export const expectCall = defineStep({
  description:
    "{service, when?, method?, path?, count?, text?, json?, headers?, save?} waits for a call that the app made to a " +
    "stand-in during this check, or for exactly `count`. One of them must match `text` (the body; for llm, the whole " +
    "prompt as plain text), `json` (the body, or the fields of a form or query) and `headers`. A denial must hold for all.",
  input,
  standIn: { field: "service" },
  writes: false,
  forJudge: true,
  alone: picksAnyones,
  saves: ({ save = {} }) => Object.keys(save),
  run(given, context) {
    const { service, when, method, path, save } = given;
    const what = `a call to "${service}"${wordFilter(given)}`;
    const expectations = expectationsOf(given);
    const wrongs = (call: RecordedCall): string[] => expectations.flatMap(({ wrongIn }) => wrongIn(call) ?? []);
    return awaitCalls(
      {
        ...given,
        what,
        pick: (standIn) => standIn.calls({ when, method, path, since: context.startedAt }),
        denials: expectations
          .filter(({ matcher }) => denies(matcher))
          .map(
            ({ wrongIn }) =>
              (call) =>
                wrongIn(call) !== undefined,
          ),
        assess(calls) {
          const call = (calls.findLast((one) => wrongs(one).length === 0) ?? calls.at(-1)) as RecordedCall;
          const wrong = wrongs(call).join("; ") || saveFromJson(save, call.json, context);
          const place = placeIn(call.summary, given.text ?? when ?? null);
          return { observed: excerpt(call.summary, place, 900), ...(wrong && { failure: `${what}: ${wrong}` }) };
        },
      },
      context,
    );
  },
});

function expectationsOf({ text, json = {}, headers = {} }: z.infer<typeof input>): Expectation[] {
  const onText = (part: string, matcher: Matcher, read: (call: RecordedCall) => string | undefined): Expectation => ({
    matcher,
    wrongIn: (call) => textMismatch(matcher, read(call))?.replace(/^/, () => `${part}: `),
  });
  return [
    ...(text === undefined ? [] : [onText("text", text, (call) => call.text)]),
    ...Object.entries(headers).map(([name, matcher]) =>
      onText(`header ${name}`, matcher, (call) => call.headers?.[name.toLowerCase()]),
    ),
    ...Object.entries(json).map(
      ([path, matcher]): Expectation => ({
        matcher,
        wrongIn: (call) => jsonMismatch({ [path]: matcher }, call.json ?? null),
      }),
    ),
  ];
}
