import { extname } from "node:path";
import type { CodeFacts, Routing } from "../map/facts";
import { readAspNet } from "../routes/aspnet";
import { routesBy } from "../routes/read-routes";
import { readCSharp } from "./csharp";
import { CSHARP_GAPS, type Gap, SCRIPT_GAPS } from "./gaps";
import { readPython } from "./python";
import { queried } from "./queried";
import type { Source } from "./syntax";
import { readTypeScript } from "./typescript";

/** How one language is read. */
export interface Language {
  /** A later grammar is tried where an earlier one finds an error. */
  grammars: string[];
  gaps?: Gap[];
  read(source: Source): CodeFacts;
  /** What finds the routes of each of its frameworks. */
  frameworks?: ((source: Source) => Routing)[];
}

const SCRIPT = {
  gaps: SCRIPT_GAPS,
  read: readTypeScript,
  frameworks: ["express", "nest", "file-routes"].map(routesBy),
};
const LANGUAGES: [extensions: string, Language][] = [
  [".ts .mts .cts", { ...SCRIPT, grammars: ["typescript"] }],
  [".vue .svelte", { ...SCRIPT, grammars: ["typescript", "tsx"] }],
  [".tsx", { ...SCRIPT, grammars: ["tsx"] }],
  // TypeScript's grammar also knows most of Flow.
  [".js .jsx .mjs .cjs", { ...SCRIPT, grammars: ["javascript", "tsx"] }],
  [".py", { grammars: ["python"], read: readPython, frameworks: ["fastapi", "django"].map(routesBy) }],
  [".cs", { grammars: ["c-sharp"], gaps: CSHARP_GAPS, read: readCSharp, frameworks: [readAspNet] }],
  [".go", { grammars: ["go"], read: queried("go"), frameworks: [routesBy("gin")] }],
  [".java", { grammars: ["java"], read: queried("java"), frameworks: [routesBy("spring")] }],
  [".rs", { grammars: ["rust"], read: queried("rust") }],
  [".rb .rake", { grammars: ["ruby"], read: queried("ruby") }],
  [".php", { grammars: ["php"], read: queried("php") }],
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap(([ends, language]) => ends.split(" ").map((end) => [end, language])));

/** What people wrote down. */
export const DOCUMENT = /\.(md|mdx|mdc|markdown|rst|adoc)$|(^|\/)(README(\.txt)?|\.\w+rules)$/i;
/** Source in a language that has no grammar here. */
export const UNPARSED = /\.(kt|swift|scala|groovy|c|h|cc|cpp|hpp|m|dart|exs?|erl|hs|clj|lua|pl|fs|vb|zig|astro)$/;
const TEXT =
  /\.(ya?ml|toml|ini|cfg|conf|properties|gradle|tf|sh|sql|prisma|graphql|proto|html|erb|ejs|hbs|twig|jinja2?|cshtml|razor|s?css)$|^(Dockerfile|Makefile|Procfile|Gemfile|go\.mod|pom\.xml|(package|composer|[jt]sconfig[\w.]*|appsettings[\w.]*)\.json)$/;
/** What is generated, and files of settings whose names say that they hold secrets. */
const LEFT_OUT = /\.min\.\w+$|-lock\.ya?ml$|(secret|credential)[^/]*\.(ya?ml|toml|ini|cfg|conf|properties)$/i;

/** The language of a file of code. */
export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extname(path));
}

/** Whether a file of this name is read, as code or as text. */
export function isRead(name: string): boolean {
  const known = languageOf(name) !== undefined || [DOCUMENT, UNPARSED, TEXT].some((kind) => kind.test(name));
  return known && !LEFT_OUT.test(name);
}
