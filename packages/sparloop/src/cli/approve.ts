import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Approval, checkSpec, messageOf, renderSpec, type Spec } from "@sparloop/core";
import { confirm, paint, printable, say } from "./terminal";

/** A spec with its sprints, for a terminal. */
export function describeSpec(spec: Spec): string {
  const sprints = spec.sprints.map(
    ({ title, goal, features }, index) => `${index + 1}. ${title}: ${goal} (${features.join(", ")})`,
  );
  return printable(`${renderSpec(spec)}\n\n## Sprints\n\n${sprints.join("\n")}`).replace(/^#+ .*/gm, (line) =>
    paint("bold", line),
  );
}

/** Shows a spec, and asks what to do with it. */
export async function askApproval(spec: Spec, maxSprints: number): Promise<Approval> {
  const prompts = await import("@clack/prompts");
  const output = process.stderr;
  say(`\n${describeSpec(spec)}\n`);
  let current = spec;
  for (;;) {
    const choice = await prompts.select({
      output,
      message: current === spec ? "Build this?" : "Build your edited spec?",
      options: [
        { value: "accept", label: "Build it" },
        { value: "edit", label: "Edit it first", hint: "opens $EDITOR" },
        { value: "retry", label: "Ask for another try" },
        { value: "reject", label: "Stop here" },
      ],
    });
    if (choice === "accept") return current === spec || { edit: current };
    if (choice === "edit") current = (await edit(current, maxSprints)) ?? current;
    else if (choice === "retry") {
      const feedback = await prompts.text({ output, message: "What should be different?" });
      if (typeof feedback === "string") return { retry: feedback };
    } else return false;
  }
}

/** Opens the spec as YAML, and opens it again for as long as it is invalid and the user wants to mend it. */
async function edit(spec: Spec, maxSprints: number): Promise<Spec | undefined> {
  const yaml = await import("yaml");
  const dir = await mkdtemp(join(tmpdir(), "sparloop-spec-"));
  const file = join(dir, "spec.yaml");
  await writeFile(file, yaml.stringify(spec, { lineWidth: 0 }));
  do {
    // The variable holds a command line, such as `code --wait`. The file goes in as an argument.
    const editor = process.env.VISUAL || process.env.EDITOR || "vi";
    const { status } = spawnSync("sh", ["-c", `${editor} "$1"`, "sh", file], {
      stdio: ["inherit", process.stderr, "inherit"],
    });
    try {
      if (status !== 0) throw new Error(`The editor (${editor}) failed. Set EDITOR to one that works.`);
      const edited = yaml.parse(await readFile(file, "utf8"));
      const problems = checkSpec(edited, maxSprints);
      if (problems.length > 0) throw new Error(problems.join("\n"));
      await rm(dir, { recursive: true });
      return edited;
    } catch (error) {
      say(printable(messageOf(error)));
    }
  } while (await confirm("Open it again?"));
  say(`Your edits are not used. They are kept in ${file}.`);
  return undefined;
}
