import { anthropic, checkTools, isFakeAgent } from "@sparloop/agents";
import {
  type Agent,
  type Budget,
  budgetFor,
  type Evaluator,
  type Role,
  type RunSettings,
  SparloopError,
} from "@sparloop/core";
import type { HarnessOptions } from "./options";

/** The agent of each role, the secrets that they hold, and the budget that they work within. */
export interface Cast {
  agents: Record<Role, Agent>;
  secrets: string[];
  budget: Budget;
  /** Every agent that the run needs, or that the user gave it, is a fake. */
  isFaked: boolean;
  isJudgeScripted?: boolean;
}

/** Fills the roles, and has each agent that the run will need say that it is ready. */
export async function castRoles(
  options: HarnessOptions,
  settings: RunSettings,
  evaluators: Evaluator[],
): Promise<Cast> {
  checkTools(options.tools ?? []);
  const everyone = options.agent ?? anthropic();
  const { planner = everyone, generator = everyone, evaluator = everyone } = options.agents ?? {};
  const needed = new Set([generator]);
  if (!settings.contract) needed.add(planner);
  if (!settings.contract || evaluators.some(({ usesModel }) => usesModel)) needed.add(evaluator);

  const isFaked = [...needed, options.agent, ...Object.values(options.agents ?? {})].every(
    (it) => !it || isFakeAgent(it),
  );
  const asked = settings.askedBudget ?? {};
  const hasDollars = typeof asked.usd === "number";
  const priced: boolean[] = [];
  const secrets: string[] = [];
  let isJudgeScripted = false;
  for (const agent of needed) {
    const readiness = await agent.prepare?.();
    if (agent === evaluator && readiness?.scripted) isJudgeScripted = true;
    if (readiness?.priced === false && hasDollars) {
      throw new SparloopError(
        "misuse",
        `A dollar budget cannot be kept, because the price of ${agent.name} is not known. Set a budget in tokens or minutes instead or, with anthropic() or aiSdk(), give a \`price\`.`,
      );
    }
    priced.push(readiness?.priced !== false);
    secrets.push(...(readiness?.secrets ?? []));
  }
  if (needed.has(evaluator)) {
    return {
      agents: { planner, generator, evaluator },
      isFaked,
      isJudgeScripted,
      secrets,
      budget: budgetFor(asked, priced),
    };
  }

  // Only a dispute can call for this evaluator, so nothing about it keeps the run from starting.
  const standby = await (async () => evaluator.prepare?.())().catch(() => undefined);
  const message = `${evaluator.name} cannot rule on a dispute within a dollar budget, because its price is not known. Resume with another evaluator or, with anthropic() or aiSdk(), give a \`price\`.`;
  const barred: Agent = { name: evaluator.name, run: () => Promise.reject(new SparloopError("budget", message)) };
  return {
    agents: { planner, generator, evaluator: standby?.priced === false && hasDollars ? barred : evaluator },
    isFaked,
    secrets: [...secrets, ...(standby?.secrets ?? [])],
    budget: budgetFor(asked, standby?.priced === false ? [...priced, false] : priced),
  };
}
