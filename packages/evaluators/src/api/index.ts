import type { Evaluator } from "@sparloop/core";
import { openApiAudit } from "./openapi-audit";
import { parallel } from "./parallel";
import { request } from "./request";

/** Checks an app over HTTP, with the steps `request` and `parallel`, and holds it to its OpenAPI document. */
export function api(): Evaluator {
  return { name: "api", steps: { request, parallel }, audits: [openApiAudit] };
}
