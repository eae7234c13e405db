import { Command } from "commander";
import { SparloopError, serveApp } from "../../entries/index";
import { configOfRun } from "../choices";
import { type EnvFlags, envFileOption } from "../env-file";
import { findRound, findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { count } from "../flags";
import { checkMachine } from "../machine";
import { EXIT, interruption, print, printable, printJson, say, show, typedPath } from "../terminal";

interface Flags extends EnvFlags, PlaceFlags {
  round?: number;
  sprint?: number;
  port?: number;
  data?: string;
  open: boolean;
  sandbox: boolean;
  json?: boolean;
}

/** `sparloop serve`. */
export function serveCommand(): Command {
  const command = new Command("serve")
    .description("start the best round's app, and open it")
    .argument("[run]", "the run's id (default: the newest)");
  return withPlaceFlags(command)
    .option("--round <number>", "another round", count)
    .option("--sprint <number>", "that round's sprint (default: the last)", count)
    .option("--port <port>", "the port on 127.0.0.1 (default: a free one)", count)
    .option("--data <dir>", "keep the app's data in this folder (default: it starts empty, and is not kept)")
    .addOption(envFileOption())
    .option("--no-open", "do not open it in a browser")
    .option("--no-sandbox", "run it with all of your rights")
    .option("--json", "print its address as one JSON document once it is up, and do not open it")
    .action(act);
}

async function act(id: string | undefined, flags: Flags): Promise<void> {
  if (flags.sprint && !flags.round)
    throw new SparloopError("misuse", "--sprint says which sprint --round is in. Give --round too.");
  const found = await findRun(id, flags);
  const { store, result } = found;
  const config = await configOfRun(found, flags);
  const { runId } = result;
  const signal = interruption();
  say(`Starting the app of run ${runId}`);
  const app = await serveApp({
    store,
    runId,
    commit: flags.round ? findRound(result, flags.round, flags.sprint).round.commit : undefined,
    port: flags.port,
    dataDir: flags.data,
    sandbox: await checkMachine(flags.sandbox && config.sandbox),
    network: config.network,
    evaluators: config.evaluators,
    secrets: config.secrets,
    signal,
  }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!app) return;
  const { url, commit, isolation } = app;
  const data = flags.data ? `stays in ${typedPath(flags.data)}` : "is deleted then, unless you pass --data DIR";
  say(`Commit ${commit.slice(0, 10)} is up (isolation: ${isolation})`);
  const played = Object.keys(app.standIns).join(", ");
  if (played)
    say(`These services are stand-ins: ${played}. To use the real ones, give the README's variables with --env-file.`);
  // This is the only inbox that there is, and an account may need the link in a mail.
  app.standIns.mail?.otherwise(async ({ summary = "" }) => void say(printable(`\nThe app sent a mail. ${summary}`)));
  if (flags.json) printJson({ runId, url, commit, isolation });
  else print(`The app is at ${url} until you press Ctrl-C. Its data ${data}.`);
  if (flags.open && !flags.json) await show(url);
  const crash = await app.ended;
  if (crash === undefined) return;
  say(printable(`${crash}\n${app.logs()}`));
  process.exitCode = EXIT.failed;
}
