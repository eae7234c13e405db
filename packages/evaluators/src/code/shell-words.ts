import { asText, show } from "../checks/values";

/** After one of these, a shell's quoting rules are no longer the plain ones. */
const UNUSUAL = ["<<", "`", "$((", "$'", "${", "#", "case ", "\\"];
const TOKEN = /\\.|<<|\$\(\(|\$\{\w+\}|\$[({']|(?<![^\s;&|(])(?:#|case )|[\\`"'()]/sy;

/** Makes any text one word of a shell command, with nothing in it expanded. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Writes a variable's value after the start of a command, so that the shell takes it as text. */
export function embedInCommand(value: unknown, { before }: { before: string }): string {
  const text = asText(value);
  const open = quoteOpenAfter(before);
  if (open === "'" || open === '"') return open + quote(text) + open;
  if (open === "none") return quote(text);
  if (/^[\w.-]+$/.test(text)) return text;
  throw new Error(
    `the value ${show(text, 80)} cannot be kept as text after a here-document, a backtick, a comment or an expansion. Pass it as "stdin".`,
  );
}

/** The quote that is open at the end of the start of a command. */
function quoteOpenAfter(command: string): "'" | '"' | "none" | "unknown" {
  const open: string[] = [];
  for (let at = 0; at < command.length; at++) {
    const inner = open.at(-1);
    if (inner === "'") {
      if (command[at] === "'") open.pop();
      continue;
    }
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(command)?.[0];
    if (!token || (inner === '"' && !/^[\\`"]|^\$[({]/.test(token))) continue;
    if (UNUSUAL.includes(token)) return "unknown";
    at += token.length - 1;
    if (token === inner || (token === ")" && inner === "(")) open.pop();
    else if (['"', "'", "(", "$("].includes(token)) open.push(token.slice(-1));
  }
  const inner = open.at(-1);
  if (inner === "'" || inner === '"') return inner;
  return command.endsWith("$") ? "unknown" : "none";
}
