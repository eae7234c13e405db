import { expect, test } from "vitest";
import { causeOf } from "./not-started";

const HEADLINE = "The app (npm start) exited with code 1 before it was up.";

test.each([
  [
    "> node server.js\n/app/server.js:3\n  throw err;\n  ^\nError: Cannot find module 'zod'\n    at load\nNode.js v20",
    "Error: Cannot find module 'zod'",
  ],
  [
    'Traceback (most recent call last):\n  File "a.py"\nKeyError: 1\n\nDuring handling\ndjango.db.utils.OperationalError: no such table',
    "django.db.utils.OperationalError: no such table",
  ],
  ["> vite preview\nsh: 1: vite: not found", "sh: 1: vite: not found"],
  ['npm error Missing script: "start"\nnpm error A complete log is in /x', 'npm error Missing script: "start"'],
  ["Starting\nSet SECRET_KEY first", `${HEADLINE} Set SECRET_KEY first`],
])("finds the cause in %j", (log, cause) => {
  expect(causeOf(`${HEADLINE}\n${log}`)).toBe(cause);
});
