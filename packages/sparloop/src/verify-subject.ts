import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import {
  type AppConfig,
  type Checker,
  type Checkout,
  type Contract,
  combineApps,
  type Evaluator,
  hasServer,
  type NetworkPolicy,
  renderSpec,
  SparloopError,
  standInsOf,
  stepsOf,
} from "@sparloop/core";
import { projectFormat, readContract } from "@sparloop/evaluators";
import { standInStarter } from "@sparloop/standins";
import { copyOfFolder, externalApp, openFolder, recordIn, type Sandbox } from "@sparloop/workspace";
import { checkIds, parseContract } from "./harness/check-contract";
import { chooseSandbox } from "./harness/choose-sandbox";
import type { Cleanups } from "./harness/cleanups";

/** What is looked at, and against what. */
export interface SubjectOptions {
  /** A contract, or the path of a JSON or YAML file that holds one. By default, the project's own in `.sparloop/`. */
  contract?: Contract | string;
  /** The project's folder, as it is, git or not. By default, the current one. */
  dir?: string;
  /** An app that is up already. Checks that restart it or need empty data cannot be evaluated. */
  url?: string;
  /** How to start the app. With the project's own checks, its fields replace the project's. */
  app?: AppConfig;
  /** Environment variables for the app. Their values are kept out of the result. */
  secrets?: Record<string, string>;
  /**
   * Models wrote a project's own checks, so by default they run in the sandbox, on a copy of the files that git does
   * not ignore. A `contract` runs in the folder itself, with your environment, unless this is set.
   */
  sandbox?: boolean | Sandbox;
  /** What the sandbox may reach. */
  network?: NetworkPolicy;
}

/** The checks to run, and how the app is started. */
export async function readSubject(
  options: SubjectOptions,
  evaluators: Evaluator[],
  checker: Checker,
): Promise<{ contract: Contract; app: AppConfig; spec: string }> {
  const { contract: given, url, app = {} } = options;
  const dir = resolve(options.dir ?? ".");
  if (!(await stat(dir).catch(() => undefined))?.isDirectory()) {
    throw new SparloopError("misuse", `${dir} is not a folder. Give the project's folder (dir, --dir).`);
  }
  if (url !== undefined && hasServer(app)) {
    const message =
      "Both a URL and a start command were given. Give the URL of an app that is up, or the command that starts one.";
    throw new SparloopError("misuse", message);
  }
  const project =
    given === undefined ? await projectFormat(checker, options.secrets).read(await recordIn(dir)) : undefined;
  if (given === undefined && !project?.contract.criteria.length) {
    const message = `${dir} has no checks in .sparloop/. Name a contract's file, or have a model write checks with \`sparloop learn\`.`;
    throw new SparloopError("misuse", message);
  }
  const contract =
    project?.contract ??
    (typeof given === "string" ? await readContract(given, checker) : parseContract(given, checker));
  checkIds({ "an evaluator": evaluators.flatMap(({ criteria = [] }) => criteria), "the contract": contract.criteria });
  const commands = combineApps(project?.app, app);
  const step = stepsOf(contract).find((one) => checker.steps[one.do]?.needs === "server");
  if (step && url === undefined && !hasServer(commands)) {
    const message = `The step "${step.do}" needs a server. Give its URL (url, --url) or the command that starts it (app.start, --start).`;
    throw new SparloopError("misuse", message);
  }
  return { contract, app: commands, spec: project ? renderSpec(project.spec) : (contract.title ?? "") };
}

/** The folder in which the app is run. */
export async function openSubject(
  options: SubjectOptions,
  evaluators: Evaluator[],
  cleanups: Cleanups,
): Promise<Checkout> {
  const { url, network: policy, secrets: env, sandbox = options.contract === undefined ? true : undefined } = options;
  const dir = resolve(options.dir ?? ".");
  const standIns = standInStarter(standInsOf(evaluators));
  const copy =
    sandbox === undefined
      ? undefined
      : await copyOfFolder(dir, {
          ...(await chooseSandbox(sandbox, false, policy)),
          network: { policy },
          env,
          standIns,
        });
  cleanups.add(copy?.close);
  const folder = copy ?? openFolder(dir, standIns, env);
  return url === undefined ? folder : { ...folder, launch: async (config) => ({ app: externalApp(url, config) }) };
}
