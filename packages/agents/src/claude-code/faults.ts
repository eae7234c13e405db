import { type ErrorCode, SparloopError } from "@sparloop/core";
import { classify } from "../loop/fault";
import type { Message } from "./sdk";

const SIGN_IN: [ErrorCode, string] = ["credentials", "Sign in with `claude auth login`, or set ANTHROPIC_API_KEY."];
const PAY: [ErrorCode, string] = ["spend-cap", "Add credit or raise the account's limit, and resume the run."];

/** By the kinds that the SDK gives its errors. */
const KNOWN: Record<string, [ErrorCode, string]> = {
  authentication_failed: SIGN_IN,
  oauth_org_not_allowed: SIGN_IN,
  verification_required: SIGN_IN,
  cloud_credential_error: ["credentials", "Renew the credentials of the cloud provider."],
  account_on_hold: PAY,
  billing_error: PAY,
  credits_required: PAY,
  model_not_found: ["misuse", "Check the `model` option."],
};

/** The error for a fault of the given kind. `said` is only shown: it never decides the code. */
export function faultOf(kind: string, said: string): SparloopError {
  const [code, next] = KNOWN[kind] ?? ["provider", "Resume the run to try again."];
  return new SparloopError(code, `Claude Code failed (${kind}): ${said.replace(/\.?\s*$/, ".")} ${next}`);
}

/** Whether the provider refused for want of money. Claude Code takes most such refusals for other faults. */
export function isSpendCap(result: Extract<Message, { type: "result" }>): boolean {
  const { api_error_status: status, api_error_code: code, result: message = "" } = result;
  return classify({ status: status ?? undefined, codes: [code], message }, result).kind === "spend-cap";
}
