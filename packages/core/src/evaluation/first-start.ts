import { type AppConfig, hasServer } from "../app";
import { stepsReached } from "../contract/contract";
import type { CriterionResult } from "../results";
import { clip, paragraphs } from "../text";
import type { Checkout } from "../workspace";
import { type Delivering, FIRST_START_GATE } from "./evaluation";
import { causeOf } from "./not-started";
import { checksThatPassed, only, type Picked } from "./picked";
import { commandsIn, standardCommands } from "./readme";

/** Enough to tell an app that works from a blank page. */
const SAMPLE = 4;
/** An install is part of the start here. */
const READY_SECONDS = 300;

/** One way in which a newcomer might start the app. */
interface Recipe {
  name: string;
  commands: string;
  config: AppConfig;
  advice: string;
}

/** A new app, as it would be handed over. */
interface Handover {
  read(path: string): Promise<string | undefined>;
  /** A clean checkout, in place of the one before. */
  checkout(): Promise<Checkout>;
  /** The user has said how it starts. */
  startIsGiven: boolean;
}

/**
 * The gate `first-start`: the app works when it is started as its README says, and in its ecosystem's usual way. There is
 * no result where both come to the harness's own commands, which every evaluation runs.
 */
export async function firstStartResults(
  evaluation: Delivering,
  results: CriterionResult[],
  handover: Handover,
): Promise<CriterionResult[]> {
  const { app: config, contract, checker, evidence, signal } = evaluation;
  const readme = readmeRecipe(config, (await handover.read("README.md")) ?? "");
  const usual = usualRecipe(config, await handover.read("package.json"), handover.startIsGiven);
  const recipes = [
    readme ?? [],
    usual && !`${readme?.commands}\n`.startsWith(`${usual.commands}\n`) ? usual : [],
  ].flat();
  if (recipes.length === 0) return [];

  const stepsOf = ({ check }: Picked) => stepsReached(check, contract.flows).map((step) => checker.steps[step.do]);
  const opensPages = (one: Picked): number => Number(stepsOf(one).some((step) => step?.page === "opens"));
  // Where the data is kept is the app's own choice here, so nothing may empty it or look into it.
  const sample = checksThatPassed(contract, results)
    .filter(
      (one) =>
        !one.check.fresh && stepsOf(one).every((step) => !step?.restarts && (step?.needs ?? "server") === "server"),
    )
    .filter(
      ({ check }) => !stepsReached(check, contract.flows).some(({ service }) => config.services?.[String(service)]),
    )
    .sort((a, b) => opensPages(b) - opensPages(a))
    .slice(0, hasServer(config) ? SAMPLE : 0);

  const gate = {
    id: FIRST_START_GATE,
    kind: "gate",
    description: "The app starts as its README says, and in the usual way.",
  } as const;
  for (const { name, commands, config, advice } of recipes) {
    const { dir: workdir, shell, launch } = await handover.checkout();
    const { app, failure } = await launch(config, signal);
    const checks =
      app &&
      (await checker.run(only(contract, sample), { app, workdir, shell, evidence, signal }).finally(() => app.stop()));
    const wrong = checks?.find(({ status }) => status === "failed") ?? checks?.find(({ status }) => status === "error");
    if (app && !wrong) continue;
    const what = wrong
      ? `"${wrong.criterion}" fails: ${wrong.feedback}`
      : `the app does not start: ${causeOf(failure ?? "")}\n${failure}`;
    const feedback = paragraphs(
      `In a fresh clone, after ${name}, ${clip(what, 4000)}`,
      `What was run:\n${commands}`,
      advice,
    );
    return [{ ...gate, status: wrong?.status ?? "failed", feedback, evidence: wrong?.evidence }];
  }
  return [
    {
      ...gate,
      status: "passed",
      feedback: `It works in a fresh clone after ${recipes.map(({ name }) => name).join(", and after ")}.`,
    },
  ];
}

function readmeRecipe(app: AppConfig, readme: string): Recipe | undefined {
  const blocks = commandsIn(readme);
  if (blocks.length === 0 || blocks.includes(standardCommands(app))) return undefined;
  const name = "the README's commands";
  if (!hasServer(app)) {
    const [commands = ""] = blocks;
    const advice = "The first shell block of README.md must install the program, and must not fail.";
    return { name, commands, advice, config: { ...app, install: `set -e\n${commands}` } };
  }
  const commands = blocks.join("\n").replace(/\bPORT=\d+/g, "PORT=$PORT");
  const advice =
    "The shell blocks of README.md are run in order until the app is up, with $PORT set and $DATA_DIR not. Put those that install and start it first, and give the app a default for its data.";
  return { name, commands, advice, config: startedBy(app, `unset DATA_DIR\n${commands}`) };
}

function usualRecipe(app: AppConfig, manifest: string | undefined, startIsGiven: boolean): Recipe | undefined {
  const { scripts, dependencies } = parseManifest(manifest);
  if (!app.start || app.services || !(scripts?.start || (dependencies && !startIsGiven))) return undefined;
  const manager = /^(pnpm|yarn|bun)\b/.exec(app.install ?? "")?.[1] ?? "npm";
  const startsSo = app.start === `${manager} start` || app.start === scripts?.start;
  const install = (app.install ?? "").replace(scripts?.build ? "" : " && npm run build --if-present", "");
  if (startsSo && /^(\w+ (install|ci|i)( --?[\w=-]+)*)?$/.test(install)) return undefined;
  const commands = `${manager} install\n${manager} start`;
  const advice =
    'People will try these two without reading anything. Give package.json a "start" script and, if there is a build, a "prepare" script that runs it.';
  return { name: `${manager} install and ${manager} start`, commands, advice, config: startedBy(app, commands) };
}

function startedBy(app: AppConfig, commands: string): AppConfig {
  const readySeconds = Math.max(READY_SECONDS, app.readySeconds ?? 0);
  return { ...app, install: undefined, services: undefined, start: `set -e\n${commands}`, readySeconds };
}

function parseManifest(text = "{}"): { scripts?: Record<string, string>; dependencies?: object } {
  try {
    return JSON.parse(text.trim()) ?? {};
  } catch {
    return {};
  }
}
