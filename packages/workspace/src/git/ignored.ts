const ENV_FILES = [".env", ".env.local", ".env.*.local"];

/** What no checkpoint takes in, whatever `.gitignore` says. A file that is already tracked stays tracked. */
export const NEVER_COMMITTED: string[] = [
  ".harness",
  "node_modules",
  ".venv/",
  "__pycache__/",
  ".pytest_cache/",
  ".mypy_cache/",
  ".ruff_cache/",
  ".DS_Store",
  ...ENV_FILES,
];

/** Undoes {@link NEVER_COMMITTED} for the files that a person would miss. */
export const WITH_ENV_FILES: string[] = ENV_FILES.map((pattern) => `!${pattern}`);

/** What is also left out when a folder of the user's is committed for the first time. */
export const LIKELY_SECRETS: string[] = [
  ".env*",
  "*.env",
  "!.env.example",
  "!.env.sample",
  "!.env.template",
  ".dev.vars",
  "*.pem",
  "*.key",
  "*.p12",
  "*.pfx",
  "*.jks",
  "*.keystore",
  "*.tfstate",
  "*.tfvars",
  "id_rsa*",
  "id_ecdsa*",
  "id_ed25519*",
  ".npmrc",
  ".pypirc",
  ".netrc",
  ".pgpass",
  ".git-credentials",
  ".ssh/",
  ".aws/",
  ".gnupg/",
  "credentials.json",
  "service-account*.json",
  "secrets.json",
  "secrets.toml",
  "secrets.y*ml",
];

/** The ignore pattern that matches one path, given from the top of the repository, and no other. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;
}
