import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import {
  type AppConfig,
  appConfigSchema,
  bullets,
  type Contract,
  type Criterion,
  combineApps,
  criterionInput,
  defineTool,
  hasServer,
  inTurn,
  isChecked,
  type Project,
  redactor,
  type Step,
  stepsInput,
  type Tool,
  type ToolResult,
  trySteps,
} from "@sparloop/core";
import { createChecker, defaultEvaluators, projectFormat } from "@sparloop/evaluators";
import { realPath } from "@sparloop/system";
import { recordIn } from "@sparloop/workspace";
import { z } from "zod";
import { createCleanups } from "../harness/cleanups";
import { type VerifyOptions, type VerifyResult, verify } from "../verify";
import { openSubject } from "../verify-subject";
import { describeResult } from "./describe-result";

const MOST_TEXT = 16_000;

/** Which project, and what its checks run with. */
export type ProjectToolsOptions = Pick<VerifyOptions, "dir" | "evaluators" | "secrets" | "sandbox" | "network">;

/**
 * The checker as tools for any coding agent: `check_manual`, `try_steps`, `run_checks` and `add_check`.
 * Each call starts the app in the sandbox, from a copy of the folder as it is.
 */
export function projectTools(options: ProjectToolsOptions = {}): Tool[] {
  const { evaluators = defaultEvaluators(), secrets, network, sandbox = true } = options;
  const dir = resolve(options.dir ?? ".");
  const checker = createChecker(evaluators);
  const format = projectFormat(checker, secrets);
  const redact = redactor(Object.values(secrets ?? {}));
  const queue = inTurn();
  const appInput = z
    .looseObject({ install: z.string().optional(), start: z.string().optional(), program: z.string().optional() })
    .optional()
    .describe("Only while the project has no checks: `start` serves the app on $PORT, with its data under $DATA_DIR.");

  const run = (contract: Contract, app: AppConfig, signal: AbortSignal): Promise<VerifyResult> =>
    verify({ dir, evaluators, secrets, sandbox, network, contract, app, signal });

  /** The project as it is stored or, if it has no record yet, as the caller says that it is run. */
  async function read(given: unknown): Promise<Project> {
    const stored = await format.read(await recordIn(dir));
    const app = combineApps(appConfigSchema.parse(given ?? {}), stored?.app);
    const spec = { title: basename(dir), text: "", features: [], pages: hasServer(app) };
    return { spec, contract: { criteria: [] }, ...stored, app };
  }

  async function take(steps: Step[], given: unknown, signal: AbortSignal): Promise<ToolResult> {
    const { app: commands, contract } = await read(given);
    const cleanups = createCleanups();
    try {
      const {
        dir: workdir,
        shell,
        launch,
      } = await openSubject({ dir, secrets, sandbox, network }, evaluators, cleanups);
      const tried = { flows: contract.flows, criteria: [{ id: "try", description: "", checks: [{ steps }] }] };
      for (const one of evaluators) cleanups.add(await one.prepare?.({ contract: tried, app: commands }));
      const { app, failure } = await launch(commands, signal);
      if (!app) return { text: redact(failure), isError: true };
      cleanups.add(() => app.stop());
      const { text, images } = await trySteps(checker, contract, { app, workdir, shell, signal }, steps);
      return { text: redact(text).slice(0, MOST_TEXT), images };
    } finally {
      await cleanups.run();
    }
  }

  async function add(criterion: Criterion, given: unknown, signal: AbortSignal): Promise<string> {
    const project = await read(given);
    const { criteria, flows } = project.contract;
    if (criteria.some(({ id }) => id === criterion.id))
      throw new Error(`The project has a criterion "${criterion.id}" already. Give this one another id.`);
    const { contract, problems = [] } = checker.parse({ flows, criteria: [criterion] }, { isNew: true });
    if (!contract) throw new Error(bullets(problems.map(({ path, message }) => `${path.join(".")}: ${message}`)));
    if (!contract.criteria.every(isChecked)) throw new Error("Give the criterion at least one check.");
    const result = await run(contract, project.app, signal);
    if (result.status === "incomplete" || result.criteria.some(({ blocked }) => blocked))
      throw new Error(`Not saved, since it could not be run.\n\n${describeResult(result)}`);

    const next = { ...project, contract: { ...project.contract, criteria: [...criteria, ...contract.criteria] } };
    const edits = await format.write(next, await recordIn(dir));
    for (const [name, text] of Object.entries(edits)) {
      const path = join(realPath(dir), name);
      if (realPath(path) !== path) throw new Error(`Not saved: ${name} is reached through a link.`);
      await mkdir(dirname(path), { recursive: true });
      if (text !== null) await writeFile(path, text);
    }
    const outcome = result.passed ? "It passes." : `It fails for now, so make it pass.\n\n${describeResult(result)}`;
    return `Saved in ${Object.keys(edits).join(", ")}. ${outcome}`;
  }

  return [
    defineTool({
      name: "check_manual",
      description: "Explains every step that try_steps and add_check take. Read it before you first use either.",
      input: z.object({}),
      run: () => checker.manual(),
    }),
    defineTool({
      name: "try_steps",
      description:
        "Starts the project's app with empty data, takes steps in a real browser or against its API, and says what each saw. It shows screenshots, and saves nothing.",
      input: z.object({ steps: stepsInput(checker.steps).min(1), app: appInput }),
      run: ({ steps, app }, { signal }) => queue(() => take(steps, app, signal)),
    }),
    defineTool({
      name: "run_checks",
      description: "Runs the checks in .sparloop/ against the app as it now is, and says why any fails.",
      input: z.object({ criteria: z.array(z.string()).optional().describe("Only these ids.") }),
      run: ({ criteria: ids = [] }, { signal }) =>
        queue(async () => {
          const { contract, app } = await read(undefined);
          const unknown = ids.find((id) => !contract.criteria.some((one) => one.id === id));
          if (unknown !== undefined) throw new Error(`The project has no criterion "${unknown}".`);
          const criteria = contract.criteria.filter(({ id }) => ids.length === 0 || ids.includes(id));
          if (criteria.length === 0) return "The project has no checks yet. add_check adds one.";
          return describeResult(await run({ ...contract, criteria }, app, signal));
        }),
    }),
    defineTool({
      name: "add_check",
      description:
        "Runs a new criterion's checks and saves them in .sparloop/, where they guard every later change. One that fails is saved too, so you can write it before the fix.",
      input: z.object({ criterion: criterionInput(checker.steps), app: appInput }),
      run: ({ criterion, app }, { signal }) => queue(() => add(criterion, app, signal)),
    }),
  ];
}
