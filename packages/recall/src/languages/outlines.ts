import type { Declaration, Field } from "../map/facts";
import { oneLine } from "./syntax";

const CREATE_TABLE =
  /\bCREATE TABLE (?:IF NOT EXISTS )?[\w."`]*?(\w+)["`]?\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/gi;
const CONSTRAINT = /^(primary|foreign|unique|check|constraint|index|key|fulltext)$/i;

/** The sections of a document, by its Markdown, AsciiDoc or underlined headings. Text above the first is one too. */
export function sectionsOf(name: string, lines: string[]): Declaration[] {
  const starts = [{ title: name, line: 1 }];
  const frontMatter = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  let fenced = false;
  for (const [index, text] of lines.entries()) {
    if (/^\s*```/.test(text)) fenced = !fenced;
    if (fenced || index <= frontMatter) continue;
    const underlined = /^([=~^-])\1{2,}\s*$/.test(lines[index + 1] ?? "") && /^\w/.test(text) ? text : undefined;
    const title = /^(?:#{1,6}|={1,6}) +(\S.*)/.exec(text)?.[1] ?? underlined;
    if (title) starts.splice(index === 0 ? 0 : starts.length, 1, { title: oneLine(title, 120), line: index + 1 });
  }
  return starts.map(({ title, line }, index) => ({
    name: title,
    kind: "section",
    line,
    end: (starts[index + 1]?.line ?? lines.length + 1) - 1,
    signature: title,
    parent: index > 0 && starts[0]?.title !== name ? starts[0]?.title : undefined,
  }));
}

/** The models of a Prisma schema, or else the tables that SQL creates, in a file of its own or in a program's strings. */
export function tablesOf(path: string, text: string): Declaration[] {
  const prisma = path.endsWith(".prisma");
  let [counted, line] = [0, 1];
  // Counts on from the last place, so that a dump of thousands of tables is read once.
  const lineAt = (index: number): number => {
    for (; counted < index; counted++) if (text[counted] === "\n") line++;
    return line;
  };
  return [...text.matchAll(prisma ? /^model (\w+) \{(.*?)^\}/gms : CREATE_TABLE)].map(
    ({ 0: all, 1: name = "", 2: body = "", index }) => {
      const columns = prisma ? body.split("\n") : body.replace(/--.*|\([^()]*\)/g, "").split(",");
      const fields = columns.flatMap((column): Field[] => {
        const [, name, type] = /^\s*["`]?(\w+)["`]?(?:\s+([\w?[\]]+))?/.exec(column) ?? [];
        // A column may be named `key` or `index`, and then it has a plain type.
        const isConstraint = !prisma && CONSTRAINT.test(name ?? "") && !/^(text|varchar|int\w*)$/i.test(type ?? "");
        return name && !isConstraint ? [{ name, type }] : [];
      });
      const signature = `${prisma ? "model" : "table"} ${name}`;
      return { name, kind: "model", line: lineAt(index), end: lineAt(index + all.length), signature, fields };
    },
  );
}
