import ignore from "ignore";

/** Where GitHub and GitLab look, in their order. */
export const CODEOWNERS_PATHS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"];

/** One line of CODEOWNERS. */
export interface OwnerRule {
  pattern: string;
  /** None means that the paths have no owner. */
  owners: string[];
  /** GitLab's section, or the empty name. */
  section: string;
}

const OWNER = /^(@@?[\w./-]+|[^\s@]+@[^\s@]+)$/;

/** Reads CODEOWNERS. A line that names something other than owners is passed over, as GitHub does, and is named. */
export function parseCodeowners(path: string, text: string): { rules: OwnerRule[]; notices: string[] } {
  if (text.includes("\0")) return { rules: [], notices: [`${path} is ignored: it is not UTF-8. Save it as UTF-8.`] };
  const rules: OwnerRule[] = [];
  const notices: string[] = [];
  let section = { name: "", owners: [] as string[] };
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.replace(/(^|\s)#.*/, "").trim();
    if (!line) continue;
    const heading = /^\^?\[([^\]]+)\](?:\[\d+\])?(?=\s|$)/.exec(line);
    const pattern = heading?.[0] ?? /^(?:\\.|\S)+/.exec(line)?.[0] ?? "";
    const owners = line
      .slice(pattern.length)
      .split(/[\s,]+/)
      .filter(Boolean);
    const stray = owners.find((owner) => !OWNER.test(owner));
    if (stray) {
      notices.push(`${path}:${index + 1} is ignored: "${stray}" is not a @user, an @org/team or an email address.`);
    } else if (heading) section = { name: heading[1]?.toLowerCase() ?? "", owners };
    else rules.push({ pattern, owners: owners.length > 0 ? owners : section.owners, section: section.name });
  }
  return { rules, notices };
}

/** The owners of a path from the repository's root. In each section, the last rule that matches decides. */
export function ownersOf(rules: OwnerRule[], path: string): string[] {
  const bySection = new Map<string, string[]>();
  for (const { pattern, owners, section } of rules) if (matches(pattern, path)) bySection.set(section, owners);
  return [...new Set([...bySection.values()].flat())];
}

function matches(pattern: string, path: string): boolean {
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern);
  // Unlike in .gitignore, `docs/*` does not reach into the folders under docs.
  const inMatchedFolder = pattern.endsWith("/*") && matcher.ignores(path.replace(/[^/]+\/?$/, "") || "./");
  return matcher.ignores(path) && !inMatchedFolder;
}
