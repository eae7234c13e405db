import type { Check, Step } from "@sparloop/core";
import { isRecord, shorten } from "../checks/values";
import { COVERAGE_LIMIT } from "./limits";

/**
 * What a criterion's checks do, on one line, so that the judge tries something else. Hidden checks are only counted,
 * because what the judge writes reaches the generator. Steps other than `allowed` may quote the source.
 */
export function coverageOf(checks: Check[], allowed: string[]): string | undefined {
  const visible = checks.filter(({ hidden }) => !hidden);
  const steps = visible.flatMap((check) => check.steps).filter((step) => allowed.includes(step.do));
  const done = new Set(steps.filter((step) => !/^(expect|use$)/.test(step.do)).map(wordStep));
  const users = new Set(steps.map((step) => step.as ?? "")).size;
  const hidden = checks.length - visible.length;
  const parts = [
    shorten([...done].join(", "), COVERAGE_LIMIT),
    users > 1 && `${users} users`,
    hidden && `${hidden} hidden`,
  ];
  return parts.filter(Boolean).join("; ") || undefined;
}

function wordStep({ do: kind, method = "GET", path, target, value, key }: Step): string {
  const { name, label, placeholder, text } = isRecord(target) ? target : ({} as Record<string, unknown>);
  const quoted = [name ?? label ?? placeholder ?? text, value ?? key]
    .filter((part) => typeof part === "string")
    .map((part) => JSON.stringify(shorten(part, 30)));
  return [kind === "request" ? method : kind, path, quoted.join("=")].filter(Boolean).join(" ");
}
