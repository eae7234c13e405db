import type { Stack } from "@sparloop/core";

const FASTAPI_GUIDANCE = `Two folders: api/ is FastAPI, with api/main.py exporting \`app\`, and web/ is React, TypeScript and Vite.
api/requirements.txt lists fastapi, uvicorn, pytest and httpx. Every route is under /api and declares its response model, since answers are checked against the OpenAPI document. Create the schema at start-up. Tests are api/tests/test_*.py, each on a database of its own.
web/vite.config.ts proxies /api to process.env.API_URL, and web/package.json has a \`build\` script that type-checks and builds.`;

const reactFastapi = {
  install:
    "python3 -m venv .venv && .venv/bin/pip install -q -r api/requirements.txt && cd web && npm install && npm run build",
  start: "cd web && exec node_modules/.bin/vite preview --host 127.0.0.1 --port $PORT --strictPort",
  test: "cd api && ../.venv/bin/python -m pytest",
  services: { api: { start: "cd api && exec ../.venv/bin/uvicorn main:app --port $PORT", ready: "/openapi.json" } },
};

const PYTHON = 'python3 -c "import venv, ensurepip"';

/** The ways to build an app that the planner chooses from. */
export const STACKS: Stack[] = [
  {
    name: "static",
    description:
      "HTML, CSS and JavaScript with no back end. For sites, and for tools whose data can stay in one browser.",
    guidance: `The site is the folder public/, served as it is. package.json has sirv-cli as a dependency and the script "start": "sirv public --dev --host 127.0.0.1 --port $PORT".
To bundle a font, install its @fontsource package and copy the few files that you use into public/fonts, with their licence.`,
    app: { install: "npm install", start: "npm start" },
    requires: ["npm --version"],
  },
  {
    name: "node",
    description:
      "One Node process with SQLite, serving pages and a JSON API. For most full-stack apps, and for an API alone.",
    guidance: `One ES-module package. \`npm start\` serves the pages and the API on $PORT, and \`npm test\` runs node --test.
Use Express, and SQLite through the package libsql, which has better-sqlite3's API and needs no compiler. The database is $DATA_DIR/app.db; create its schema at start-up. The pages can be plain modules under public/. If you use a bundler, run it from a \`prepare\` script.`,
    app: { install: "npm install", start: "npm start", test: "npm test", database: "$DATA_DIR/app.db" },
    requires: ["npm --version"],
  },
  {
    name: "react-fastapi",
    description:
      "React, Vite and TypeScript in front of FastAPI and SQLite. For apps with a rich interface or a use for Python.",
    guidance: `${FASTAPI_GUIDANCE}\nThe database is SQLite, at $DATA_DIR/app.db.`,
    app: { ...reactFastapi, database: "$DATA_DIR/app.db" },
    requires: ["npm --version", PYTHON],
  },
  {
    name: "node-cli",
    description: "A command-line tool in Node, with no server and no pages.",
    guidance: `One ES-module package, whose entry is bin/cli.js, listed under "bin". \`npm test\` runs node --test.
Results go to standard output and errors to standard error, with an exit code that is not 0. If the tool keeps data, it does so under $DATA_DIR when that is set.`,
    app: { install: "npm install", test: "npm test", program: "node bin/cli.js" },
    requires: ["npm --version"],
  },
];
