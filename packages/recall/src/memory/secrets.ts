const MARK = "[redacted]";
const SECRET_NAME =
  "(?:password|passwd|pwd|passphrase|secret|token|credentials?|(?:api|access|account|private|secret|signing)[-_]?key)";

/** The first group is the lead-in, and stays. */
const PATTERNS = [
  /()-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|$)/gs,
  /()\b(?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|pypi-|AIza)(?=[\w-]{0,200}[A-Z\d])[\w-]{20,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /()\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]*:)[^\s/]+(?=@)/g,
  /(\bBearer\s+|\bauthorization["']?\s*[:=]\s*["']?(?:Basic|Token)\s+)(?![a-z]+\b(?![-.=]\w))[\w.~+/=-]{8,}/gi,
  /(\b(?:Bearer|Basic)\s+)(?=[a-zA-Z]*[a-z][A-Z])[a-zA-Z]{16,}=*/g,
  /(\b(?:set-)?cookie["']?\s*:\s*["']?[\w.-]+=)[^\r\n"']+/gi,
  new RegExp(String.raw`(${SECRET_NAME}\\?["']?\s*[:=]\s*\\?(["']))(?:(?!\\?\2).)+`, "gi"),
  new RegExp(String.raw`(${SECRET_NAME}\s*=\s*|--${SECRET_NAME}\s+)(?![$=<{[])[^\s"'\\;&,]+`, "gi"),
  // In prose, "Unexpected token: else" and "the password is required" are common, so the value must not be a word.
  new RegExp(String.raw`(${SECRET_NAME}(?:\s*:|\s+is)\s*)(?![$<{[])(?=[^\s"',;]{0,200}[\d@#!%*])[^\s"',;]{6,}`, "gi"),
];

/** Replaces what looks like a key, a token or a password. It goes by shape, so a secret that looks like prose stays. */
export function stripSecrets(text: string): string {
  return PATTERNS.reduce((rest, pattern) => rest.replace(pattern, `$1${MARK}`), text);
}
