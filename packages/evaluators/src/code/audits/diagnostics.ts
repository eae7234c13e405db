import type { Problem } from "./failure-keys";

const FORMATS = [
  // tsc, plain and pretty
  /^(?<file>\S.*?)(?:\(\d+,\d+\):|:\d+:\d+ -) error (?<text>TS\d+: .*)$/,
  // Biome
  /^(?<file>\S+?):\d+:\d+ (?<text>(?:lint|assist)\/\S+|parse)\b/,
  // mypy, pyright, ruff, go vet, esbuild, and others that follow the C compiler
  /^\s*(?<file>[^\s:]+\.\w+):\d+(?::\d+)?(?::| -) (?!warning|note|info)(?<text>\S.*)$/,
];
/** ESLint's default format gives the file on a line of its own, and its messages under it. */
const FILE_HEADING = /^\S+\.\w+$/;
const UNDER_HEADING = /^\s+\d+:\d+\s+error\s+(?<text>.*)$/;

/** The errors in a compiler's or a linter's output, keyed by file and message, so that moving a line changes nothing. */
export function readDiagnostics(output: string): Problem[] {
  const problems: Problem[] = [];
  let heading = "";
  for (const line of output.split("\n")) {
    if (FILE_HEADING.test(line)) heading = line;
    const found = [...FORMATS, UNDER_HEADING].map((format) => format.exec(line)?.groups).find(Boolean);
    if (!found) continue;
    const key = `${found.file ?? heading}: ${found.text?.replace(/\s+/g, " ").trim()}`;
    problems.push({ key, message: found.file ? line.trim() : `${heading}:${line.trim()}` });
  }
  return problems;
}
