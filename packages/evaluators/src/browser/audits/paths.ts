import type { Contract } from "@sparloop/core";

const MAX_PATHS = 4;

/**
 * The pages to audit: `/`, and the first few that the contract's `goto` steps spell out.
 * Hidden checks are left out, because an audit's feedback goes to the generator.
 */
export function pathsOf({ criteria, flows = {} }: Contract): string[] {
  const checks = criteria.flatMap((criterion) => criterion.checks ?? []).filter((check) => !check.hidden);
  const paths = [...checks.flatMap((check) => check.steps), ...Object.values(flows).flat()].flatMap((step) =>
    step.do === "goto" && step.service === undefined && typeof step.path === "string" ? [step.path] : [],
  );
  const literal = paths.filter((path) => /^\/(?![/\\])/.test(path) && !path.includes("{{"));
  const distinct = new Map<string, string>();
  for (const path of ["/", ...literal]) {
    const page = path.replace(/\?[^#]*/, "");
    if (!distinct.has(page)) distinct.set(page, path);
  }
  return [...distinct.values()].slice(0, MAX_PATHS);
}
