import { type AppConfig, hasServer } from "../app";
import type { StandIn } from "../stand-in";
import { bullets, paragraphs } from "../text";
import type { Workbench } from "../workspace";

/** A fenced block with its language, or an indented one. */
const CODE_BLOCK = /^ *(```+|~~~+) *(\w*).*\n([\s\S]*?)^ *\1|(?<=\n\n)((?:(?: {4}|\t).*\n)+)/gm;
const SHELLS = ["sh", "bash", "zsh", "shell", "console"];
/** How a block that names no language shows that it holds commands. */
const COMMAND =
  /^(\$ )?(\w+=\S* )*(npm|npx|pnpm|yarn|bun|deno|node|python3?|pip3?|uv|poetry|go|cargo|make|bundle|composer|php|mvn|dotnet|git|cd|cp|export|source|\.\/\S+) /;

/** The commands of each shell block of a README, as someone who has the folder already would type them. */
export function commandsIn(readme: string): string[] {
  const blocks = [...`${readme.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")}\n`.matchAll(CODE_BLOCK)];
  return blocks.flatMap(([, , language = "", fenced, indented]) => {
    const lines = (fenced ?? indented ?? "").trim().split(/\n\s*/);
    const first = lines.find((line) => !line.startsWith("#")) ?? "";
    if (language ? !SHELLS.includes(language) : !COMMAND.test(first)) return [];
    // Beside lines with a prompt, the others are output.
    const typed = first.startsWith("$ ") ? lines.flatMap((line) => /^\$ (.*)/.exec(line)?.[1] ?? []) : lines;
    return typed.join("\n").replace(/^git clone .*\n?(cd .*\n?)?/m, "") || [];
  });
}

/** The harness's own commands for an app, as one script. */
export function standardCommands(app: AppConfig): string {
  const { install, start, services = {} } = app;
  const installing = install && (/\bcd /.test(install) ? `(${install})` : install);
  if (!hasServer(app)) return installing ?? "";
  const named = Object.entries(services).map(([name, service], index, all) => {
    // With no `start`, the last service is the app.
    const isMain = !start && index === all.length - 1;
    return {
      variable: name.toUpperCase(),
      command: service.start,
      isMain,
      port: isMain ? "$PORT" : `$((PORT + ${index + 1}))`,
    };
  });
  return [
    installing ?? [],
    `export PORT="\${PORT:-3000}" DATA_DIR="\${DATA_DIR:-$PWD/data}"`,
    'mkdir -p "$DATA_DIR"',
    named.map(({ variable, port }) => `export ${variable}_PORT=${port} ${variable}_URL=http://127.0.0.1:${port}`),
    named.map(({ variable, command, isMain }) => (isMain ? command : `(export PORT=$${variable}_PORT; ${command}) &`)),
    start ?? [],
  ]
    .flat()
    .join("\n");
}

/** Adds to the generator's README what it leaves out: commands, or the variables of a service. */
export async function completeReadme(
  workbench: Workbench,
  app: AppConfig,
  title: string,
  plugins: Record<string, Pick<StandIn, "description">>,
): Promise<void> {
  if (standardCommands(app) === "" && !app.program) return;
  await workbench.extendReadme((readme) => {
    const added = paragraphs(
      readme === "" && `# ${title.replace(/\s+/g, " ")}`,
      commandsIn(readme).length === 0 && !readme.includes("## Run it") && howToRun(app),
      outsideServices(readme, app, plugins),
    );
    return added && `${readme && "\n"}${added}\n`;
  });
}

/** A section on the services of which the README names no variable. */
function outsideServices(
  readme: string,
  { standIns = [] }: AppConfig,
  plugins: Record<string, Pick<StandIn, "description">>,
): string {
  const lines = standIns.flatMap((name) => {
    const advice = Object.hasOwn(plugins, name) ? `${name}: ${plugins[name]?.description}` : variablesOf(name);
    const variables = advice.match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g) ?? [];
    return [advice, ...variables].some((text) => readme.includes(text)) ? [] : advice;
  });
  if (lines.length === 0) return "";
  return paragraphs(
    "## Outside services",
    "These were tested against stand-ins. To use the real ones, set:",
    bullets(lines),
    "Set `APP_URL` to the app's public address, for links that lead back to it.",
  );
}

function variablesOf(name: string): string {
  if (name === "llm") return "for the model, `ANTHROPIC_API_KEY` or `OPENAI_API_KEY`, whichever provider the app calls";
  if (name === "mail")
    return "for mail, `SMTP_URL`, as in `smtps://USER:PASSWORD@smtp.example.com`, or `SMTP_HOST` and `SMTP_PORT`";
  const prefix = name.toUpperCase();
  return `for ${name}, \`${prefix}_URL\` and \`${prefix}_API_KEY\`, and \`${prefix}_WEBHOOK_SECRET\` if it sends webhooks`;
}

function howToRun(app: AppConfig): string {
  const commands = standardCommands(app);
  const variables = [...Object.keys(app.env ?? {}), ...(app.database === "postgres" ? ["DATABASE_URL"] : [])];
  return paragraphs(
    "## Run it",
    commands && `\`\`\`sh\n${commands}\n\`\`\``,
    hasServer(app) && "Then open http://localhost:3000. The data is kept in `data/`.",
    app.program && `The program is \`${app.program}\`.`,
    variables.length > 0 && `It was tested with these variables set: ${variables.join(", ")}.`,
    app.test && `\`${app.test}\` runs the tests.`,
  );
}
