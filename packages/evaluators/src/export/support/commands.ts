import { PATH_WORD, STARTS_IN_CHECKOUT } from "../../code/invocation";

/** The part of the support file with `run` and `invoke`. */
export const COMMANDS = String.raw`
// Commands.

export const inShell = (value) => "'" + text(value).replaceAll("'", "'\\''") + "'";
export const plainWord = (value) => (match("a value that cannot be quoted here", { matches: "^[\\w.-]+$" }, text(value)), text(value));

async function runCommand(command, options, { stdin, expect = {}, save, timeoutMs }, vars) {
  const running = launch(command, options);
  running.stdin.end(stdin);
  const timer = setTimeout(() => running.kill("SIGKILL"), timeoutMs || 30_000);
  const exitCode = await running.ended;
  clearTimeout(timer);
  if (exitCode === null) throw new Error("the command did not end in time, or was ended by a signal");
  match("the exit code, after " + JSON.stringify(running.stderr.slice(-500)), expect.exitCode ?? 0, exitCode, true);
  matchOutput("stdout", expect.stdout, running.stdout);
  matchOutput("stderr", expect.stderr, running.stderr);
  let document = running.stdout.trim();
  try {
    document = JSON.parse(document);
  } catch (error) {
    if (expect.json) throw error;
  }
  checkJson(document, expect.json, save, vars);
}

/** Runs the tool in the test's own folder or, behind a launcher such as npm, in the project with paths to that folder. */
function invocation({ program, root, env }, args, folder, outputs) {
  if (!program) throw new Error("Give the command that runs the tool as app.program in playwright.config.js.");
  if (${STARTS_IN_CHECKOUT}.test(program)) {
    const anchored = args.map((argument) => {
      const [, option = "", name] = /^(--[\w-]+=)?(.*)$/s.exec(argument);
      return name && !name.startsWith("/") && (outputs.includes(name) || existsSync(join(folder, name))) ? option + join(folder, name) : argument;
    });
    return [[program, ...anchored.map(inShell)].join(" "), { cwd: root, env }];
  }
  const command = program.replace(${PATH_WORD}, (word, option = "", single, double, bare, at) => {
    const name = single ?? double ?? bare;
    const entry = !program.slice(0, at).trimEnd().endsWith(" -m") && statSync(resolve(root, name), { throwIfNoEntry: false });
    const isPath = entry && (at === 0 && !option ? name.includes("/") : entry.isFile() || /[./]/.test(name) || option);
    return isPath ? option + inShell(resolve(root, name)) : word;
  });
  const PATH = join(root, "node_modules/.bin") + ":" + env.PATH;
  const PYTHONPATH = [root, join(root, "src"), env.PYTHONPATH].filter(Boolean).join(":");
  return [[command, ...args.map(inShell)].join(" "), { cwd: folder, env: { ...env, PATH, PYTHONPATH } }];
}

function commandSteps({ app, vars }) {
  return {
    run: (command, fields = {}) => runCommand(command, { cwd: app.root, env: app.env }, fields, vars),
    async invoke({ args = [], files = {}, ...fields } = {}) {
      const folder = test.info().outputPath("files");
      mkdirSync(folder, { recursive: true });
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      }
      const expected = fields.expect?.files ?? {};
      await runCommand(...invocation(app, args.map(String), folder, Object.keys(expected)), fields, vars);
      for (const [name, matcher] of Object.entries(expected)) {
        matchOutput(name, matcher, existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined);
      }
    },
  };
}
`;
