import type { CheckTarget } from "@sparloop/core";
import { findDocuments } from "../api/openapi-audit-document";
import { isRecord } from "../checks/values";
import type { Asked } from "./relay";

/** A route that the app declares. With no method, it may take any. */
export interface Route {
  method?: string;
  path: string;
}

const METHODS = ["get", "post", "put", "patch", "delete"];
const SOURCES = ["js", "cjs", "mjs", "ts", "py", "go", "rb", "php", "java", "kt", "cs", "rs"];
const NOT_THE_APP = [
  "node_modules",
  "venv",
  "site-packages",
  "vendor",
  "dist",
  "build",
  "target",
  "test",
  "tests",
  "e2e",
  "__tests__",
];
const TESTS = ["*.test.*", "*.spec.*", "test_*", "tests.py", "*_test.*", "*.min.js"];
const QUOTED = `["'][^"']*["']`;
/** `app.get("/x"`, `@GetMapping("/x"`, `HandleFunc("GET /x"`, Django's `path("x/"`, and `pathname === "/x"`. */
const DECLARATION = `([.:@]|Map)(${METHODS.join("|")}|route|handlefunc)(mapping)?\\( *${QUOTED}.{0,40}|^ *path\\( *${QUOTED}.{0,20}|(path|pathname|url) *[!=]==? *${QUOTED}`;
const PARAMETER = /:\w+\??|\{[^}]*\}|<[^>]*>|\*\w*/;

/** The routes of the app's OpenAPI document or, if it has none, those that its source declares in a usual way. */
export async function declaredRoutes(target: CheckTarget): Promise<Route[]> {
  const documented = (
    await Promise.all((await findDocuments(target)).map(({ text }) => routesInDocument(text)))
  ).flat();
  if (documented.length > 0) return documented;
  const flags = [
    ...SOURCES.map((extension) => `--include='*.${extension}'`),
    ...TESTS.map((name) => `--exclude='${name}'`),
    ...[...NOT_THE_APP, ".?*"].map((name) => `--exclude-dir='${name}'`),
  ];
  const { stdout } = await target.shell.run(`grep -rhoiE ${flags.join(" ")} -e "$DECLARATION" .`, {
    env: { DECLARATION },
    signal: target.signal,
    timeoutMs: 20_000,
  });
  return routesInSource(stdout);
}

async function routesInDocument(text: string): Promise<Route[]> {
  const { parse } = await import("yaml");
  try {
    return Object.entries(parse(text, { logLevel: "error" }).paths).flatMap(([path, item]) =>
      METHODS.filter((method) => isRecord(item) && method in item).map((method) => ({
        method: method.toUpperCase(),
        path,
      })),
    );
  } catch {
    // The audit `openapi` tells of a document that cannot be read.
    return [];
  }
}

function routesInSource(lines: string): Route[] {
  return lines.split("\n").flatMap((line): Route | Route[] => {
    const [, call = "", verb, path = "", rest = ""] = /^(.*?)["'](?:([A-Z]+) )?([^"']*)["'](.*)/.exec(line) ?? [];
    const isDjango = /^ *path\(/.test(call);
    // A path that is being put together, and a mount, are no routes.
    if (/^ *\+|^, *(include\(|admin\.site)/.test(rest) || !(isDjango || path.startsWith("/"))) return [];
    const method = verb ?? METHODS.find((name) => call.toLowerCase().includes(name))?.toUpperCase();
    return { method, path: path.replace(/^\/?/, "/").replace(/\?\w+=.*/, "") };
  });
}

/** The routes that no request fits, by name. A route fits the end of a path, since its router may be mounted anywhere. */
export function untouched(routes: Route[], requests: Pick<Asked, "method" | "path">[]): string[] {
  const asked = [...new Set(requests.map(({ method, path }) => `${method} ${path}`))];
  const missed = routes.filter(({ method, path }) => {
    const literals = path.replace(/\/$/, "").split(PARAMETER);
    const end = literals.map((text) => text.replace(/[^\w/]/g, "\\$&")).join(path.includes("*") ? ".*" : "[^/]+");
    const fits = new RegExp(`^${method ?? "\\w+"} .*${end}/?$`);
    return !asked.some((request) => fits.test(request));
  });
  return [...new Set(missed.map(({ method, path }) => (method ? `${method} ${path}` : path)))];
}
