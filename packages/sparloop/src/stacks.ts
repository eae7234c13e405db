import type { AppConfig, Stack } from "@sparloop/core";
import { HAS_POSTGRES } from "@sparloop/workspace";

const NPM = "npm --version";
const PYTHON = 'python3 -c "import venv, ensurepip"';

/** Fetching comes first, since it is skipped while the manifests stand. What follows it runs for every commit. */
const NPM_INSTALL = "npm install && npm run build --if-present";

const NODE_20 = "It must run on Node 20.19, so check the `engines` of any package that you add.";
const NODE_TESTS = 'The `test` script is exactly "node --test", and tests are named *.test.js.';
const SIDE_BY_SIDE =
  "Several instances run from one folder at once, so the running app writes nowhere but under $DATA_DIR.";

const FASTAPI = `api/ is FastAPI, and api/main.py exports \`app\`. api/requirements.txt lists fastapi, uvicorn, pytest and httpx, with no versions. Every route is under /api and declares its response model and its errors, since answers are checked against the OpenAPI document. Create the schema in the app's lifespan. Tests are api/tests/test_*.py, and use \`with TestClient(app)\`.
web/ is an ES-module package with react@19, react-dom@19, their @types, vite@8, @vitejs/plugin-react@6 and typescript@5. ${NODE_20} Its scripts are "build": "vite build" and "typecheck": "tsc --noEmit", and its tsconfig.json has "types": ["vite/client"] and includes only src. web/vite.config.ts sets server.proxy to { "/api": process.env.API_URL ?? "http://127.0.0.1:8000" }, and pages call the API by relative paths. Put dist in .gitignore.
${SIDE_BY_SIDE}`;

const fastapiApp: AppConfig = {
  install:
    "python3 -m venv .venv && .venv/bin/pip install -q -r api/requirements.txt && cd web && npm install && npm run build",
  services: {
    api: { start: "cd api && exec ../.venv/bin/python -m uvicorn main:app --port $PORT", ready: "/openapi.json" },
  },
  // Unlike the development server, this one keeps no cache for two instances to share, and hands out no source.
  start: "cd web && exec node_modules/.bin/vite preview --host 127.0.0.1 --port $PORT --strictPort",
  test: "cd api && ../.venv/bin/python -m pytest",
};

/** The ways to build an app that the planner chooses from. */
export const STACKS: Stack[] = [
  {
    name: "static",
    description:
      "HTML, CSS and JavaScript with no back end. For sites, and for tools whose data can stay in one browser.",
    guidance: `The site is the folder public/, served as it is. package.json depends on sirv-cli@3, and has the script "start": "sirv public --dev --host 127.0.0.1 --port \${PORT:-3000}".
To bundle a font, install its @fontsource package and copy the few files that you use into public/fonts, with their licence.`,
    app: { install: "npm install", start: "npm start" },
    requires: [NPM],
  },
  {
    name: "node",
    description:
      "One Node process with SQLite, serving pages and a JSON API, with npm packages and a bundler if needed. For most full-stack apps, and for an API alone.",
    guidance: `One ES-module package, whose \`start\` script serves the pages and the API on $PORT with express@5. ${NODE_20} ${NODE_TESTS}
The database is $DATA_DIR/app.db; create its schema at start-up. Use libsql@0.5 (import Database from "libsql"), which has better-sqlite3's API and needs no compiler. Bind parameters as one array, with 0 and 1 for booleans, and read one row with \`.all(params)[0]\`, since \`.get()\` adds a field of its own.
The pages can be plain modules under public/. A bundler belongs in a \`build\` script, which a \`prepare\` script runs too, and its output in .gitignore. ${SIDE_BY_SIDE}`,
    app: { install: NPM_INSTALL, start: "npm start", test: "npm test", database: "$DATA_DIR/app.db" },
    requires: [NPM],
  },
  {
    name: "react-fastapi",
    description:
      "React, Vite and TypeScript in front of FastAPI and SQLite. For apps with a rich interface or a use for Python.",
    guidance: `${FASTAPI}
The database is SQLite, at $DATA_DIR/app.db. Open a connection for each request, with check_same_thread=False, and commit before you answer. Read DATA_DIR as you connect, so that each test can set its own.`,
    app: { ...fastapiApp, database: "$DATA_DIR/app.db" },
    requires: [NPM, PYTHON],
  },
  {
    name: "react-fastapi-postgres",
    description: "As react-fastapi, with PostgreSQL. Only where the brief asks for it, or needs what SQLite lacks.",
    guidance: `${FASTAPI}
The database is PostgreSQL at $DATABASE_URL, which the harness starts with the app. Add psycopg[binary] to the requirements, and commit before you answer. The tests share that database with the running app, so each makes a schema of its own and selects it with PGOPTIONS="-c search_path=NAME". Your shell has no database: run the tests as a \`run\` step of try_steps.`,
    app: { ...fastapiApp, database: "postgres" },
    requires: [NPM, PYTHON, HAS_POSTGRES],
  },
  {
    name: "node-cli",
    description: "A command-line tool in Node, with no server and no pages.",
    guidance: `One ES-module package, whose entry is bin/cli.js, listed under "bin". ${NODE_20} ${NODE_TESTS}
The tool is run from other folders, so it finds its own files from import.meta.url. Results go to standard output and errors to standard error, with an exit code that is not 0. If it keeps data, it does so under $DATA_DIR when that is set.`,
    app: { install: NPM_INSTALL, test: "npm test", program: "node bin/cli.js" },
    requires: [NPM],
  },
];
