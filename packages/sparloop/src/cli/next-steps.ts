import { basename, delimiter, join } from "node:path";
import { hasServer, hasVerdict, type RunResult } from "../entries/index";
import { canAsk, typedPath } from "./terminal";

/** How a run was started. A command that is suggested must repeat this to work as printed. */
export interface Invocation {
  config?: string;
  envFile?: string[];
  sandbox?: boolean;
  /** The commit that the run started from. */
  base?: string;
}

/** What to type next, each with what it is for. */
export function nextSteps(result: RunResult, dir: string, how: Invocation): [command: string, why: string][] {
  const { runId, commit, branch, status, reason } = result;
  const inWorktree = branch === `sparloop/${runId}`;
  const sparloop = ownCommand();
  // A config's store may hold newer runs of other folders.
  const where = [
    inWorktree || how.config ? ` ${runId}` : "",
    typedPath(dir) === "." ? "" : ` --dir ${typedPath(dir)}`,
    how.config ? ` --config ${typedPath(how.config)}` : "",
  ].join("");
  const running = [
    where,
    ...(how.envFile ?? []).map((file) => ` --env-file ${typedPath(file)}`),
    how.sandbox === false ? " --no-sandbox" : "",
  ].join("");
  const more = reason === "budget" ? largerBudget(result) : isAtSpec(result) && !canAsk() ? " --yes" : "";
  const steps: ([string, string] | false | "" | undefined)[] = [
    !hasVerdict(status) && [`${sparloop} resume${running}${more}`, "go on from here"],
    status === "failed" && [`${sparloop} resume${running} --rounds ${result.limits.rounds + 3}`, "give it more rounds"],
    commit && hasServer(result.app) && [`${sparloop} serve${running}`, "try the app"],
    [`${sparloop} report${where}`, "see the evidence"],
    commit && inWorktree && [`git -C ${typedPath(dir)} log -p ${how.base?.slice(0, 10) ?? ""}..${branch}`, "review it"],
    status === "passed" && inWorktree && [`${sparloop} accept${where}`, "take it into your checkout"],
  ];
  return steps.filter((step) => Array.isArray(step));
}

/** What starts this program in the user's shell. The bare command does only after a global installation. */
function ownCommand(): string {
  if (process.env.npm_execpath) return "npx sparloop";
  const script = process.argv[1] ?? "";
  const onPath = (process.env.PATH ?? "").split(delimiter).some((dir) => join(dir, "sparloop") === script);
  if (onPath) return "sparloop";
  const path = typedPath(script);
  return basename(script) === "sparloop" && path.includes("/") ? path : `node -- ${path}`;
}

/** Whether a run has stopped at its spec. */
function isAtSpec({ reason }: RunResult): boolean {
  return reason === "approval" || reason === "rejected";
}

function largerBudget({ budget, usage, durationMs }: RunResult): string {
  const spent = { budget: usage.usd, tokens: usage.inputTokens + usage.outputTokens, minutes: durationMs / 60_000 };
  const limits = { budget: budget.usd, tokens: budget.tokens, minutes: budget.minutes };
  const usedUp = (["budget", "tokens", "minutes"] as const).filter(
    (flag) => spent[flag] >= (limits[flag] ?? Number.POSITIVE_INFINITY),
  );
  // Calls with no price use a dollar budget up in tokens.
  return (usedUp.length === 0 && usage.unpricedCalls > 0 ? (["tokens"] as const) : usedUp)
    .map((flag) => ` --${flag} ${Math.ceil(spent[flag] * 2)}`)
    .join("");
}
