import { distance } from "fastest-levenshtein";
import type { Page } from "playwright-core";
import { shorten } from "../checks/values";
import { treeOf } from "./frames";
import { candidates, type Matches, matchesOf } from "./matches";
import { describeTarget, type Target } from "./target";

const MOST_LISTED = 6;

/** Why nothing matches a target, with what the page has that comes nearest. */
export async function explainNoMatch(page: Page, target: Target): Promise<string> {
  const outer = target.within && (await matchesOf(page, target.within));
  if (target.within && outer?.count === 0) {
    return `Nothing matches its "within", ${describeTarget(target.within)}. ${await explainNoMatch(page, target.within)}`;
  }
  if (target.nth !== undefined) {
    const { count } = await matchesOf(page, { ...target, nth: undefined });
    if (count > 0) return `Without "nth", which counts from 0, ${count} match.`;
  }
  const anywhere = candidates(outer?.groups[0]?.all ?? page.mainFrame(), target, target.exact, true);
  const hidden = await anywhere.filter({ hasText: target.hasText, visible: false }).count();
  const nearest = nearestLines(await treeOf(page, 5000), target);
  return [
    hidden > 0 && `${hidden} would match but ${hidden === 1 ? "is" : "are"} not rendered.`,
    nearest.length > 0 ? `Nearest on the page: ${nearest.join("; ")}` : "The page is empty.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The elements of an ambiguous target, in order. */
export async function listMatches({ each, count }: Matches): Promise<string> {
  const lines = await Promise.all(
    each
      .slice(0, MOST_LISTED)
      .map(async (match, index) => {
        const tree = await match.ariaSnapshot({ timeout: 2000 });
        const text = tree.replace(/^\s*- /gm, "") || (await match.textContent({ timeout: 2000 })) || "";
        return `${index}: ${shorten(text, 100) || "an element with no text"}`;
      })
      .map((line) => line.catch(() => "gone")),
  );
  return [...lines, ...(count > MOST_LISTED ? ["…"] : [])].join("; ");
}

/** The lines of an accessibility tree that are most like a target, by their words and their role. */
function nearestLines(tree: string, target: Target): string[] {
  const { role, name, label, placeholder, text, hasText, testId, css } = target;
  const wanted = wordsOf([name, label, placeholder, text, hasText, testId, css].join(" "));
  const roles = role ?? (label || placeholder ? "textbox|combobox|checkbox|spinbutton|searchbox|radio" : undefined);
  const lines = tree
    .split("\n", 3000)
    .map((line) => shorten(line.replace(/^\s*- |:$/g, ""), 100))
    .filter((line) => line && !line.startsWith("/url"));
  const score = (line: string): number => {
    const words = wordsOf(line.replace(/^\S+/, ""));
    const likeness = (word: string): number =>
      Math.max(0, ...words.map((other) => 1 - distance(word, other) / Math.max(word.length, other.length)));
    const shared = wanted.reduce((sum, word) => sum + likeness(word) ** 3, 0) / (wanted.length || 1);
    const sameRole = roles !== undefined && new RegExp(`^'?(${roles})\\b`).test(line);
    return shared + (sameRole ? 0.4 : 0) + (/^(alert|status)/.test(line) ? 0.5 : 0) + (words.length > 0 ? 0.01 : 0);
  };
  return [...new Set(lines)]
    .map((line) => ({ line, score: score(line) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LISTED)
    .map(({ line }) => line);
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 20);
}
