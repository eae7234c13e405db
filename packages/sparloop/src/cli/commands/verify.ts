import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { type CriterionResult, formatScore, SparloopError, type VerifyResult, verify } from "../../entries/index";
import { type AgentFlags, chooseAgent, withAgentFlags } from "../choose-agents";
import { type EnvFlags, envFileOption, withEnvFiles } from "../env-file";
import { type AppFlags, appOf, withAppFlags } from "../flags";
import { loadConfig } from "../load-config";
import { EXIT, interruption, mark, oneLine, paint, print, printable, printJson, say, typedPath } from "../terminal";
import { writeOutput } from "../write-output";
import { answerHook } from "./mcp";

interface Flags extends AppFlags, AgentFlags, EnvFlags {
  url?: string;
  dir?: string;
  audits?: boolean;
  gaps?: boolean;
  sandbox: boolean;
  evidence?: string;
  hook?: boolean;
  junit?: string;
  config?: string;
  json?: boolean;
}

/** `sparloop verify`. */
export function verifyCommand(): Command {
  const command = new Command("verify")
    .description("replay the project's checks, or a contract, on the folder as it is; no model is needed")
    .argument("[contract]", "a JSON or YAML file (default: the checks in .sparloop/, in the sandbox)")
    .option("--url <url>", "an app that is up already")
    .option("--dir <dir>", "the project's folder (default: this one)");
  return withAgentFlags(withAppFlags(command))
    .option("--audits", "also run the audits: page errors, accessibility, the project's own tests and more")
    .option("--gaps", "also list what could break with no check failing")
    .addOption(envFileOption())
    .option("--no-sandbox", "run the project's checks with all of your rights")
    .option("--evidence <dir>", "keep screenshots and traces of failures in this folder")
    .addOption(
      new Option("--hook", "answer Claude Code's Stop hook: it may not stop while a check fails").conflicts([
        "url",
        "junit",
        "json",
      ]),
    )
    .option("--junit <file>", "also write JUnit XML")
    .option(
      "--config <file>",
      "a config file, for its evaluators and app (default: sparloop.config.ts, if there is one)",
    )
    .option("--json", "print the result as one JSON document")
    .action(act);
}

async function act(contract: string | undefined, flags: Flags): Promise<void> {
  if (flags.hook && contract !== undefined)
    throw new SparloopError("misuse", "--hook runs the project's own checks. Leave the contract out.");
  if (flags.hook) return answerHook(flags);
  const { url, dir, audits, gaps, evidence: evidenceDir, junit } = flags;
  const config = await withEnvFiles(await loadConfig(flags.config), flags.envFile);
  // Verifying costs nothing unless a flag asks for a model.
  const agent = flags.model || flags.agent ? await chooseAgent("evaluator", flags, config) : undefined;
  const app = appOf(flags, url ? undefined : config.app);
  const signal = interruption();
  const { evaluators, scoring, secrets, network } = config;
  const result = await verify({
    contract,
    dir,
    url,
    app,
    evaluators,
    scoring,
    secrets,
    network,
    sandbox: contract === undefined ? flags.sandbox && config.sandbox : undefined,
    agent,
    audits,
    gaps,
    evidenceDir,
    signal,
  }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!result) {
    const error = "Stopped before every check had run.";
    say(error);
    if (flags.json) printJson({ passed: false, error });
    process.exitCode = EXIT.stopped;
    return;
  }
  if (junit) {
    const { junitXml } = await import("../../entries/report");
    await writeOutput(junit, junitXml({ name: basename(contract ?? resolve(dir ?? ".")), criteria: result.criteria }));
  }
  if (flags.json) printJson(result);
  else
    print(
      ...result.criteria
        .filter(({ blocked }) => !blocked)
        .flatMap((criterion) => linesOf(criterion, evidenceDir !== undefined)),
      ...gapLines(result),
      "",
      closing(result),
    );
  process.exitCode = result.status === "incomplete" ? EXIT.stopped : EXIT[result.status];
}

function linesOf(
  { id, description, kind, status, feedback, score, flaky, checks = [] }: CriterionResult,
  kept: boolean,
): string[] {
  const remarks = [
    score !== undefined && `score ${formatScore(score)}`,
    flaky && "flaky",
    kind === "note" && "only informs",
  ].filter(Boolean);
  const heading = `${mark(kind === "note" && status !== "passed" ? "skipped" : status)} ${oneLine(id)}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}  ${paint("dim", oneLine(description))}`;
  if (status === "passed") return [heading];
  const evidence = kept
    ? checks.flatMap((check) => check.evidence).map(({ kind, name }) => `${kind}: ${typedPath(name)}`)
    : [];
  return [heading, ...[...printable(feedback).split("\n"), ...evidence].map((line) => `    ${line}`)];
}

function gapLines({ gaps }: VerifyResult): string[] {
  if (!gaps) return [];
  const lines = gaps.map(
    ({ kind, subject, message }) => `  ${kind} ${oneLine(subject)}  ${paint("dim", oneLine(message, 200))}`,
  );
  return ["", gaps.length > 0 ? "What could break with no check failing:" : "No gap was found.", ...lines];
}

function closing({ criteria, score, status }: VerifyResult): string {
  const counted = criteria.filter(({ kind }) => kind !== "note");
  const words = {
    passed: "passed",
    failed: "failed",
    error: "could not be evaluated",
    skipped: "skipped",
    blocked: "could not be tried",
  };
  const counts = Object.entries(words).flatMap(([key, word]) => {
    const { length } = counted.filter((criterion) => (criterion.blocked ? "blocked" : criterion.status) === key);
    return length > 0 ? [`${length} ${word}`] : [];
  });
  const verdict = {
    passed: paint("green", "Passed"),
    failed: paint("red", "Failed"),
    incomplete: paint("yellow", "Incomplete"),
  }[status];
  return `${verdict}: ${counts.join(", ")}${score === null ? "" : `; the average score is ${formatScore(score)}`}.`;
}
