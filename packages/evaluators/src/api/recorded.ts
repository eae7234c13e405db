import type { App } from "@sparloop/core";
import type { SeenResponse } from "./openapi-audit-validator";

const MAX_RECORDED = 500;
const MAX_RECORDED_CHARACTERS = 200_000;

/** The answers that steps got from each app, for the audit of its OpenAPI document. */
export const recorded = new WeakMap<App, SeenResponse[]>();

/** Keeps an answer that a step got. It is forgotten with the app. */
export function recordResponse(app: App, response: SeenResponse): void {
  const responses = recorded.get(app) ?? [];
  if (responses.length < MAX_RECORDED && response.text.length <= MAX_RECORDED_CHARACTERS) responses.push(response);
  recorded.set(app, responses);
}
