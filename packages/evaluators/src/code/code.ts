import { type Evaluator, stepsOf } from "@sparloop/core";
import { projectAudits } from "./audits/project-audits";
import { invokeStep } from "./invoke-step";
import { runStep } from "./run-step";
import { loadPg, namesPostgres } from "./sql/postgres";
import { sqlStep } from "./sql/sql-step";

/** The options of {@link code}. */
export interface CodeOptions {
  /** How long each of the project's build, type check, linter and tests may take. It is 5 minutes unless given. */
  auditTimeoutMs?: number;
}

/** Contributes the steps `run`, `invoke` and `sql`, and audits of the project's own build, types, lint and tests. */
export function code({ auditTimeoutMs = 300_000 }: CodeOptions = {}): Evaluator {
  return {
    name: "code",
    steps: { run: runStep, invoke: invokeStep, sql: sqlStep },
    audits: projectAudits(auditTimeoutMs),
    async prepare({ app, contract }) {
      // With no contract given, a model may yet write a sql step.
      const mayQuery = !contract || stepsOf(contract).some((step) => step.do === "sql");
      if (mayQuery && namesPostgres(app?.database)) await loadPg();
    },
  };
}
