import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Command } from "commander";
import { createChecker, defaultEvaluators, exportSuite, readContract } from "../../entries/evaluators";
import { type AppConfig, type Contract, hasVerdict, SparloopError } from "../../entries/index";
import { findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { type AppFlags, appOf, withAppFlags } from "../flags";
import { loadConfig } from "../load-config";
import { print, printJson, typedPath } from "../terminal";
import { writeOutput } from "../write-output";

interface Flags extends PlaceFlags, AppFlags {
  run?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

/** `sparloop export`. */
export function exportCommand(): Command {
  const command = new Command("export")
    .description("write a contract out as a Playwright Test suite that needs no Sparloop")
    .argument("[contract]", "a JSON or YAML file (default: the contract of a run)");
  return withAppFlags(withPlaceFlags(command))
    .option("--run <id>", "the run's id (default: the newest)")
    .option("--out <dir>", "where to write the suite (default: e2e in the project's folder)")
    .option("--force", "replace files that are there")
    .option("--json", "print the files' paths as one JSON document")
    .action(act);
}

async function act(file: string | undefined, flags: Flags): Promise<void> {
  const { contract, app, project } = await source(file, flags);
  const out = resolve(flags.out ?? join(project, "e2e"));
  const files = Object.entries(
    await exportSuite(contract, { app: appOf(flags, app), root: relative(out, project) || "." }),
  ).map(([name, text]) => ({ path: join(out, name), text }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken && !flags.force)
    throw new SparloopError("misuse", `${typedPath(taken.path)} exists. Choose another --out, or pass --force.`);
  for (const { path, text } of files) await writeOutput(path, text);
  if (flags.json) printJson({ files: files.map(({ path }) => path) });
  else
    print(`Wrote ${files.length} files. To run them:`, `  cd ${typedPath(out)} && npm install && npx playwright test`);
}

async function source(
  file: string | undefined,
  flags: Flags,
): Promise<{ contract: Contract; app?: AppConfig; project: string }> {
  if (file !== undefined) {
    const { evaluators = defaultEvaluators(), app } = await loadConfig(flags.config);
    return { contract: await readContract(file, createChecker(evaluators)), app, project: resolve(flags.dir ?? ".") };
  }
  const { runId, status, contract, app, workdir } = (await findRun(flags.run, flags)).result;
  if (contract.criteria.length === 0)
    throw new SparloopError("misuse", `Run "${runId}" has no contract yet. Resume it, or wait for it.`);
  if (!hasVerdict(status) && flags.out === undefined) {
    throw new SparloopError(
      "misuse",
      `Run "${runId}" has not ended, and its generator would read the hidden checks in its own folder. Give --out with another.`,
    );
  }
  return { contract, app, project: workdir };
}
