import {
  appConfigSchema,
  type Checker,
  type ContractProblem,
  type FileContents,
  PROJECT_FILES,
  type Project,
  SparloopError,
} from "@sparloop/core";
import { z } from "zod";
import { parseShape, wordProblem } from "../checks/shape-problems";
import { parseSource } from "../contract-file/contract-source";
import { type FileProblem, refusal, textOf } from "../contract-file/read-contract";
import { parseSpec } from "./spec-file";

/** The version of the format of `.sparloop/`. */
export const PROJECT_VERSION = 1;

const settingsSchema = z.strictObject({
  version: z.literal(PROJECT_VERSION),
  pages: z.boolean().default(true),
  stack: z.string().optional(),
  secrets: z.array(z.string()).optional(),
  app: appConfigSchema.default({}),
});

/** A file's value, and the way from a path in that value back to its line. */
interface Source {
  path: string;
  value: unknown;
  lineOf(path: ContractProblem["path"]): number;
}

/** Reads a project's record. `paths` has the file of each criterion, by its id. */
export function readProject(
  files: FileContents,
  checker: Checker,
): { project: Project; paths: Map<string, string> } | undefined {
  const checkPaths = Object.keys(files).filter((path) =>
    /^\.sparloop\/checks\/(.*\/)?[^./][^/]*\.(ya?ml|json)$/i.test(path),
  );
  if (!files[PROJECT_FILES.settings]) {
    if (checkPaths.length === 0) return undefined;
    const message = `.sparloop/ has checks, and no project.yaml to say how the app is run. Add one, with "version: ${PROJECT_VERSION}" and "app".`;
    throw new SparloopError("misuse", message);
  }
  const text = (path: string): string => (files[path] ? textOf(path, files[path]).replace(/\r\n?/g, "\n").trim() : "");
  const problems: FileProblem[] = [];
  const load = (path: string): Source[] => {
    const source = parseSource(textOf(path, files[path] ?? new Uint8Array()), /\.json$/i.test(path) ? "json" : "yaml");
    problems.push(...(source.problems ?? []).map((problem) => ({ path, ...problem })));
    return source.problems ? [] : [{ path, ...source }];
  };

  const [settings] = load(PROJECT_FILES.settings);
  const { version } = Object(settings?.value);
  if (typeof version === "number" && version > PROJECT_VERSION) {
    const message = `${PROJECT_FILES.settings} has version ${version}, and this release reads up to ${PROJECT_VERSION}. Upgrade sparloop.`;
    throw new SparloopError("misuse", message);
  }
  const [flows] = /^\s*[^#\s]/m.test(text(PROJECT_FILES.flows)) ? load(PROJECT_FILES.flows) : [];
  const criteria = checkPaths.sort().flatMap(load);
  if (!settings || problems.length > 0) throw refusal(problems);

  const shape = parseShape(settingsSchema, settings.value);
  const place = ({ path, lineOf }: Source, at: ContractProblem["path"], message: string): number =>
    problems.push({ path, line: lineOf(at), message });
  for (const problem of shape.problems) place(settings, problem.path, wordProblem(problem));
  // A contract needs a criterion to be valid, and a project may have none yet.
  const written = criteria.length > 0 ? criteria.map(({ value }) => value) : [{ id: "none", description: "None." }];
  const prose = text(PROJECT_FILES.interface);
  const parsed = checker.parse({
    ...(prose && { interface: prose }),
    ...(flows && { flows: flows.value }),
    criteria: written,
  });
  for (const { path, message } of parsed.problems ?? []) {
    const [top, index] = path;
    const source = top === "flows" ? flows : criteria[Number(index)];
    place(source ?? settings, source ? path.slice(top === "flows" ? 1 : 2) : [], message);
  }
  if (!shape.output || !parsed.contract || problems.length > 0) throw refusal(problems);

  const { version: _, pages, ...rest } = shape.output;
  const contract = { ...parsed.contract, criteria: parsed.contract.criteria.slice(0, criteria.length) };
  return {
    project: { ...rest, spec: { ...parseSpec(text(PROJECT_FILES.spec)), pages }, contract },
    paths: new Map(contract.criteria.map(({ id }, index) => [id, criteria[index]?.path ?? ""])),
  };
}
