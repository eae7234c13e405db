// Runs Sparloop's command line from an installation of the plugin's own, so that it works in any folder.
// The first command makes that installation, from the repository that the plugin came from.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const { SPARLOOP_CLI, XDG_CACHE_HOME, CLAUDE_CONFIG_DIR, CLAUDE_PROJECT_DIR } = process.env;
const root = dirname(fileURLToPath(import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const { version } = readJson(root, ".claude-plugin/plugin.json");
const home = join(XDG_CACHE_HOME || join(homedir(), ".cache"), "sparloop", `plugin-${version}`);
const cli = SPARLOOP_CLI ? resolve(SPARLOOP_CLI) : join(home, "node_modules/.bin/sparloop");

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Claude Code runs a plugin where it lies, or from a copy. It then knows where the marketplace is. */
function repository() {
  if (existsSync(join(root, "../.claude-plugin/marketplace.json"))) return dirname(root);
  const plugins = join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "plugins");
  const known = existsSync(join(plugins, "known_marketplaces.json")) && readJson(plugins, "known_marketplaces.json");
  return (
    known?.sparloop?.installLocation ??
    fail("The marketplace `sparloop` was not found. Add it again, or set SPARLOOP_CLI to an installed dist/cli.js.")
  );
}

/** It is made aside and then moved, so that one which is cut short, or two at once, leave nothing half done. */
function install() {
  const source = repository();
  console.error(`Installing Sparloop in ${home}. This takes a few minutes, once.`);
  mkdirSync(dirname(home), { recursive: true });
  const draft = mkdtempSync(`${home}-`);
  writeFileSync(join(draft, "package.json"), "{}");
  // With this peer, a run can use the user's Claude Code sign-in.
  const sdk = "@anthropic-ai/claude-agent-sdk";
  const packages = [`git+${pathToFileURL(source)}`, `${sdk}@${readJson(source, "package.json").peerDependencies[sdk]}`];
  const { status } = spawnSync("npm", ["install", "--no-audit", "--no-fund", ...packages], {
    cwd: draft,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status === 0 && !existsSync(home)) renameSync(draft, home);
  rmSync(draft, { recursive: true, force: true });
  if (!existsSync(cli)) fail(`Sparloop could not be installed. Fix what npm reported, remove ${home}, and try again.`);
}

if (!existsSync(cli)) {
  const advice = "Sparloop is not installed yet. Ask Claude to run `sparloop doctor`, then reconnect it in /mcp.";
  if (SPARLOOP_CLI) fail(`SPARLOOP_CLI names ${cli}, and there is no such file.`);
  // Neither the server nor the hook is given the time that an installation takes.
  if (process.argv[2] === "mcp") fail(advice);
  if (process.argv.includes("--hook")) {
    const hasChecks = existsSync(join(CLAUDE_PROJECT_DIR ?? ".", ".sparloop/checks"));
    console.log(JSON.stringify(hasChecks ? { systemMessage: `The project's checks were not run. ${advice}` } : {}));
    process.exit(0);
  }
  install();
}

// The commands that it prints then name this path, which works in the user's own terminal too.
process.argv[1] = cli;
Reflect.deleteProperty(process.env, "npm_execpath");
await import(pathToFileURL(cli).href);
