import {
  type Audit,
  type AuditContext,
  type AuditReport,
  clip,
  type Evidence,
  type Held,
  TYPE_CHECK_SCRIPTS,
} from "@sparloop/core";
import { readDiagnostics } from "./diagnostics";
import { numbering, numberRepeats, type Problem, unnamedFailure } from "./failure-keys";
import { findScripts, isPlaceholderTest, type ProjectCommand } from "./project-scripts";
import { type AsideResult, runAside } from "./run-aside";
import { namingPasses, passesIn, readTestOutput } from "./test-output";

interface ProjectAudit extends Omit<Audit, "run"> {
  commands(context: AuditContext): Promise<ProjectCommand[]>;
  /** What is run for a command, if not the command itself. */
  adapt?(command: string): string;
  read(result: AsideResult): Pick<AuditReport, "problems" | "summary" | "held">;
}

const AUDITS: ProjectAudit[] = [
  {
    id: "build",
    description: "The project's own build succeeds.",
    gates: true,
    commands: ({ workdir }) => findScripts(workdir, ["build"]),
    read: readTool,
  },
  {
    id: "types",
    description: "The project's own type check finds no error.",
    gates: true,
    commands: ({ workdir }) => findScripts(workdir, TYPE_CHECK_SCRIPTS),
    read: readTool,
  },
  {
    id: "lint",
    description: "The project's own linter finds no error.",
    gates: false,
    commands: ({ workdir }) => findScripts(workdir, ["lint"]),
    read: readTool,
  },
  {
    id: "tests",
    description: "The project's own tests run and pass.",
    gates: true,
    async commands({ app: { config }, workdir }) {
      if (!config.test) return findScripts(workdir, ["test"]);
      return (await isPlaceholderTest(workdir, config.test)) ? [] : [{ command: config.test }];
    },
    adapt: namingPasses,
    read({ output, exitCode }) {
      const { passed, failed, problems } = readTestOutput(output, exitCode);
      return {
        problems,
        summary: `${passed} passed, ${failed} failed`,
        held: { count: passed, names: passesIn(output) },
      };
    },
  },
];

/** The audits that run the project's own build, type check, linter and tests, each for `timeoutMs` at most. */
export function projectAudits(timeoutMs: number): Audit[] {
  return AUDITS.map((audit) => ({
    id: audit.id,
    description: audit.description,
    gates: audit.gates,
    run: (context) => runAudit(audit, context, timeoutMs),
  }));
}

async function runAudit(
  audit: ProjectAudit,
  context: AuditContext,
  timeoutMs: number,
): Promise<AuditReport | undefined> {
  const commands = await audit.commands(context);
  if (commands.length === 0) return undefined;

  const problems: Problem[] = [];
  const summaries: string[] = [];
  const evidence: Evidence[] = [];
  let held: Held | undefined;
  for (const { folder, command } of commands) {
    const result = await runAside(audit.adapt?.(command) ?? command, context, timeoutMs);
    const reading = cutShort(result, timeoutMs) ?? audit.read(result);
    const where = folder ? `${folder}: ` : "";
    problems.push(...reading.problems.map(({ key, message }) => ({ key: where + key, message: where + message })));
    if (reading.held) {
      const names = [...(held?.names ?? []), ...reading.held.names.map((name) => where + name)];
      held = { count: (held?.count ?? 0) + reading.held.count, names };
    }
    summaries.push(`${command}: ${reading.summary}`);
    const data = clip(result.output, 200_000);
    const saved = await context.evidence?.save({ kind: "text", label: command, extension: "txt", data });
    if (saved) evidence.push(saved);
  }
  held &&= { ...held, names: held.names.map(numbering()) };
  return { problems: numberRepeats(problems), summary: summaries.join("; "), evidence, held };
}

function readTool({ exitCode, output }: AsideResult): ReturnType<ProjectAudit["read"]> {
  if (exitCode === 0) return { problems: [], summary: "succeeded" };
  const diagnostics = readDiagnostics(output);
  const problems = diagnostics.length > 0 ? diagnostics : [unnamedFailure("the command failed", output)];
  return { problems, summary: "failed" };
}

/** What a command printed before it was ended says nothing of the rest, so it is not read. */
function cutShort(result: AsideResult, timeoutMs: number): ReturnType<ProjectAudit["read"]> | undefined {
  if (!result.timedOut && !result.overflowed) return undefined;
  const [key, summary] = result.timedOut
    ? ["timed out", `did not end within ${timeoutMs / 1000} s (it must not watch or wait for input)`]
    : ["too much output", "was ended because it printed more than the output limit"];
  return { problems: [{ key, message: `the command ${summary}:\n${clip(result.output.trim(), 2000)}` }], summary };
}
