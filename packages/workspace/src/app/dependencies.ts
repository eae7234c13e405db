const MANIFEST =
  /(^|\/)(package\.json|package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|\.pnpmfile\.cjs|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc(\.yml)?|\.nvmrc|binding\.gyp|[^/]*(requirements|constraints)[^/]*\.(txt|in)|requirements\/[^/]+|pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock|\.python-version|go\.(mod|sum)|Cargo\.(toml|lock)|Gemfile(\.lock)?|composer\.(json|lock)|[^/]+\.(patch|prisma|tgz|whl))$/;

/** A manifest by which fetching also runs or copies the project's own code. */
const BUILDS_IN_NPM = /"((pre|post)?(install|prepare)|prepublish)"\s*:|"file:|"injected"/;
const BUILDS_IN_PIP = /^\s*(-e|--editable|\.|\/|file:|[\w-]+\/)|@\s*file:/m;
/** An included file that is not named like a manifest could change unnoticed. */
const INCLUDES_IN_PIP = /^\s*(-[rc]|--requirement|--constraint)(?!.*(requirements|constraints)[^/\n]*\.(txt|in))/m;

const FLAGS = String.raw`(\s+--?[\w=.:/-]+)*`;
const PATH = String.raw`[\w./-]+`;
const PIP = String.raw`(${PATH}\/)?(pip3?|python[\d.]* -m pip|uv pip)`;

/** Commands whose result depends on the manifests alone. */
const FETCHES = new RegExp(
  `^(${[
    String.raw`(npm|pnpm|yarn|bun)(\s+(--prefix|--dir|-C)\s+${PATH})?\s+(ci|install|i)(\s+(--prefix|--dir|-C)\s+${PATH}|\s+--?[\w=.:/-]+)*`,
    `yarn${FLAGS}`,
    String.raw`(python[\d.]* -m|uv) venv${FLAGS}(\s+${PATH})?${FLAGS}`,
    String.raw`${PIP} install(\s+(-r\s+[\w./-]*(requirements|constraints)[\w./-]*|(-t|--target)\s+${PATH}|-q+|-U|--(quiet|upgrade|user|no-[\w-]+|disable-pip-version-check)|[a-zA-Z][\w-]*(==[\w.]+)?))+`,
    "go mod download",
    `cargo fetch${FLAGS}`,
  ].join("|")})$`,
);

/** Commands that only set the scene for the next. */
const MOVES = new RegExp(String.raw`^(cd\s+${PATH}|(source|\.)\s+${PATH}/activate)$`);

/** The files of a commit that say what its dependencies are. */
export function isManifest(path: string): boolean {
  return MANIFEST.test(path);
}

/** Whether a manifest makes the install depend on the project's source, as a `prepare` script does. */
export function buildsOnInstall(path: string, text: string): boolean {
  if (path.endsWith("binding.gyp")) return true;
  if (path.endsWith("package.json")) return BUILDS_IN_NPM.test(text);
  return /requirements/.test(path) && (BUILDS_IN_PIP.test(text) || INCLUDES_IN_PIP.test(text));
}

/**
 * Divides an install command into its opening `fetch` of dependencies, which need not be repeated while the manifests
 * stand, and the `rest`, which may read any source file and so runs for every commit. In doubt, it is all `rest`.
 */
export function splitInstall(command: string): { fetch?: string; rest?: string } {
  // With `a && b || c` or `a && b &`, what follows changes the meaning of what came before.
  if (/\|\||(?<![&>])&(?![&>])|\n/.test(command)) return { rest: command };
  const steps = command.split("&&").map((step) => {
    const [, open = "", text = "", close = ""] = /^([\s(]*)(.*?)([\s)]*)$/.exec(step) ?? [];
    return { whole: step, skipped: `${open}true${close}`, fetches: FETCHES.test(text), moves: MOVES.test(text) };
  });
  const other = steps.findIndex(({ fetches, moves }) => !fetches && !moves);
  const opening = other === -1 ? steps : steps.slice(0, other);
  if (!opening.some(({ fetches }) => fetches)) return { rest: command };
  if (other === -1) return { fetch: command };

  const fetch = opening.map(({ whole }) => whole).join("&&");
  const unclosed = fetch.split("(").length - fetch.split(")").length;
  return {
    fetch: fetch.trim() + ")".repeat(Math.max(unclosed, 0)),
    rest: steps.map((step, index) => (index < other && step.fetches ? step.skipped : step.whole)).join("&&"),
  };
}
