import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { commandsIn, standardCommands } from "./readme";

test.each([
  ["```sh\nnpm install\nnpm start\n```", ["npm install\nnpm start"]],
  ["\uFEFF```bash\r\nnpm install\r\n```\r\n\r\n~~~\r\nnpm start\r\n~~~", ["npm install", "npm start"]],
  ["# App\n\n    npm install\n    npm start\n\nThen open it.", ["npm install\nnpm start"]],
  ["```console\n$ npm start\nListening on 3000\n```", ["npm start"]],
  ["1. Start it:\n   ```sh\n   git clone https://example.com/app\n   cd app\n   make run\n   ```", ["make run"]],
  ['```json\n{ "a": 1 }\n```\n\n```\nsrc/\n  app.js\n```', []],
])("finds the commands in %j", (readme, commands) => {
  expect(commandsIn(readme)).toEqual(commands);
});

test("the harness's commands give each service a port, and tell the app where it is", () => {
  const script = standardCommands({
    services: { api: { start: "echo api $PORT" } },
    start: "wait; echo app $PORT $API_URL",
  });
  const printed = execFileSync("sh", ["-c", script], { env: { PATH: process.env.PATH, DATA_DIR: tmpdir() } });
  expect(String(printed)).toBe("api 3001\napp 3000 http://127.0.0.1:3001\n");
});
