import { expect, test } from "vitest";
import { stripSecrets } from "./secrets";

const RANDOM = "Zq7x".repeat(9);

test.each([
  ["key @ here", `sk-ant-api03-${RANDOM}`],
  ["pushed with @.", `ghp_${RANDOM}`],
  ["id @", `AKIA${"Q7".repeat(8)}`],
  ["jwt @ sent", `eyJ${RANDOM}.${RANDOM}.${RANDOM}`],
  ["before @ after", `-----BEGIN RSA PRIVATE KEY-----\n${RANDOM}\n-----END RSA PRIVATE KEY-----`],
  ["postgres://app:@\u0040db/shop", "p@ss"],
  ["Authorization: Bearer @", RANDOM],
  ["Authorization: Basic @", "dXNlcjpwYXNzd29yZA=="],
  ["Cookie: sid=@", "abc; other=def"],
  ["DB_PASSWORD=@ npm start", "swordfish"],
  ["AWS_SECRET_ACCESS_KEY = @", "abc/DEF+ghi"],
  ['{"apiKey": "@", "n": 1}', "two words"],
  ['{\\"password\\":\\"@\\"}', "swordfish"],
  ["Server=db;Pwd=@;Pooling=true", "swordfish"],
  ["login --token @ --yes", "swordfish"],
  ["the password is @ for now", "hunter2"],
])("%s loses its secret", (text, secret) => {
  expect(stripSecrets(text.replace("@", secret))).toBe(text.replace("@", "[redacted]"));
});

test.each([
  "SyntaxError: Unexpected token: else",
  "The password is required, and we use Bearer authentication.",
  "Set API_KEY=$API_KEY and max_tokens=4096.",
  "Fixed in 3f786850e387550fdab836ed7e6dc881de23001b at http://localhost:3000/a",
  "See task-scheduler-for-the-nightly-jobs and npm_config_registry_override_value",
])("%s stays", (text) => {
  expect(stripSecrets(text)).toBe(text);
});
