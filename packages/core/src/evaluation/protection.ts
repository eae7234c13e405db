import type { CriterionResult } from "../results";
import { currentSprint, finalRound, type RunState, type SprintState } from "../run/state";
import { bullets } from "../text";
import type { History } from "../workspace";
import { PROTECTION_GATE } from "./evaluation";

type Scripts = Record<string, unknown> | undefined;

/** Where the common languages keep their tests. */
const TEST_FILES = [
  "**/{test,tests,Tests,*.Tests,__tests__,__snapshots__,testdata,androidTest,e2e}/**",
  "**/*.{test,spec,cy,e2e,e2e-spec}.*",
  "**/{test,tests,*_test,*_tests}.*",
  "**/{test_*,tests_*}.{py,rb,c,cc,cpp,sh}",
  "**/{test-*,*-test}.{js,cjs,mjs,ts}",
  "**/conftest.py",
  "**/*_spec.{rb,lua,js}",
  "**/spec/**/*.rb",
  "**/*{Test,Tests}.{java,kt,scala,groovy,cs,fs,php,swift}",
  "**/*.{feature,bats}",
];
/** The names that a type check goes by in a package.json. The first that is there is the one that is run. */
export const TYPE_CHECK_SCRIPTS = ["typecheck", "type-check", "check-types", "check:types", "tsc"];
/** The app's commands and the audits that gate mean whatever these scripts say. Each is a list of its names. */
const SCRIPTS = [
  ...["start", "build", "test"].flatMap((name) => [[`pre${name}`], [name], [`post${name}`]]),
  TYPE_CHECK_SCRIPTS,
];

/**
 * The commit that protected files are held to, and the changes that were approved since.
 * It is the sprint's base, unless an earlier sprint failed with such a file changed and so left the change in that base.
 */
export function protectedAt(state: RunState): Pick<SprintState, "base" | "approved"> {
  let { base, approved } = currentSprint(state);
  for (const earlier of state.sprints.slice(0, -1).reverse()) {
    if (!finalRound(earlier)?.criteria.some(({ id }) => id === PROTECTION_GATE)) break;
    base = earlier.base;
    approved = { ...earlier.approved, ...approved };
  }
  return { base, approved };
}

/** The protected paths that a commit changes without approval. */
export async function violations(history: History, state: RunState, commit: string): Promise<string[]> {
  const { base, approved } = protectedAt(state);
  const { protect } = state.settings;
  const tests = await history.changes(base, commit, TEST_FILES);
  const named = protect.length > 0 ? await history.changes(base, commit, protect) : [];
  const changed = new Set([...tests.filter(({ status }) => status !== "added"), ...named].map(({ path }) => path));

  const found: string[] = [];
  for (const path of changed) {
    const approvedAt = Object.hasOwn(approved, path) && approved[path];
    if (!approvedAt || (await history.diff(approvedAt, commit, [path])) !== "") found.push(path);
  }
  for (const { path, status } of await history.changes(base, commit, ["**/package.json"])) {
    if (status === "added" || changed.has(path)) continue;
    const [before, after] = await Promise.all(
      [approved[path] ?? base, commit].map((at) => scriptsOf(history, at, path)),
    );
    if (changesScripts(before, after)) found.push(path);
  }
  return found;
}

/** A failed gate if a commit changes something protected, and otherwise nothing. */
export async function protectionResults(history: History, state: RunState, commit: string): Promise<CriterionResult[]> {
  const paths = await violations(history, state, commit);
  if (paths.length === 0) return [];
  const feedback = `These are protected, and were changed (in a package.json, it is the start, build, type-check and test scripts):
${bullets(paths)}
Put them back as they were at commit ${protectedAt(state).base.slice(0, 10)}. If the spec needs the change, keep it and raise a dispute with the path as its id.`;
  const description =
    "Existing tests, protected files and the app's commands change only with the evaluator's approval.";
  return [{ id: PROTECTION_GATE, description, kind: "gate", status: "failed", feedback }];
}

/** Whether a package.json has lost or changed a script that a gate rests on. */
export function changesScripts(before: Scripts, after: Scripts): boolean {
  return SCRIPTS.some((names) => {
    const [was, is] = [before, after].map((scripts) => names.map((name) => scripts?.[name]).find(isSet));
    return was !== undefined && was !== is;
  });
}

/** What `npm init` writes for `test` runs nothing, so replacing it weakens nothing. */
function isSet(script: unknown): boolean {
  return typeof script === "string" && script !== "" && !script.includes("no test specified");
}

async function scriptsOf(history: History, commit: string, path: string): Promise<Scripts> {
  const text = await history.read(commit, path);
  try {
    return JSON.parse(text?.trim() ?? "{}").scripts;
  } catch {
    return undefined;
  }
}
