import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { embedInCommand } from "./shell-words";

const VALUES = [
  "two words",
  "it's",
  '"; echo no; "',
  "$(echo no)",
  "(echo no)",
  "`echo no`",
  "$HOME",
  "a\\",
  "a\nb",
  "*",
  "",
];

test.each([
  ["printf %s ", "", "", ""],
  ["printf %s 'say ", "!'", "say ", "!"],
  ["printf %s \"it's #", '!"', "it's #", "!"],
  ['printf %s "costs $', '"', "costs $", ""],
  ['printf %s "$(printf %s ', ')."', "", "."],
  ['printf %s "$(printf "(%s" "a ', '.")"', "(a ", "."],
  ['printf %s "$(printf a)', '"', "a", ""],
  ["printf %s \\'", "", "'", ""],
])("a value stays text after %s", (before, after, head, tail) => {
  for (const value of VALUES) {
    const command = before + embedInCommand(value, { before }) + after;
    expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(head + value + tail);
  }
});

test.each(["cat <<EOF\n", "echo `echo ", "echo hi # ", "echo $((1 + ", "echo \\", "echo $"])(
  "where quotes do not hold, as after %j, only a plain word is written",
  (before) => {
    expect(embedInCommand(42, { before })).toBe("42");
    expect(() => embedInCommand("$(echo no)", { before })).toThrow('Pass it as "stdin"');
  },
);
