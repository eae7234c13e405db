import { expect, test } from "vitest";
import { redactor } from "./redaction";

test("a key is found as JSON, a URL and base64 have it", () => {
  const key = 'k"ey/0123+456';
  const forms = [key, JSON.stringify(key).slice(1, -1), encodeURIComponent(key), btoa(key).replaceAll("=", "")];
  expect(redactor([key])(forms)).toEqual(forms.map(() => "[redacted]"));
});

test("an ordinary word is replaced only where it stands as a secret", () => {
  const redact = redactor(["password", "http://localhost:3000"]);
  const prose = "POST http://localhost:3000/password-reset with input[type=password]";
  expect(redact(prose)).toBe(prose);
  expect(redact("DB_PASSWORD=password postgres://app:password@db")).toBe(
    "DB_PASSWORD=[redacted] postgres://app:[redacted]@db",
  );
});
