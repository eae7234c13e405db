import { Command, Option } from "commander";
import { type Config, messageOf, SparloopError, stacks } from "../../entries/index";
import {
  type Diagnosis,
  diagnoseAgents,
  diagnoseBrowser,
  diagnoseGit,
  diagnoseNode,
  diagnoseSandbox,
  probeStacks,
} from "../../entries/machine";
import { type AgentFlags, chooseAgent, chooseAgents, ROLES, withAgentFlags } from "../choose-agents";
import { configOption, loadConfig } from "../load-config";
import { mend } from "../machine";
import { canAsk, confirm, EXIT, interruption, mark, oneLine, print, printJson, say, table } from "../terminal";

interface Flags extends AgentFlags {
  fix?: boolean;
  live?: boolean;
  yes?: boolean;
  stack?: string;
  config?: string;
  json?: boolean;
}

/** `sparloop doctor`. */
export function doctorCommand(): Command {
  return withAgentFlags(
    new Command("doctor").description("check Node, git, the browser, the sandbox, credentials and the stacks' tools"),
  )
    .option("--fix", "offer to install what is missing")
    .option("--live", "give each agent one tiny task, which costs a few cents; it asks first")
    .option("--yes", "with --live, do not ask")
    .addOption(new Option("--stack <name>", "a stack that must work").choices(stacks.map(({ name }) => name)))
    .addOption(configOption())
    .option("--json", "print the findings as one JSON document")
    .action(act);
}

async function act(flags: Flags): Promise<void> {
  if (flags.live && !flags.yes && !canAsk()) {
    throw new SparloopError("misuse", "--live spends money, and there is no terminal to ask on. Add --yes to agree.");
  }
  const diagnoses: Diagnosis[] = [];
  const config = await loadConfig(flags.config);
  const { sandbox } = config;
  for (const diagnose of [diagnoseNode, diagnoseGit, diagnoseBrowser, () => diagnoseSandbox(sandbox || true)]) {
    const found = await diagnose();
    const question = found.changesSettings ? `Run this now?\n${found.fixes}` : "Install it now?";
    const agreed = flags.fix && canAsk() && found.fixes?.length && (await confirm(`${found.detail}\n${question}`));
    diagnoses.push(agreed ? await mend(diagnose) : found);
  }
  const working = diagnoses.at(-1)?.ok ? sandbox : undefined;
  const credentials = await diagnoseCredentials(flags, config);
  diagnoses.push(...credentials, ...(await diagnoseStacks(flags, working)));
  if (flags.live && credentials.every(({ ok }) => ok)) diagnoses.push(...(await diagnoseLive(flags, config)));
  const ok = diagnoses.every((one) => one.ok || one.optional);
  process.exitCode = ok ? EXIT.passed : EXIT.failed;
  if (flags.json) return printJson({ ok, checks: diagnoses });
  const rows = diagnoses.map((one) => [
    `${mark(one.ok ? "passed" : one.optional ? "skipped" : "failed")} ${one.name}`,
    oneLine(one.detail, 600),
  ]);
  const fixes = diagnoses.flatMap((one) => one.fixes ?? []).map((command) => `  ${command}`);
  print(
    ...table(rows),
    ...(fixes.length > 0
      ? ["", "These may fix it, and `sparloop doctor --fix` on a terminal offers to run them:", ...fixes]
      : []),
  );
}

async function diagnoseStacks(flags: Flags, sandbox: Parameters<typeof probeStacks>[1]): Promise<Diagnosis[]> {
  return (await probeStacks(stacks, sandbox)).map(({ stack, missing }) => ({
    name: `stack ${stack.name}`,
    ok: missing.length === 0,
    optional: stack.name !== flags.stack,
    detail:
      missing.length === 0 ? "its tools are there" : `It cannot be used, because this fails: ${missing.join("; ")}`,
  }));
}

async function diagnoseLive(flags: Flags, config: Config): Promise<Diagnosis[]> {
  const given = [config.agent, ...Object.values(config.agents ?? {})];
  // Flags make an agent for each role, and those of one name are alike. Two of the config's may differ in their keys.
  const chosen = Object.values(await chooseAgents(flags, config));
  const agents = [...new Map(chosen.map((agent) => [given.includes(agent) ? agent : agent.name, agent])).values()];
  const names = agents.map(({ name }) => name).join(", ");
  if (!flags.yes && !(await confirm(`Give one tiny task to ${names}? Each costs a few cents.`))) {
    return [{ name: "live check", ok: false, optional: true, detail: "Declined, so nothing was spent." }];
  }
  say(`Trying ${names}`);
  return diagnoseAgents(agents, { evaluators: config.evaluators, tools: config.tools, signal: interruption() }).catch(
    (error: unknown) => [{ name: "live check", ok: false, detail: messageOf(error) }],
  );
}

/** It looks only at what is set up here, so a key that is wrong shows only with `--live`. */
async function diagnoseCredentials(flags: Flags, config: Config): Promise<Diagnosis[]> {
  const [ready, faults] = [new Set<string>(), new Set<string>()];
  for (const role of ROLES) {
    try {
      const agent = await chooseAgent(role, flags, config);
      await agent.prepare?.();
      ready.add(agent.name);
    } catch (error) {
      faults.add(messageOf(error));
    }
  }
  const name = "credentials";
  if (faults.size > 0) return [...faults].map((detail) => ({ name, ok: false, detail }));
  return [{ name, ok: true, detail: `set up for ${[...ready].join(", ")}` }];
}
