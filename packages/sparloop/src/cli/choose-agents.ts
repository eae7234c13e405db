import type { Command } from "commander";
import { aiSdk, anthropic, OUTSIDE_AGENTS, outsideAgent } from "../entries/agents";
import { type Agent, type Config, type Role, SparloopError } from "../entries/index";
import { repeated } from "./flags";

/** Every role. */
export const ROLES: Role[] = ["planner", "generator", "evaluator"];

/** The flags that choose agents. Each value is for every role, or starts `role=`. */
export interface AgentFlags {
  model?: string[];
  agent?: string[];
}

/** Adds {@link AgentFlags} to a command. */
export function withAgentFlags(command: Command): Command {
  return command
    .option(
      "--model <[role=]id>",
      "a Claude model, or openai/ID, google/ID or local/ID; for one role, as in evaluator=ID",
      repeated,
    )
    .option("--agent <[role=]name>", `a coding agent: ${OUTSIDE_AGENTS.join(", ")}`, repeated);
}

/** The agent of one role: by the flags, then the config, then Claude. */
export async function chooseAgent(role: Role, flags: AgentFlags, config: Config): Promise<Agent> {
  const [models, names] = [byRole(flags.model, "--model"), byRole(flags.agent, "--agent")];
  const name = names[role] ?? names.all;
  // A model that is meant for the other roles would mean nothing to this role's own coding agent.
  const model = models[role] ?? (names[role] ? undefined : models.all);
  if (name) return outsideAgent(name, { model });
  return model ? modelAgent(model) : (config.agents?.[role] ?? config.agent ?? anthropic());
}

/** The agent of each role. */
export async function chooseAgents(flags: AgentFlags, config: Config): Promise<Record<Role, Agent>> {
  return {
    planner: await chooseAgent("planner", flags, config),
    generator: await chooseAgent("generator", flags, config),
    evaluator: await chooseAgent("evaluator", flags, config),
  };
}

function byRole(values: string[] = [], flag: string): Partial<Record<Role | "all", string>> {
  const pairs = values.map((value) => {
    const [, role, choice = value] = value.match(/^(\w+)=(.+)$/) ?? [];
    if (role === undefined || ROLES.includes(role as Role)) return [role ?? "all", choice];
    throw new SparloopError(
      "misuse",
      `${flag} ${value}: there is no role "${role}". The roles are ${ROLES.join(", ")}.`,
    );
  });
  return Object.fromEntries(pairs);
}

async function modelAgent(model: string): Promise<Agent> {
  const [, provider = "anthropic", id = model] = model.match(/^([^/]+)\/(.+)$/) ?? [];
  switch (provider) {
    case "anthropic":
      return anthropic({ model: id });
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai").catch(missing("@ai-sdk/openai@3", model));
      const apiKey = variable("OPENAI_API_KEY", model);
      return aiSdk(createOpenAI({ apiKey })(id), { secrets: [apiKey] });
    }
    case "google": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google").catch(missing("@ai-sdk/google@3", model));
      const apiKey = variable("GOOGLE_GENERATIVE_AI_API_KEY", model);
      return aiSdk(createGoogleGenerativeAI({ apiKey })(id), { secrets: [apiKey] });
    }
    case "local": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible").catch(
        missing("@ai-sdk/openai-compatible@2", model),
      );
      const [baseURL, apiKey] = [variable("OPENAI_BASE_URL", model), process.env.OPENAI_API_KEY];
      return aiSdk(createOpenAICompatible({ name: "local", baseURL, apiKey, includeUsage: true })(id), {
        secrets: apiKey ? [apiKey] : [],
      });
    }
    default:
      throw new SparloopError(
        "misuse",
        `--model ${model}: there is no provider "${provider}". Use anthropic, openai, google or local, or set any other in sparloop.config.ts with aiSdk().`,
      );
  }
}

function missing(spec: string, model: string): (cause: unknown) => never {
  return (cause) => {
    throw new SparloopError(
      "misuse",
      `--model ${model} needs a package that is not installed. Run: npm install ${spec}`,
      { cause },
    );
  };
}

function variable(name: string, model: string): string {
  const value = process.env[name];
  if (!value)
    throw new SparloopError("misuse", `--model ${model} needs ${name}, which is not set. Set it in the environment.`);
  return value;
}
