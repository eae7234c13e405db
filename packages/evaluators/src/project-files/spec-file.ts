import type { Feature, Project } from "@sparloop/core";

const FEATURE = /^### +(.*?) +\(([^()\s]+)\) *$/;

/**
 * Reads `spec.md` back. A feature is a section headed `### Title (id)` under `## Features`, and all else is prose,
 * so that nothing which a person adds is lost.
 */
export function parseSpec(markdown: string): Omit<Project["spec"], "pages"> {
  const lines = markdown.trim().split(/\r\n?|\n/);
  const title = /^# +(.*)/.exec(lines[0] ?? "")?.[1]?.trim();
  const prose: string[] = [];
  const features: (Feature & { lines: string[] })[] = [];
  let [target, isFenced, featuresAt] = [prose, false, -1];
  for (const line of lines.slice(title ? 1 : 0)) {
    if (/^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    const [, name, id] = (!isFenced && featuresAt >= 0 && FEATURE.exec(line)) || [];
    if (name && id && !features.some((one) => one.id === id)) {
      // The heading is written again with the features, unless prose of its own stands under it.
      if (features.length === 0 && prose.slice(featuresAt + 1).every((one) => !one.trim())) prose.length = featuresAt;
      target = [];
      features.push({ id, title: name, description: "", stories: [], lines: target });
      continue;
    }
    if (!isFenced && /^##? /.test(line)) {
      target = prose;
      if (/^## +Features *$/i.test(line)) featuresAt = prose.length;
    }
    target.push(line);
  }
  return {
    title: title ?? "The product",
    text: prose.join("\n").trim(),
    features: features.map(({ lines: body, ...feature }) => ({ ...feature, description: body.join("\n").trim() })),
  };
}
