import { APP } from "./app";
import { COMMANDS } from "./commands";
import { DATABASE } from "./database";
import { PAGES } from "./pages";
import { REQUESTS } from "./requests";
import { TARGETS } from "./targets";
import { JSON_PATHS, VALUES } from "./values";

const PARTS = { page: TARGETS + PAGES, request: REQUESTS, command: COMMANDS, database: DATABASE };

/** A family of steps. The support file holds only those that the contract uses. */
export type Part = keyof typeof PARTS;

const IMPORTS = {
  "node:child_process": ["spawn"],
  "node:events": ["once"],
  "node:fs": [
    "existsSync",
    "mkdirSync",
    "mkdtempSync",
    "readFileSync",
    "realpathSync",
    "rmSync",
    "statSync",
    "writeFileSync",
  ],
  "node:net": ["createServer"],
  "node:os": ["tmpdir"],
  "node:path": ["dirname", "join", "resolve"],
  "node:querystring": ["unescape"],
  "node:url": ["pathToFileURL"],
  "json-p3": ["compile"],
};

/** Whether any of these parts reads JSON by path. */
export function readsJson(parts: Set<Part>): boolean {
  return [...parts].some((part) => part !== "page");
}

/** The text of `support.js`. */
export function supportFile(used: Set<Part>): string {
  const parts = (Object.keys(PARTS) as Part[]).filter((part) => used.has(part));
  const body = [
    VALUES,
    readsJson(used) ? JSON_PATHS : "",
    APP,
    ...parts.map((part) => PARTS[part]),
    fixtures(parts),
  ].join("");
  const imports = Object.entries(IMPORTS).flatMap(([module, names]) => {
    const called = names.filter((name) => new RegExp(`(?<![.\\w])${name}\\(`).test(body));
    return called.length > 0 ? [`import { ${called.join(", ")} } from "${module}";`] : [];
  });
  return `// The fixtures and steps that the spec files use.
${imports.join("\n")}
import { setTimeout as delay } from "node:timers/promises";
import { test as base } from "@playwright/test";
${body}`;
}

function fixtures(parts: Part[]): string {
  const pages = parts.includes("page");
  return `
// Fixtures. "user" takes the steps, and as("ann") is another user, with cookies and a page of their own.

/** A retry goes at a person's pace, because apps that work do save on a timer. */
function pacer(patient) {
  let acted = false;
  return async (step) => {
    const leaves = /^(goto|reload|back|download|restartApp|request|sql|run)$/.test(step);
    if (patient) await delay(leaves && acted ? 2500 : 200);
    acted = /^(goto|reload|back|restartApp|sql)$/.test(step) ? false : acted || !step.startsWith("expect");
  };
}

export const test = base.extend({
  appConfig: [{}, { option: true, scope: "worker" }],
  app: [
    async ({ appConfig }, use) => {
      const app = await createApp(appConfig);
      try {
        await app.start();
        await use(app);
      } finally {
        await app.close();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  vars: async ({}, use) => {
    const unique = String.fromCharCode(...Array.from({ length: 8 }, () => 97 + Math.floor(Math.random() * 26)));
    await use({ __proto__: null, unique });
  },
  as: async ({ app, vars, ${pages ? "browser" : "playwright"} }, use, { retry }) => {
    const [sessions, errors, rests, closers, pace] = [new Map(), [], [], [], pacer(retry > 0)];
    const sessionOf = (name) => {
      if (sessions.has(name)) return sessions.get(name);
      let opening;
      const open = async () => {
        const opened = await ${pages ? "browser" : "playwright.request"}.newContext();
        closers.push(() => opened.${pages ? "close" : "dispose"}());
        return opened;
      };
      const context = () => (opening ??= open());
      const session = { app, vars, errors, rests, context, client: ${pages ? "async () => (await context()).request" : "context"}, of: sessionOf };
      const steps = {${parts.map((part) => `\n        ...${part}Steps(session),`).join("")}
        restartApp: () => app.restart(),
        async expectNoErrors() {
          await Promise.all(rests.map((rest) => rest()));
          match("errors", [], errors);
        },
        /** Runs a flow as this user. Its own variables last until it ends. */
        async use(flow, given = {}) {
          const outer = { ...vars };
          Object.assign(vars, given);
          await flow({ user: session.user, as, vars });
          for (const key of Object.keys(given)) if (vars[key] === given[key]) vars[key] = outer[key];
        },
      };
      const reported = Object.entries(steps).map(([step, run]) => [
        step,
        (...values) => test.step([name, step].join(" ").trim(), () => pace(step).then(() => run(...values)), { box: true }),
      ]);
      session.user = Object.fromEntries(reported);
      return sessions.set(name, session).get(name);
    };
    const as = (name) => sessionOf(text(name)).user;
    await use(as);
    await Promise.all(closers.map((close) => close()));
  },
  user: ({ as }, use) => use(as("")),
});
`;
}
