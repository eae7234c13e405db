import { setTimeout as sleep } from "node:timers/promises";
import { hasServer, SparloopError } from "@sparloop/core";
import { checkoutCommit } from "@sparloop/workspace";
import { Command } from "commander";
import { createCleanups } from "../../harness/cleanups";
import { findRound, findRun, type PlaceFlags, withPlaceFlags } from "../find-run";
import { count } from "../flags";
import { checkMachine } from "../machine";
import { EXIT, interruption, print, printable, say, show, typedPath } from "../terminal";

interface Flags extends PlaceFlags {
  round?: number;
  sprint?: number;
  open: boolean;
  sandbox: boolean;
}

/** `sparloop serve`. */
export function serveCommand(): Command {
  const command = new Command("serve")
    .description("start the best round's app with empty data, and open it")
    .argument("[run]", "the run's id (default: the newest)");
  return withPlaceFlags(command)
    .option("--round <number>", "another round", count)
    .option("--sprint <number>", "that round's sprint (default: the last)", count)
    .option("--no-open", "do not open it in a browser")
    .option("--no-sandbox", "run it with all of your rights")
    .action(act);
}

async function act(id: string | undefined, flags: Flags): Promise<void> {
  if (flags.sprint && !flags.round)
    throw new SparloopError("misuse", "--sprint says which sprint --round is in. Give --round too.");
  const { store, started, result, config } = await findRun(id, flags);
  const { runId, app: commands } = result;
  const commit = flags.round ? findRound(result, flags.round, flags.sprint).round.commit : result.commit;
  if (!commit)
    throw new SparloopError("misuse", `Run "${runId}" has no evaluated round yet. Resume it, or wait for it.`);
  if (!hasServer(commands)) {
    throw new SparloopError("misuse", `Run "${runId}" built no server. Its files are in ${typedPath(result.workdir)}.`);
  }
  const signal = interruption();
  const cleanups = createCleanups();
  try {
    const hide = store.dir ? [store.dir] : [];
    const checkout = await checkoutCommit({
      placement: started.placement,
      runId,
      commit,
      sandbox: await checkMachine(flags.sandbox && config.sandbox),
      hide,
      env: config.secrets,
    });
    cleanups.add(checkout.close);
    say(`Starting commit ${commit.slice(0, 10)} (isolation: ${checkout.shell.isolation})`);
    const { app, failure } = await checkout.launch(commands, signal);
    if (!app?.url) return fail(failure);
    cleanups.add(() => app.stop());
    print(`The app is at ${app.url}. Ctrl-C stops it, and its data goes with it.`);
    if (flags.open) await show(app.url);
    while (!app.crash()) await sleep(500, undefined, { signal });
    fail(`${app.crash()}\n${app.logs()}`);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await cleanups.run();
  }
}

function fail(message = ""): void {
  say(printable(message));
  process.exitCode = EXIT.failed;
}
