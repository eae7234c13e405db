import { expect, test } from "vitest";
import { commandsIn } from "./readme";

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
